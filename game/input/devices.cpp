#include "game/input/devices.hpp"

#include <SDL_ttf.h>

#include <algorithm>

#include "game/theme/art.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

MenuKey menu_key(int scancode) {
  switch (scancode) {
    case SDL_SCANCODE_UP: return MenuKey::up;
    case SDL_SCANCODE_DOWN: return MenuKey::down;
    case SDL_SCANCODE_LEFT: return MenuKey::left;
    case SDL_SCANCODE_RIGHT: return MenuKey::right;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return MenuKey::confirm;
    case SDL_SCANCODE_ESCAPE: return MenuKey::back;
    default: return MenuKey::none;
  }
}

bool font_has(char32_t letter) {
  static std::map<char32_t, bool> known;  // The hints ask in every frame.
  if (known.contains(letter)) return known[letter];
  const std::string_view bytes = art::font(true);
  const Owned<TTF_Font, TTF_CloseFont> font(
      TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, 12));
  return known[letter] = font != nullptr && TTF_GlyphIsProvided32(font.get(), letter) != 0;
}

/// Returns nothing for a key that goes by what is printed on it, such as a letter or Tab.
std::optional<Message> key_word(SDL_Keycode label) {
  switch (label) {
    case SDLK_SPACE: return marked_in("key", "Space");
    case SDLK_RETURN: return marked_in("key", "Return");
    case SDLK_UP: return marked_in("key", "Up");
    case SDLK_DOWN: return marked_in("key", "Down");
    case SDLK_LEFT: return marked_in("key", "Left");
    case SDLK_RIGHT: return marked_in("key", "Right");
    case SDLK_LSHIFT: return marked_in("key", "Left Shift");
    case SDLK_RSHIFT: return marked_in("key", "Right Shift");
    case SDLK_LCTRL: return marked_in("key", "Left Ctrl");
    case SDLK_RCTRL: return marked_in("key", "Right Ctrl");
    case SDLK_LALT: return marked_in("key", "Left Alt");
    case SDLK_RALT: return marked_in("key", "Right Alt");
    case SDLK_LGUI: return marked_in("key", "Left GUI");
    case SDLK_RGUI: return marked_in("key", "Right GUI");
    default: return std::nullopt;
  }
}

bool is_nintendo(SDL_GameController* pad) {
  constexpr Uint16 nintendo = 0x057E;
  return SDL_GameControllerGetVendor(pad) == nintendo ||
         SDL_GameControllerGetType(pad) == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;
}

MenuKey menu_button(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return MenuKey::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return MenuKey::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return MenuKey::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return MenuKey::right;
    case SDL_CONTROLLER_BUTTON_A: return MenuKey::confirm;
    case SDL_CONTROLLER_BUTTON_B: return MenuKey::back;
    default: return MenuKey::none;
  }
}

}  // namespace

Devices::Devices() {
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // Bind by place.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);                   // If this fails, no pad works.
}

void Devices::set(const Source& source, bool pressed, const Settings& settings,
                  std::vector<Stroke>& strokes) {
  if (down_.contains(source) == pressed) return;
  const auto& [device, code, from_axis] = source;
  const bool on_pad = device != keyboard;
  Stroke stroke{
      .device = on_pad ? Device::pad : Device::keyboard, .code = code, .pressed = pressed};
  if (pressed) {
    if (on_pad) nintendo_ = is_nintendo(SDL_GameControllerFromInstanceID(device));
    stroke.control = down_[source] = (on_pad ? settings.buttons : settings.keys).bound_to(code);
    stroke.menu = on_pad ? menu_button(code) : menu_key(code);
  } else {
    const std::optional<Control> control = down_.extract(source).mapped();
    if (std::ranges::none_of(down_, [&](const auto& other) { return other.second == control; })) {
      stroke.control = control;
    }
  }
  strokes.push_back(stroke);
}

void Devices::move_axis(const SDL_ControllerAxisEvent& event, const Settings& settings,
                        std::vector<Stroke>& strokes) {
  const auto lean = [&](int code, int amount) {
    const Source source{event.which, code, true};
    // A stick lets go later than it takes hold, so that a resting thumb does not chatter.
    set(source, amount > (down_.contains(source) ? 14'000 : 22'000), settings, strokes);
  };
  switch (event.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
      lean(SDL_CONTROLLER_BUTTON_DPAD_LEFT, -event.value);
      lean(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, event.value);
      break;
    case SDL_CONTROLLER_AXIS_LEFTY:
      // Up drops the piece for good, so a diagonal must not count.
      lean(SDL_CONTROLLER_BUTTON_DPAD_UP,
           -event.value -
               std::abs(SDL_GameControllerGetAxis(SDL_GameControllerFromInstanceID(event.which),
                                                  SDL_CONTROLLER_AXIS_LEFTX)) /
                   2);
      lean(SDL_CONTROLLER_BUTTON_DPAD_DOWN, event.value);
      break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: lean(left_trigger, event.value); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: lean(right_trigger, event.value); break;
    default: break;
  }
}

void Devices::release(std::optional<SDL_JoystickID> device, const Settings& settings,
                      std::vector<Stroke>& strokes) {
  for (const auto& [source, control] : decltype(down_)(down_)) {
    if (!device || std::get<0>(source) == device) set(source, false, settings, strokes);
  }
}

std::vector<Stroke> Devices::translate(const SDL_Event& event, const Settings& settings) {
  std::vector<Stroke> strokes;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (const int code = event.key.keysym.scancode; event.key.repeat != 0) {
        strokes.push_back({.code = code, .pressed = true, .repeat = true, .menu = menu_key(code)});
      } else if ((event.key.keysym.mod & KMOD_LALT) == 0 || code != SDL_SCANCODE_TAB ||
                 event.type == SDL_KEYUP) {
        set({keyboard, code, false}, event.type == SDL_KEYDOWN, settings,
            strokes);  // Alt-Tab is left alone.
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set({event.cbutton.which, event.cbutton.button, false},
          event.type == SDL_CONTROLLERBUTTONDOWN, settings, strokes);
      break;
    case SDL_CONTROLLERAXISMOTION: move_axis(event.caxis, settings, strokes); break;
    case SDL_CONTROLLERDEVICEADDED:
      if (const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
          !pads_.contains(id)) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which))
          pads_[id].reset(pad);
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      release(event.cdevice.which, settings, strokes);
      pads_.erase(event.cdevice.which);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        release(std::nullopt, settings, strokes);
      break;
    default: break;
  }
  return strokes;
}

std::vector<std::string> Devices::pad_names() const {
  std::vector<std::string> names;
  for (const auto& [id, pad] : pads_) {
    const char* name = SDL_GameControllerName(pad.get());
    names.emplace_back(name ? name : tr("Gamepad"));
  }
  return names;
}

std::string Devices::key_name(int scancode) {
  return key_name_for(scancode, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode)));
}

std::string Devices::key_name_for(int scancode, SDL_Keycode label) {
  if (scancode == SDL_SCANCODE_ESCAPE) return "Esc";
  if (const std::optional<Message> word = key_word(label)) return tr(*word);
  const bool legible = (label & SDLK_SCANCODE_MASK) != 0 || label < 0x80 || font_has(label);
  std::string name = legible ? SDL_GetKeyName(label) : "";
  if (name.empty()) name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
  if (constexpr std::string_view keypad = "Keypad "; name.starts_with(keypad))
    return tr_in("key", "Keypad {key}", name.substr(keypad.size()));
  return name.empty() ? tr_in("key", "Key {number}", scancode) : name;
}

std::string Devices::button_name(int button) const {
  // These are printed on the buttons, in any language.
  constexpr std::array names{"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB"};
  switch (button) {
    case left_trigger: return "LT";
    case right_trigger: return "RT";
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return tr_in("key", "Up");
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return tr_in("key", "Down");
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return tr_in("key", "Left");
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return tr_in("key", "Right");
    default: break;
  }
  if (nintendo_ && button <= SDL_CONTROLLER_BUTTON_Y)
    return names[button ^ 1];  // These are B, A, Y, X.
  return button < std::ssize(names) ? names[button] : tr_in("key", "Button {number}", button);
}

}  // namespace drought
