#include "game/app/key_hints.hpp"

#include "randomizers/support/text.hpp"

namespace drought {
namespace {

/// The buttons say the rest.
std::vector<KeyHint> gesture_hints(Session& session, bool in_menu) {
  if (in_menu || session.viewer() != nullptr || session.game().setup().bot) return {};
  return {{"Drag", "move"}, {"Tap", "turn"}, {"Flick down", "drop"}};
}

std::vector<KeyHint> button_hints(Session& session, const Settings& settings,
                                  const Devices& devices, bool in_menu, bool on_pad) {
  std::vector<KeyHint> hints;
  const auto add = [&](Control control, const std::string& meaning = {}) {
    const std::vector<int>& codes = (on_pad ? settings.buttons : settings.keys).of(control);
    if (codes.empty()) return;
    hints.push_back({on_pad ? devices.button_name(codes[0]) : Devices::key_name(codes[0]),
                     meaning.empty() ? lower_case(controls[row_of(control)].title) : meaning});
  };
  const std::string confirm = on_pad ? devices.button_name(SDL_CONTROLLER_BUTTON_A) : "Enter";
  const std::string back = on_pad ? devices.button_name(SDL_CONTROLLER_BUTTON_B) : "Esc";

  if (session.phase() == Session::Phase::watching) {
    hints = {{confirm, "pause"},
             {"Left Right", "seek"},
             {"Up Down", "speed"},
             {back, session.viewer()->seeking() ? "stop seeking" : "menu"}};
  } else if (in_menu) {
    hints = {{on_pad ? "D-pad" : "Arrows", "choose"}, {confirm, "confirm"}, {back, "back"}};
    add(Shortcut::next_randomizer);
  } else {
    if (session.game().setup().bot) {
      hints = {{"Up Down", "speed"}};
    } else {
      for (const Action action : session.game().setup().rules->actions) {
        add(action, action == Action::left || action == Action::right ? "move" : "");
      }
    }
    for (const Shortcut control : {Shortcut::pause, Shortcut::restart, Shortcut::next_randomizer})
      add(control);
  }
  add(Shortcut::overlay);
  return hints;
}

}  // namespace

std::vector<KeyHint> key_hints(Session& session, const Settings& settings, const Devices& devices,
                               bool in_menu, Device device) {
  if (device == Device::finger) return gesture_hints(session, in_menu);
  return button_hints(session, settings, devices, in_menu, device == Device::pad);
}

}  // namespace drought
