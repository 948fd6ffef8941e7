#include "game/screens/replay_screen.hpp"

#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

bool ReplayScreen::advance(double seconds) {
  const std::optional<Events> events = player.advance(seconds);
  const std::vector<Cue> cues =
      feedback_.follow(player.game(), events.value_or(Events()), player.clock(), seconds);
  screens_.cues.insert(screens_.cues.end(), cues.begin(), cues.end());
  return events || feedback_.active();
}

void ReplayScreen::press(MenuKey key) {
  const int way = key == MenuKey::up || key == MenuKey::right ? 1 : -1;
  switch (key) {
    case MenuKey::up:
    case MenuKey::down: player.clock().set_speed(player.clock().speed() + way); break;
    case MenuKey::left:
    case MenuKey::right:
      player.stands_still() ? player.seek_piece(way) : player.seek(5.0 * way);
      break;
    case MenuKey::confirm: player.toggle_pause(); break;
    default: player.seeking() ? player.cancel_seek() : screens_.pop();
  }
}

void ReplayScreen::press(const Stroke& stroke) {
  if (!stroke.pressed) return;
  if (stroke.menu != MenuKey::none) {
    press(stroke.menu);
  } else if (stroke.action() == Action::hard_drop || stroke.presses(Shortcut::pause)) {
    player.toggle_pause();
  } else if (stroke.action() == Action::hold) {
    open_take_over(screens_, player);
  } else if (stroke.presses(Shortcut::undo)) {
    player.seek_piece(-1);
  } else if (stroke.presses(Shortcut::restart)) {
    feedback_.clear();
    player.rewind();
  }
}

MatchView ReplayScreen::view() {
  std::string status = tr("REPLAY  {speed}", TickClock::speed_text(player.clock().speed()));
  if (player.paused()) status = tr("REPLAY  piece {number}", player.game().field().locked + 1);
  if (player.finished()) status = tr("REPLAY  ended");
  if (player.seeking())
    status = tr("REPLAY  seeking {percent}",
                with_percent_sign(decimal(100 * player.seek_progress(), 0)));
  MatchView view{.wells = {{player.game(), feedback_.effects}},
                 .heading = {status, true, player.position()}};
  if (const Game* opponent = player.game().opponent())
    view.wells.push_back({*opponent, feedback_.opponents_effects});
  return view;
}

std::vector<Game*> ReplayScreen::games() {
  Game& game = player.game();
  return game.opponent() ? std::vector{&game, game.opponent()} : std::vector{&game};
}

std::optional<double> ReplayScreen::seconds_to_next_tick() {
  if (!player.running()) return std::nullopt;
  return player.clock().seconds_to_next(player.game().rule_set());
}

std::vector<Hint> ReplayScreen::hints(bool for_fingers) {
  if (for_fingers) return {};
  return {{MenuKey::confirm,
           player.stands_still() ? tr_in("key hint", "play") : tr_in("key hint", "pause")},
          {tr_in("arrow keys", "Left Right"),
           player.stands_still() ? tr_in("key hint", "piece") : tr_in("key hint", "seek")},
          {tr_in("arrow keys", "Up Down"), tr_in("key hint", "speed")},
          {MenuKey::back,
           player.seeking() ? tr_in("key hint", "stop seeking") : tr_in("key hint", "back")},
          {Action::hold, tr_in("key hint", "take over")}};
}

std::vector<TouchButton> ReplayScreen::buttons() {
  const TouchButton back{
      player.seeking() ? tr_in("touch button", "Stop") : tr_in("touch button", "Back"),
      MenuKey::back};
  if (player.stands_still()) {
    return {{tr_in("touch button", "< Piece"), MenuKey::left},
            {tr_in("touch button", "Play"), MenuKey::confirm},
            {tr_in("touch button", "Piece >"), MenuKey::right},
            {tr_in("touch button", "Take over"), Action::hold},
            back};
  }
  return {{tr_in("touch button", "-5 s"), MenuKey::left},
          {tr_in("touch button", "Pause"), MenuKey::confirm},
          {tr_in("touch button", "+5 s"), MenuKey::right},
          {tr_in("touch button", "Slower"), MenuKey::down},
          {tr_in("touch button", "Faster"), MenuKey::up},
          back};
}

bool ReplayScreen::click(SDL_FPoint at, const Layout& layout) {
  const Rect bar = replay_bar(layout);
  if (!bar.grown(16).holds(at.x, at.y)) return false;
  const double share = std::clamp((at.x - bar.x) / bar.w, 0.0, 1.0);
  player.seek(
      {Moment::By::ticks, static_cast<std::int64_t>(share * player.replay().outcome.ticks)});
  return true;
}

}  // namespace drought
