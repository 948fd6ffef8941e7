#include "game/app/input_router.hpp"

#include <utility>

namespace drought {
namespace {

bool is_arrow(MenuKey key) { return key >= MenuKey::up && key <= MenuKey::right; }

/// Only the arrows repeat.
MenuKey menu_key_of(const Stroke& stroke) {
  return stroke.repeat && !is_arrow(stroke.menu) ? MenuKey::none : stroke.menu;
}

}  // namespace

void InputRouter::route(const Stroke& stroke) {
  if (stroke.pressed) note(stroke.device);
  const MenuKey key = menu_key_of(stroke);
  const bool taken = menus_.rebind(stroke) || to_overlay_page(stroke, key) || to_menu(key) ||
                     to_replay(key) || to_bot(key) || to_control(stroke);
  // Esc pauses even if Pause has lost all its keys.
  if (!taken && key == MenuKey::back && stroke.device == Device::keyboard) session_.pause();
  menus_.follow_phase();
}

void InputRouter::click(SDL_FPoint at, const std::vector<MenuRow>& rows, bool by_finger) {
  if (std::exchange(menus_.rebinding, std::nullopt)) return;
  for (const MenuRow& row : rows) {
    if (!row.area.holds(at.x, at.y)) continue;
    menus_.select(row.item);
    menus_.scroll_to(rows.front().item);
    if (row.value.holds(at.x, at.y)) {
      to_menu(at.x < row.value.centre_x() ? MenuKey::left : MenuKey::right);
    } else if (!by_finger || menus_.page().items[menus_.selected()].activate) {
      to_menu(MenuKey::confirm);  // a finger cannot hover, so on a setting's name it only asks for
                                  // the help
    }
    return;
  }
}

/// Nothing under the page may be changed unseen, but the randomizer and the speed show in it.
bool InputRouter::to_overlay_page(const Stroke& stroke, MenuKey key) {
  if (!drawer_.page_open() || !stroke.pressed) return false;
  if (key == MenuKey::back) {
    drawer_.close_page();
    return true;
  }
  const Shortcut* shortcut = stroke.control ? std::get_if<Shortcut>(&*stroke.control) : nullptr;
  if (shortcut) return *shortcut == Shortcut::restart || *shortcut == Shortcut::pause;
  return menus_.open();
}

bool InputRouter::to_menu(MenuKey key) {
  if (key == MenuKey::none || !menus_.open()) return false;
  if (menu_deaf_for_ > 0) return true;
  menus_.press(key);
  feedback_.play(Cue::menu);
  return true;
}

bool InputRouter::to_replay(MenuKey key) {
  Viewer* viewer = session_.viewer();
  if (!viewer) return false;
  switch (key) {
    case MenuKey::none: return false;
    case MenuKey::up: session_.change_speed(1); break;
    case MenuKey::down: session_.change_speed(-1); break;
    case MenuKey::left: viewer->seek(-5); break;
    case MenuKey::right: viewer->seek(5); break;
    case MenuKey::confirm: viewer->toggle_pause(); break;
    case MenuKey::back: viewer->seeking() ? viewer->cancel_seek() : session_.to_menu(); break;
  }
  return true;
}

bool InputRouter::to_bot(MenuKey key) {
  if (!is_arrow(key) || !session_.game().setup().bot) return false;
  if (key == MenuKey::up) session_.change_speed(1);
  if (key == MenuKey::down) session_.change_speed(-1);
  return true;
}

bool InputRouter::to_control(const Stroke& stroke) {
  if (!stroke.control) return false;
  if (const Action* action = std::get_if<Action>(&*stroke.control)) {
    act({*action, stroke.pressed});
  } else if (stroke.pressed) {
    run(std::get<Shortcut>(*stroke.control));
  }
  return true;
}

void InputRouter::act(Input input) {
  session_.act(input);
  const bool watching = session_.phase() == Session::Phase::watching;
  if (watching && input == Input{Action::hard_drop, true}) toggle_pause();
}

void InputRouter::run(Shortcut shortcut) {
  switch (shortcut) {
    case Shortcut::pause: toggle_pause(); break;
    case Shortcut::restart: restart(); break;
    case Shortcut::next_randomizer:
      session_.next_favourite();
      feedback_.play(Cue::randomizer);
      break;
    case Shortcut::overlay: toggle_overlay(); break;
    case Shortcut::full_screen: window_.toggle_full_screen(); break;
  }
}

void InputRouter::toggle_overlay() {
  drawer_.toggle();
  if (drawer_.page_open() && !session_.game().setup().bot) session_.pause();
}

void InputRouter::toggle_pause() {
  switch (session_.phase()) {
    case Session::Phase::watching: session_.viewer()->toggle_pause(); break;
    case Session::Phase::paused: session_.unpause(); break;
    default: session_.pause();
  }
}

void InputRouter::restart() {
  feedback_.effects = {};
  switch (session_.phase()) {
    case Session::Phase::menu:
    case Session::Phase::paused: break;  // a pause's menu has its own Restart
    case Session::Phase::watching: session_.viewer()->rewind(); break;
    default: session_.restart();
  }
}

}  // namespace drought
