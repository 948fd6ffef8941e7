#include "game/app/touch_router.hpp"

#include <algorithm>
#include <cmath>

namespace drought {

std::vector<PlacedButton> touch_buttons(Screens& screens, const Layout& layout) {
  std::vector<TouchButton> buttons;
  const bool in_menu = screens.menu_open();
  if (!in_menu) {
    buttons = screens.stage().buttons();
  } else if (const MenuPage page = screens.page();
             page.form == MenuPage::Form::card &&
             std::ranges::count(page.items, "back", &MenuItem::id) != 0) {
    buttons = {{tr("Back"), MenuKey::back}};
  }
  // A stage's last button is its way out, and keeps the corner.
  if (screens.offers_overlay() && !screens.stage().games().empty())
    buttons.insert(buttons.end() - (in_menu ? 0 : 1),
                   {tr_in("control", "Overlay"), Shortcut::overlay});

  std::vector<double> weights(buttons.size());
  std::ranges::transform(buttons, weights.begin(),
                         [](const TouchButton& button) { return 5.0 + button.label.size(); });
  std::vector<PlacedButton> placed(buttons.size());
  std::ranges::transform(
      buttons, layout.buttons(weights), placed.begin(),
      [](const TouchButton& button, const Rect& area) { return PlacedButton{button, area}; });
  return placed;
}

void TouchRouter::press(const TouchButton& button) {
  Stroke stroke{.device = Device::finger, .pressed = true};
  if (const auto* control = std::get_if<Control>(&button.press)) stroke.control = *control;
  if (const auto* key = std::get_if<MenuKey>(&button.press)) stroke.menu = *key;
  input_.route(stroke);
  input_.route({.device = Device::finger, .control = stroke.control});
}

TouchRouter::Owner TouchRouter::land(SDL_FPoint pixel, SDL_FPoint at, const Layout& layout) {
  screens_.device = Device::finger;
  if (drawer_.page_open() || drawer_.shown() == 1) {
    const auto first = std::ranges::none_of(
        down_, [](const auto& other) { return other.second.owner == Owner::overlay; });
    if (pixel.x >= layout.overlay.x) return first ? Owner::overlay : Owner::nobody;
  }
  if (drawer_.page_open()) {
    drawer_.close_page();
    return Owner::nobody;
  }
  if (input_.is_second_click(at) && screens_.menu_open()) return Owner::nobody;
  for (const auto& [button, area] : touch_buttons(screens_, layout)) {
    if (!area.grown(3).holds(at.x, at.y)) continue;
    press(button);
    return Owner::button;
  }
  if (screens_.menu_open()) return Owner::menu;
  Stage& stage = screens_.stage();
  if (stage.click(at, layout) || stage.steering() == nullptr) return Owner::nobody;
  stage.steering()->land();
  return Owner::piece;
}

void TouchRouter::on_menu(const Finger& finger, SDL_FPoint at, bool lifted,
                          const std::vector<MenuRow>& rows) {
  if (!screens_.menu_open() || rows.empty()) return;
  if (lifted && finger.gesture.lift() == Gesture::tap) {
    input_.click_menu(finger.landing, rows, true);
  } else if (screens_.top().page().form == MenuPage::Form::card) {
    const auto rows_moved =
        static_cast<int>(std::lround((finger.landing.y - at.y) / rows.front().area.h));
    screens_.top().cursor.first = finger.first_row + rows_moved;
  }
}

void TouchRouter::handle(const SDL_TouchFingerEvent& event, const Layout& layout,
                         const std::vector<MenuRow>& rows) {
  // A laptop's touchpad also reports fingers, but those are only moving the mouse.
  const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
  if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
    return;
  const SDL_FPoint pixel{event.x * window_.pixels().x, event.y * window_.pixels().y};
  const SDL_FPoint at = layout.locate(pixel);
  // The piece keeps under the finger, unless the cells are too small to aim at.
  const double step =
      std::max(WellGrid(layout.sides.front().well).cell, 22 * window_.density() / layout.scale);
  const GestureReader::Touch touch{at.x / step, at.y / step, event.timestamp / 1000.0};
  if (event.type == SDL_FINGERDOWN) {
    down_.erase(event.fingerId);
    down_.emplace(event.fingerId, Finger{land(pixel, at, layout), at, GestureReader(touch),
                                         rows.empty() ? 0 : rows.front().item});
  }
  const auto found = down_.find(event.fingerId);
  if (found == down_.end()) return;

  Finger& finger = found->second;
  const bool lifted = event.type == SDL_FINGERUP;
  const std::vector<Gesture> steps = finger.gesture.move(touch);
  if (finger.owner == Owner::overlay) overlay_.touch(event.type, pixel);
  if (finger.owner == Owner::menu) on_menu(finger, at, lifted, rows);
  if (GestureToInput* steering = screens_.stage().steering();
      steering != nullptr && finger.owner == Owner::piece) {
    for (const Gesture gesture : steps) steering->follow(gesture);
    if (const auto last = finger.gesture.lift(); lifted && last) steering->follow(*last);
    if (lifted) steering->lift();
  }
  if (lifted) down_.erase(found);
}

bool TouchRouter::on(const Rect& button) const {
  return std::ranges::any_of(down_, [&](const auto& entry) {
    const Finger& finger = entry.second;
    return finger.owner == Owner::button &&
           button.grown(3).holds(finger.landing.x, finger.landing.y);
  });
}

}  // namespace drought
