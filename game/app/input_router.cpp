#include "game/app/input_router.hpp"

#include <algorithm>
#include <utility>

#include "game/views/views.hpp"

namespace drought {
namespace {

bool is_arrow(MenuKey key) { return key >= MenuKey::up && key <= MenuKey::right; }

/// Only the arrows repeat.
MenuKey menu_key_of(const Stroke& stroke) {
  return stroke.repeat && !is_arrow(stroke.menu) ? MenuKey::none : stroke.menu;
}

}  // namespace

void InputRouter::route(const Stroke& stroke) {
  if (stroke.pressed) menus_.device = stroke.device;
  const MenuKey key = menu_key_of(stroke);
  const bool playful = stroke.control && std::holds_alternative<Action>(*stroke.control);
  const bool typed = menus_.typing() && stroke.pressed && stroke.device == Device::keyboard;
  const bool taken = menus_.rebind(stroke) || to_overlay_page(stroke, key) ||
                     to_menu(key, playful) || typed || to_replay(key) ||
                     to_bot(key, stroke.repeat) || to_control(stroke);
  // Esc pauses even if Pause has lost all its keys.
  if (!taken && key == MenuKey::back && stroke.device == Device::keyboard) session_.pause();
  menus_.follow_phase();
}

void InputRouter::click(SDL_FPoint at, const std::vector<MenuRow>& rows, bool by_finger) {
  if (std::exchange(menus_.rebinding, std::nullopt)) return;
  for (const MenuRow& row : rows) {
    if (!row.area.holds(at.x, at.y)) continue;
    if (by_finger && deaf_to_play_for_ > 0) return;
    if (row.item == MenuRow::picture) {
      const std::optional<MenuPicture> picture = menus_.page().picture;
      if (picture && picture->pick) picture->pick((at.x - row.area.x) / row.area.w);
      menus_.follow_phase();
      return;
    }
    menus_.select(row.item);
    menus_.scroll_to(rows.front().item);
    if (row.value.holds(at.x, at.y)) {
      to_menu(at.x < row.value.centre_x() ? MenuKey::left : MenuKey::right, false);
    } else if (!by_finger || menus_.page().items[menus_.selected()].activate) {
      // A finger cannot hover, so on a setting's name it only asks for the help.
      to_menu(MenuKey::confirm, false);
    }
    return;
  }
}

void InputRouter::advance(double seconds) {
  menu_deaf_for_ -= seconds;
  deaf_to_play_for_ -= seconds;
  undo_armed_for_ -= seconds;
  if (!session_.running()) held_.reset();
  held_acts_in_ -= seconds;
  if (!held_ || held_acts_in_ > 0) return;
  feedback_.effects = {};
  if (held_ == Shortcut::restart) {
    held_.reset();
    menus_.profile.notices().hush();
    session_.restart();
  } else {
    held_acts_in_ = 0.06;
    session_.undo();
  }
}

bool InputRouter::click_game(SDL_FPoint at, const Layout& layout) {
  for (std::size_t side = 0; side < layout.sides.size(); ++side) {
    if (!layout.sides[side].standing.holds(at.x, at.y)) continue;
    switch_well(side == 1);
    return true;
  }
  Viewer* viewer = session_.viewer();
  const Rect bar = replay_bar(layout.heading);
  if (viewer == nullptr || !bar.grown(16).holds(at.x, at.y)) return false;
  const double share = std::clamp((at.x - bar.x) / bar.w, 0.0, 1.0);
  viewer->seek(
      {Moment::By::ticks, static_cast<std::int64_t>(share * viewer->replay().outcome.ticks)});
  return true;
}

/// Nothing under the page may be changed unseen, but the randomizer and the speed show in it.
bool InputRouter::to_overlay_page(const Stroke& stroke, MenuKey key) {
  if (!drawer_.page_open() || !stroke.pressed) return false;
  if (key == MenuKey::back) {
    drawer_.close_page();
    return true;
  }
  const Shortcut* shortcut = stroke.control ? std::get_if<Shortcut>(&*stroke.control) : nullptr;
  if (shortcut)
    return *shortcut == Shortcut::restart || *shortcut == Shortcut::undo ||
           *shortcut == Shortcut::pause;
  return menus_.open();
}

bool InputRouter::to_menu(MenuKey key, bool playful) {
  if (key == MenuKey::none || !menus_.open()) return false;
  if (playful && !is_arrow(key) && deaf_to_play_for_ > 0) {
    deaf_to_play_for_ = std::max(deaf_to_play_for_, 0.4);  // for as long as the drumming goes on
    return true;
  }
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
    case MenuKey::left: viewer->stands_still() ? viewer->seek_piece(-1) : viewer->seek(-5); break;
    case MenuKey::right: viewer->stands_still() ? viewer->seek_piece(1) : viewer->seek(5); break;
    case MenuKey::confirm: viewer->toggle_pause(); break;
    case MenuKey::back: viewer->seeking() ? viewer->cancel_seek() : session_.stop_watching(); break;
  }
  return true;
}

bool InputRouter::to_bot(MenuKey key, bool repeat) {
  if (!is_arrow(key) || !session_.game().setup().bot) return false;
  if (key == MenuKey::up) session_.change_speed(1);
  if (key == MenuKey::down) session_.change_speed(-1);
  if (session_.beside() != nullptr && !repeat && (key == MenuKey::left || key == MenuKey::right))
    switch_well(key == MenuKey::right);
  return true;
}

void InputRouter::switch_well(bool right, int step) {
  if (right) {
    session_.switch_beside(menus_.profile.favourite_after(session_.chosen_beside(), step));
  } else {
    session_.next_favourite(step);
  }
  feedback_.play(Cue::randomizer);
}

bool InputRouter::to_control(const Stroke& stroke) {
  if (!stroke.control) return false;
  if (const Action* action = std::get_if<Action>(&*stroke.control)) {
    act({*action, stroke.pressed});
  } else if (stroke.pressed) {
    run(std::get<Shortcut>(*stroke.control));
  } else if (held_ == std::get<Shortcut>(*stroke.control)) {
    held_.reset();
  }
  return true;
}

void InputRouter::act(Input input) {
  session_.act(input);
  Viewer* viewer = session_.viewer();
  if (!viewer || menus_.open() || !input.pressed) return;
  if (input.action == Action::hard_drop) toggle_pause();
  if (input.action == Action::hold) {
    viewer->pause();
    menus_.chosen_instead.reset();
    menus_.push(take_over_page);
  }
}

void InputRouter::run(Shortcut shortcut) {
  switch (shortcut) {
    case Shortcut::pause: toggle_pause(); break;
    case Shortcut::restart: restart(); break;
    case Shortcut::undo: undo(); break;
    case Shortcut::next_randomizer: switch_well(false); break;
    case Shortcut::previous_randomizer:
      session_.beside() != nullptr ? switch_well(true) : switch_well(false, -1);
      break;
    case Shortcut::overlay: toggle_overlay(); break;
    case Shortcut::overlay_page:
      drawer_.shown() > 0 ? overlay_.turn_page() : toggle_overlay();
      break;
    case Shortcut::full_screen: window_.toggle_full_screen(); break;
  }
}

void InputRouter::toggle_overlay() {
  if (!menus_.offers_overlay()) return;
  drawer_.toggle();
  if (!drawer_.is_page())
    menus_.profile.remember(
        [&](Choices& choices) { choices.overlay_shown = drawer_.wanted_beside(); });
  if (drawer_.page_open() && !session_.game().setup().bot) session_.pause();
}

void InputRouter::toggle_pause() {
  switch (session_.phase()) {
    case Session::Phase::watching: session_.viewer()->toggle_pause(); break;
    case Session::Phase::paused: session_.unpause(); break;
    default: session_.pause();
  }
}

void InputRouter::undo() {
  if (Viewer* viewer = session_.viewer(); viewer && !menus_.open()) viewer->seek_piece(-1);
  if (!session_.can_undo() || (menus_.open() && !menus_.at_root())) return;
  const Game& game = session_.game();
  if (!game.setup().practice && !game.over() && std::exchange(undo_armed_for_, 3) <= 0) {
    menus_.profile.notices().tell("Undo makes this game practice. Press it again to go on.");
    return;
  }
  undo_armed_for_ = 0;
  menus_.profile.notices().hush();
  feedback_.effects = {};
  session_.undo();
  held_ = Shortcut::undo;
  held_acts_in_ = 0.4;
}

bool InputRouter::restart_must_be_held() {
  const Game& game = session_.game();
  return menus_.profile.settings().restart_guard && !game.over() && !game.setup().bot &&
         game.field().locked >= Settings::pieces_worth_guarding;
}

void InputRouter::restart() {
  if (session_.lesson() != Lesson::none) return;
  const Session::Phase phase = session_.phase();
  if ((phase == Session::Phase::playing || phase == Session::Phase::countdown) &&
      restart_must_be_held()) {
    held_ = Shortcut::restart;
    held_acts_in_ = 0.5;
    menus_.profile.notices().tell("Hold it down to restart");
    return;
  }
  feedback_.effects = {};
  switch (phase) {
    case Session::Phase::menu:
    case Session::Phase::paused: break;  // a pause's menu has its own Restart
    case Session::Phase::watching: session_.viewer()->rewind(); break;
    default: session_.restart();
  }
}

}  // namespace drought
