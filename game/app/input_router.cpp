#include "game/app/input_router.hpp"

#include <cmath>

#include "game/screens/inbox.hpp"

namespace drought {
namespace {

bool is_arrow(MenuKey key) { return key >= MenuKey::up && key <= MenuKey::right; }

}  // namespace

void InputRouter::route(Stroke stroke) {
  if (stroke.pressed) screens_.device = stroke.device;
  if (stroke.repeat && !is_arrow(stroke.menu)) stroke.menu = MenuKey::none;
  const bool pauses =
      stroke.presses(Shortcut::pause) || (stroke.pressed && stroke.menu == MenuKey::back);
  if (pauses && screens_.top().cursor.deaf_to_pause_for > 0) return;
  if (screens_.top().capture(stroke) || to_overlay_page(stroke) ||
      to_menu(stroke.menu, stroke.action().has_value()) || to_shortcut(stroke))
    return;
  if (const std::optional<Action> action = stroke.action())
    screens_.held_keys[static_cast<int>(*action)] = stroke.pressed;
  screens_.top().press(stroke);
}

/// Nothing under the overlay's page may be changed unseen. The randomizer and the speed show in it.
bool InputRouter::to_overlay_page(const Stroke& stroke) {
  if (!drawer_.page_open() || !stroke.pressed) return false;
  if (stroke.menu == MenuKey::back) {
    drawer_.close_page();
    return true;
  }
  if (!stroke.control || stroke.action()) return screens_.menu_open();
  return stroke.presses(Shortcut::restart) || stroke.presses(Shortcut::undo) ||
         stroke.presses(Shortcut::pause);
}

bool InputRouter::to_menu(MenuKey key, bool could_be_play) {
  if (key == MenuKey::none || !screens_.menu_open()) return false;
  MenuCursor& cursor = screens_.top().cursor;
  if (could_be_play && !is_arrow(key) && cursor.deaf_to_play_for > 0) {
    // The menu stays deaf for as long as the player goes on drumming.
    cursor.deaf_to_play_for = std::max(cursor.deaf_to_play_for, 0.4);
  } else if (cursor.deaf_for <= 0) {
    screens_.press(key);
    screens_.cues.push_back(Cue::menu);
  }
  return true;
}

bool InputRouter::to_shortcut(const Stroke& stroke) {
  if (stroke.presses(Shortcut::next_randomizer)) {
    screens_.choose_favourite();
  } else if (stroke.presses(Shortcut::previous_randomizer)) {
    screens_.stage().games().size() == 2 ? screens_.choose_favourite(1)
                                         : screens_.choose_favourite(0, -1);
  } else if (stroke.presses(Shortcut::overlay_page) && drawer_.shown() > 0) {
    overlay_.turn_page();
  } else if (stroke.presses(Shortcut::overlay) || stroke.presses(Shortcut::overlay_page)) {
    toggle_overlay();
  } else if (stroke.presses(Shortcut::full_screen)) {
    window_.toggle_full_screen();
  } else {
    return false;
  }
  return true;
}

void InputRouter::toggle_overlay() {
  if (!screens_.offers_overlay()) return;
  drawer_.toggle();
  if (!drawer_.is_page() && !drawer_.in_menus())
    screens_.profile.remember(
        [&](Choices& choices) { choices.overlay_shown = drawer_.wanted_beside(); });
  if (drawer_.page_open() && screens_.stage().person_is_playing()) screens_.stage().pause();
}

void InputRouter::click_menu(SDL_FPoint at, const std::vector<MenuRow>& rows, bool by_finger) {
  Screen& screen = screens_.top();
  if (screen.capture({.device = Device::finger, .pressed = true})) return;
  const auto row =
      std::ranges::find_if(rows, [&](const MenuRow& one) { return one.area.holds(at.x, at.y); });
  if (row == rows.end() || screen.cursor.deaf_for > 0 ||
      (by_finger && screen.cursor.deaf_to_play_for > 0))
    return;
  if (row->item < 0) {
    click_part(*row, at);
    return;
  }
  const bool was_selected = screens_.selected() == row->item;
  screens_.select(row->item);
  screen.cursor.first = rows.front().item;
  const MenuPage page = screens_.page();
  if (row->value.holds(at.x, at.y)) {
    to_menu(at.x < row->value.centre_x() ? MenuKey::left : MenuKey::right, false);
  } else if (page.items[screens_.selected()].activate &&
             (was_selected || !by_finger || !row->needs_selecting)) {
    // A click on a setting's name only shows its help.
    to_menu(MenuKey::confirm, false);
  }
}

void InputRouter::click_part(const MenuRow& row, SDL_FPoint at) {
  const MenuPage page = screens_.page();
  if (row.item == MenuRow::tab && page.tabs) page.tabs->choose(row.target);
  if (row.item == MenuRow::more) screens_.top().cursor.first = row.target;
  if (row.item == MenuRow::picture && page.picture && page.picture->pick)
    page.picture->pick((at.x - row.area.x) / row.area.w);
}

void InputRouter::hover(SDL_FPoint at, const std::vector<MenuRow>& rows) {
  const auto row =
      std::ranges::find_if(rows, [&](const MenuRow& one) { return one.area.holds(at.x, at.y); });
  if (row == rows.end() || row->item < 0 || row->item == screens_.selected()) return;
  screens_.select(row->item);
  screens_.top().cursor.first = rows.front().item;
}

bool InputRouter::is_second_click(SDL_FPoint at) {
  const Click last = std::exchange(last_click_, {at, 0, screens_.changes()});
  const bool second = last.changes != screens_.changes() && last.seconds_ago < 0.35 &&
                      std::hypot(at.x - last.at.x, at.y - last.at.y) < 20;
  if (second) last_click_ = last;
  return second;
}

void InputRouter::paste(const std::string& text) {
  if (!screens_.top().paste(text) && !text.empty()) open_text(screens_, text);
}

void InputRouter::handle_text(const SDL_Event& event) {
  if (event.type == SDL_DROPTEXT) paste(Owned<char, SDL_free>(event.drop.file).get());
  if (std::string* typed = screens_.top().typed_text();
      typed != nullptr && event.type == SDL_TEXTINPUT)
    *typed += printable(event.text.text);
  if (event.type != SDL_KEYDOWN || event.key.repeat != 0 || !screens_.menu_open()) return;
  const SDL_Keysym& key = event.key.keysym;
  if (key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) paste(clipboard_text());
}

void InputRouter::advance(double seconds) {
  last_click_.seconds_ago += seconds;
  const bool wanted = screens_.top().typed_text() != nullptr;
  if (std::exchange(typing_, wanted) != wanted) wanted ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace drought
