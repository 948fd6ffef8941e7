#include "game/match/pilot.hpp"

#include <utility>

namespace drought {
namespace {

constexpr int ticks_per_tap = 4;
/// From this level a piece falls too fast to be steered at leisure.
constexpr int brisk_level = 8;

}  // namespace

bot::Board board_of(const Well& well) {
  bot::Board board(Well::width, Well::visible);
  for (int y = 0; y < Well::visible; ++y) {
    for (int x = 0; x < Well::width && well.row(y) != 0; ++x) {
      if (well.blocked({x, y})) board.fill({x, y});
    }
  }
  return board;
}

void Pilot::plan(const Playfield& field) {
  target_ = bot::choose(board_of(field.well), field.active->piece, bot::bcts);
  planned_for_ = field.locked;
  taps_left_ = 10;
  waited_ = 0;
}

bool Pilot::steer(Game& game, Events& events) {
  const Cells cells = game.field().active->cells;
  const int columns = target_.at.x - corner(cells).x;
  const bool turned = outline(cells) == target_.shape->cells;
  if ((turned && columns == 0) || taps_left_-- <= 0) return false;
  if (!turned) {
    events += game.tap(Action::turn_clockwise);
  } else {
    events += game.tap(columns < 0 ? Action::left : Action::right);
  }
  return true;
}

Events Pilot::play(Game& game, bool hurry) {
  Events events;
  const Playfield& field = game.field();
  if (game.over() || !field.active) return events;
  if (planned_for_ != field.locked) {
    if (std::exchange(soft_dropping_, false)) events += game.apply({Action::soft_drop, false});
    plan(field);
  }
  const bool brisk = hurry || field.level >= brisk_level;
  const bool due = ++waited_ % ticks_per_tap == 0;
  if (!brisk && !due) return events;

  if (!game.setup().rules->uses(Action::hard_drop)) {  // such rules read the pad once a frame
    if (!soft_dropping_ && !steer(game, events)) {
      soft_dropping_ = true;
      events += game.apply({Action::soft_drop, true});
    }
    return events;
  }
  if (steer(game, events) || (!hurry && waited_ < 3 * ticks_per_tap)) return events;
  events += game.tap(Action::hard_drop);
  if (!brisk || game.over()) return events;
  // The next piece is steered before gravity can take it behind the stack.
  plan(field);
  for (bool steering = true; steering && !game.over() && planned_for_ == field.locked;)
    steering = steer(game, events);
  return events;
}

}  // namespace drought
