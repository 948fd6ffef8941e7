#include "game/app/key_hints.hpp"

#include "randomizers/language/message.hpp"

namespace drought {
namespace {

std::vector<Hint> hints_on_offer(Screens& screens) {
  const bool fingers = screens.device == Device::finger;
  Stage& stage = screens.stage();
  std::vector<Hint> hints;
  if (!screens.menu_open()) {
    hints = stage.hints(fingers);
  } else if (!fingers) {
    hints = {{screens.device == Device::pad ? tr_in("key", "D-pad") : tr_in("key", "Arrows"),
              tr_in("key hint", "choose")},
             {MenuKey::confirm, tr_in("key hint", "confirm")},
             {MenuKey::back, tr_in("key hint", "back")}};
  }
  if (fingers || stage.games().empty() || !screens.offers_overlay() ||
      screens.top().typed_text() != nullptr)
    return hints;
  if (stage.why_no_switch().empty()) hints.push_back({Shortcut::next_randomizer});
  hints.push_back({Shortcut::overlay});
  return hints;
}

}  // namespace

std::vector<KeyHint> key_hints(Screens& screens) {
  const bool on_pad = screens.device == Device::pad;
  const Settings& settings = screens.profile.settings();
  const auto name = [&](int code) { return screens.devices.name_of(screens.device, code); };
  std::vector<KeyHint> named;
  for (const auto& [key, meaning] : hints_on_offer(screens)) {
    if (const auto* words = std::get_if<std::string>(&key)) {
      named.push_back({*words, meaning});
    } else if (const auto* menu_key = std::get_if<MenuKey>(&key)) {
      const bool confirm = *menu_key == MenuKey::confirm;
      const char* on_keyboard = confirm ? "Enter" : "Esc";
      named.push_back(
          {on_pad ? name(confirm ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_B) : on_keyboard,
           meaning});
    } else {
      const Control control = std::get<Control>(key);
      const std::vector<int>& codes = (on_pad ? settings.buttons : settings.keys).of(control);
      if (!codes.empty())
        named.push_back(
            {name(codes[0]), meaning.empty() ? tr(controls[row_of(control)].hint) : meaning});
    }
  }
  // Left and Right have one meaning, and share it.
  if (named.size() > 1 && named[0].meaning == named[1].meaning) {
    named[1].key = named[0].key + " " + named[1].key;
    named.erase(named.begin());
  }
  return named;
}

}  // namespace drought
