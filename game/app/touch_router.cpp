#include "game/app/touch_router.hpp"

#include <algorithm>
#include <cmath>

namespace drought {

Fingers::Owner Fingers::land(SDL_FPoint pixel, SDL_FPoint at, const Layout& layout) {
  menus_.device = Device::finger;
  Drawer& drawer = input_.drawer();
  if (drawer.page_open() || drawer.shown() == 1) {
    const auto first = std::ranges::none_of(
        down_, [](const auto& other) { return other.second.owner == Owner::overlay; });
    if (pixel.x >= layout.overlay.x || overlay_.list_open())
      return first ? Owner::overlay : Owner::nobody;
  }
  if (drawer.page_open()) {
    drawer.close_page();
    return Owner::nobody;
  }
  for (const TouchButton& button : touch_buttons(menus_, layout)) {
    if (!button.area.grown(3).holds(at.x, at.y)) continue;
    Stroke stroke = button.stroke;
    input_.route(stroke);
    stroke.pressed = false;
    stroke.menu = MenuKey::none;
    input_.route(stroke);
    return Owner::button;
  }
  if (menus_.open()) return Owner::menu;
  if (input_.click_game(at, layout)) return Owner::nobody;
  steering_.land();
  return Owner::piece;
}

void Fingers::on_menu(const Finger& finger, SDL_FPoint at, bool lifted,
                      const std::vector<MenuRow>& rows) {
  if (!menus_.open() || rows.empty()) return;
  if (lifted && finger.gesture.lift() == Gesture::tap) {
    input_.click(finger.landing, rows, true);
  } else {
    const auto rows_moved =
        static_cast<int>(std::lround((finger.landing.y - at.y) / rows.front().area.h));
    menus_.scroll_to(finger.first_row + rows_moved);
  }
}

void Fingers::handle(const SDL_TouchFingerEvent& event, const Layout& layout,
                     const std::vector<MenuRow>& rows) {
  // A laptop's touchpad also reports fingers, which are the mouse's.
  const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
  if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
    return;
  const SDL_FPoint pixel{event.x * window_.pixels().x, event.y * window_.pixels().y};
  const SDL_FPoint at = layout.locate(pixel);
  // The piece keeps under the finger, unless the cells are too small to aim at.
  const double step = std::max(WellGrid(layout.well).cell, 22 * window_.density() / layout.scale);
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
  if (finger.owner == Owner::piece) {
    for (const Gesture gesture : steps) steering_.follow(gesture);
    if (const auto last = finger.gesture.lift(); lifted && last) steering_.follow(*last);
    if (lifted) steering_.lift();
  }
  if (lifted) down_.erase(found);
}

bool Fingers::on(const Rect& button) const {
  return std::ranges::any_of(down_, [&](const auto& entry) {
    const Finger& finger = entry.second;
    return finger.owner == Owner::button &&
           button.grown(3).holds(finger.landing.x, finger.landing.y);
  });
}

}  // namespace drought
