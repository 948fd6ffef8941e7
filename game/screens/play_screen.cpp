#include "game/screens/play_screen.hpp"

#include <cassert>

#include "randomizers/language/message.hpp"

namespace drought {

PlayScreen::PlayScreen(Screens& screens, Match match) : Stage(screens), match_(std::move(match)) {}

void PlayScreen::replace_match(Match match) {
  match_ = std::move(match);
  feedback_ = {};
}

void PlayScreen::clear_effects() {
  for (Feedback& feedback : feedback_) feedback.clear();
}

void PlayScreen::play(bool count_down) {
  match_.play(count_down && screens_.profile.settings().countdown, screens_.held_keys);
}

void PlayScreen::pause() {
  if (match_.running()) open_pause();
}

bool PlayScreen::advance(double seconds) {
  assert(!match_.running() || &screens_.top() == this);
  steering_.advance();
  bool moved = match_.advance(seconds);
  for (std::size_t side = 0; side < match_.seats().size(); ++side) {
    Seat& seat = match_.seats()[side];
    const std::vector<Cue> cues =
        feedback_[side].follow(seat.game(), seat.take_events(), match_.clock(), seconds);
    if (side == 0) screens_.cues.insert(screens_.cues.end(), cues.begin(), cues.end());
    moved = moved || feedback_[side].active();
  }
  if (match_.seats().front().deserted()) pause();
  return moved;
}

void PlayScreen::press(const Stroke& stroke) {
  const bool up_or_down = stroke.menu == MenuKey::up || stroke.menu == MenuKey::down;
  // Esc pauses even if the player has taken every key away from Pause.
  const bool escape =
      !stroke.control && stroke.menu == MenuKey::back && stroke.device == Device::keyboard;
  if (up_or_down && !match_.has_person()) {
    match_.clock().set_speed(match_.clock().speed() + (stroke.menu == MenuKey::up ? 1 : -1));
  } else if (const std::optional<Action> action = stroke.action()) {
    match_.act({*action, stroke.pressed}, screens_.profile.settings().drop_guard);
  } else if (escape || stroke.presses(Shortcut::pause)) {
    pause();
    screens_.top().cursor.deaf_to_pause_for = 0.25;
  }
}

std::vector<Game*> PlayScreen::games() {
  std::vector<Game*> all;
  all.reserve(match_.wells());
  for (std::size_t side = 0; side < match_.wells(); ++side) all.push_back(&match_.game(side));
  return all;
}

MatchView PlayScreen::view() {
  MatchView view{.countdown = match_.countdown()};
  for (std::size_t side = 0; side < match_.seats().size(); ++side) {
    const bool hidden = match_.phase() == Match::Phase::paused && !match_.seats()[side].is_bot() &&
                        screens_.profile.settings().hide_paused;
    view.wells.push_back({match_.game(side), feedback_[side].effects, hidden});
  }
  if (const Game* opponent = match_.game().opponent())
    view.wells.push_back({*opponent, feedback_.front().opponents_effects});
  return view;
}

std::optional<double> PlayScreen::seconds_to_next_tick() {
  if (!match_.running()) return std::nullopt;
  return match_.clock().seconds_to_next(match_.game().rule_set());
}

std::vector<Hint> PlayScreen::hints(bool for_fingers) {
  if (for_fingers && !match_.has_person()) return {};
  if (for_fingers)
    return {{tr_in("gesture", "Drag"), tr_in("key hint", "move")},
            {tr_in("gesture", "Tap"), tr_in("key hint", "rotate")},
            {tr_in("gesture", "Flick down"), tr_in("key hint", "drop")}};
  std::vector<Hint> all;
  if (match_.has_person()) {
    for (const Action action : match_.game().rule_set().actions)
      all.push_back({action, action == Action::left || action == Action::right
                                 ? tr_in("key hint", "move")
                                 : ""});
  } else {
    all.push_back({tr_in("arrow keys", "Up Down"), tr_in("key hint", "speed")});
  }
  all.push_back({Shortcut::pause});
  return all;
}

std::vector<TouchButton> PlayScreen::buttons() {
  std::vector<TouchButton> all{{tr_in("touch button", "Slower"), MenuKey::down},
                               {tr_in("touch button", "Faster"), MenuKey::up}};
  if (match_.has_person()) {
    all = {{tr_in("touch button", "Rotate left"), Action::rotate_left}};
    if (match_.game().rule_set().uses(Action::hold))
      all.insert(all.begin(), {tr_in("touch button", "Hold"), Action::hold});
  }
  all.push_back({tr_in("touch button", "Pause"), Shortcut::pause});
  return all;
}

}  // namespace drought
