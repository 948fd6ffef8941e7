#include "game/app/touch_buttons.hpp"

namespace drought {

std::vector<TouchButton> touch_buttons(Menus& menus, const Layout& layout) {
  std::vector<TouchButton> buttons;
  const auto add = [&](const char* label, std::optional<Control> control, MenuKey key = {}) {
    buttons.push_back(
        {label, {.device = Device::finger, .pressed = true, .control = control, .menu = key}});
  };
  Session& session = menus.session;
  const Viewer* viewer = session.viewer();
  const Setup& setup = session.game().setup();
  if (menus.open()) {
    if (!menus.at_root() || viewer) add("Back", {}, MenuKey::back);
  } else if (viewer && viewer->stands_still()) {
    add("< Piece", {}, MenuKey::left);
    add("Play", {}, MenuKey::confirm);
    add("Piece >", {}, MenuKey::right);
    add("Take over", Action::hold);
  } else if (viewer) {
    add("-5 s", {}, MenuKey::left);
    add("Pause", {}, MenuKey::confirm);
    add("+5 s", {}, MenuKey::right);
    add("Slower", {}, MenuKey::down);
    add("Faster", {}, MenuKey::up);
  } else {
    if (setup.bot) {
      add("Slower", {}, MenuKey::down);
      add("Faster", {}, MenuKey::up);
    } else {
      if (setup.rules->uses(Action::hold)) add("Hold", Action::hold);
      add("Turn back", Action::turn_back);
    }
    const bool alone = session.beside() == nullptr;
    if (alone && setup.practice) add("Undo", Shortcut::undo);
    if (alone && !session.why_no_switch()) add("Switch", Shortcut::next_randomizer);
  }
  if (menus.offers_overlay()) add("Overlay", Shortcut::overlay);
  if (!menus.open())
    viewer ? add(viewer->seeking() ? "Stop" : "Back", {}, MenuKey::back)
           : add("Pause", Shortcut::pause);

  std::vector<double> weights(buttons.size());
  std::ranges::transform(buttons, weights.begin(),
                         [](const TouchButton& button) { return 5.0 + button.label.size(); });
  const std::vector<Rect> places = layout.buttons(weights);
  for (std::size_t i = 0; i < buttons.size(); ++i) buttons[i].area = places[i];
  return buttons;
}

}  // namespace drought
