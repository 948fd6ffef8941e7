#include "game/app/touch_buttons.hpp"

namespace drought {

std::vector<TouchButton> touch_buttons(Menus& menus, const Layout& layout) {
  std::vector<TouchButton> buttons;
  const auto add = [&](const char* label, std::optional<Control> control, MenuKey key = {}) {
    buttons.push_back(
        {label, {.device = Device::finger, .pressed = true, .control = control, .menu = key}});
  };
  Session& session = menus.session;
  if (menus.open()) {
    if (!menus.at_root()) add("Back", {}, MenuKey::back);
    add("Overlay", Shortcut::overlay);
  } else if (const Viewer* viewer = session.viewer()) {
    add("-5 s", {}, MenuKey::left);
    add(viewer->running() ? "Pause" : "Play", {}, MenuKey::confirm);
    add("+5 s", {}, MenuKey::right);
    add("Slower", {}, MenuKey::down);
    add("Faster", {}, MenuKey::up);
    add("Overlay", Shortcut::overlay);
    add(viewer->seeking() ? "Stop" : "Menu", {}, MenuKey::back);
  } else {
    const Setup& setup = session.game().setup();
    if (setup.bot) {
      add("Slower", {}, MenuKey::down);
      add("Faster", {}, MenuKey::up);
    } else {
      if (setup.rules->uses(Action::hold)) add("Hold", Action::hold);
      add("Turn back", Action::turn_back);
    }
    add("Randomizer", Shortcut::next_randomizer);
    add("Overlay", Shortcut::overlay);
    add("Pause", Shortcut::pause);
  }

  std::vector<double> weights(buttons.size());
  std::ranges::transform(buttons, weights.begin(),
                         [](const TouchButton& button) { return 5.0 + button.label.size(); });
  const std::vector<Rect> places = layout.buttons(weights);
  for (std::size_t i = 0; i < buttons.size(); ++i) buttons[i].area = places[i];
  return buttons;
}

}  // namespace drought
