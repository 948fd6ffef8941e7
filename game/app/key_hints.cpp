#include "game/app/key_hints.hpp"

#include "randomizers/io/text.hpp"

namespace drought {
namespace {

/// The buttons say the rest.
std::vector<KeyHint> gesture_hints(Session& session, bool in_menu) {
  if (!in_menu && session.beside() != nullptr && session.game().setup().bot)
    return {{"Tap a score", "switch that well"}};
  if (in_menu || session.viewer() != nullptr || session.game().setup().bot) return {};
  return {{"Drag", "move"}, {"Tap", "turn"}, {"Flick down", "drop"}};
}

std::vector<KeyHint> replay_hints(const Viewer& viewer, const std::string& confirm,
                                  const std::string& back) {
  return {{confirm, viewer.stands_still() ? "play" : "pause"},
          {"Left Right", viewer.stands_still() ? "piece" : "seek"},
          {"Up Down", "speed"},
          {back, viewer.seeking() ? "stop seeking" : "back"}};
}

/// Each with what it does here, unless its title says so.
std::vector<std::pair<Shortcut, std::string>> shortcuts_on_offer(Menus& menus) {
  Session& session = menus.session;
  const Setup& setup = session.game().setup();
  const bool in_play = !menus.open() && session.viewer() == nullptr;
  const bool alone = session.beside() == nullptr;
  std::vector<std::pair<Shortcut, std::string>> all;
  if (in_play) all.emplace_back(Shortcut::pause, "");
  if (menus.stands_alone() || menus.typing()) return all;
  if (in_play) all.emplace_back(alone && setup.practice ? Shortcut::undo : Shortcut::restart, "");
  if (alone) {
    if (!session.why_no_switch()) all.emplace_back(Shortcut::next_randomizer, "");
    all.emplace_back(Shortcut::overlay, "");
  } else if (in_play && !setup.bot) {
    all.emplace_back(Shortcut::next_randomizer, "switch yours");
    all.emplace_back(Shortcut::previous_randomizer, "switch the bot's");
  }
  return all;
}

std::vector<KeyHint> button_hints(Menus& menus, bool on_pad) {
  Session& session = menus.session;
  const Settings& settings = menus.profile.settings();
  const Devices& devices = menus.devices;
  const bool in_menu = menus.open();
  std::vector<KeyHint> hints;
  const auto add = [&](Control control, const std::string& meaning = {}) {
    const std::vector<int>& codes = (on_pad ? settings.buttons : settings.keys).of(control);
    if (codes.empty()) return;
    hints.push_back({on_pad ? devices.button_name(codes[0]) : Devices::key_name(codes[0]),
                     meaning.empty() ? lower_case(controls[row_of(control)].title) : meaning});
  };
  const std::string confirm = on_pad ? devices.button_name(SDL_CONTROLLER_BUTTON_A) : "Enter";
  const std::string back = on_pad ? devices.button_name(SDL_CONTROLLER_BUTTON_B) : "Esc";

  const Viewer* viewer = session.viewer();
  if (in_menu) {
    hints = {{on_pad ? "D-pad" : "Arrows", "choose"}, {confirm, "confirm"}, {back, "back"}};
  } else if (viewer) {
    hints = replay_hints(*viewer, confirm, back);
    add(Action::hold, "take over");
  } else if (session.game().setup().bot) {
    hints = {{"Up Down", "speed"}};
    if (session.beside() != nullptr) hints.push_back({"Left Right", "switch that well"});
  } else {
    for (const Action action : session.game().setup().rules->actions)
      add(action, action == Action::left || action == Action::right ? "move" : "");
  }
  for (const auto& [shortcut, meaning] : shortcuts_on_offer(menus)) add(shortcut, meaning);
  return hints;
}

}  // namespace

std::vector<KeyHint> key_hints(Menus& menus) {
  if (menus.device == Device::finger) return gesture_hints(menus.session, menus.open());
  return button_hints(menus, menus.device == Device::pad);
}

}  // namespace drought
