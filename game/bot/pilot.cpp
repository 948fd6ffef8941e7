#include "game/bot/pilot.hpp"

#include <utility>

#include "game/bot/stack.hpp"
#include "game/bot/survive.hpp"
#include "game/bot/pilot.hpp"

namespace drought {
namespace {

/// Ticks between two taps. Where keys are read once a frame none can be quicker, since a key must
/// be up for a frame before it can go down again.
constexpr int brisk_gap = 2;

int quickest_gap(const Game& game) { return game.setup().rules->polls_keys ? brisk_gap : 0; }

std::shared_ptr<const bot::Judge> judge_for(bot::Style style, const Game& game) {
  if (style == bot::Style::survive) return std::make_shared<bot::Survivor>(bot::bcts);
  return std::make_shared<bot::stack::Stacker>(
      bot::stack::tuned, Well::width, rows_fallen(game, Well::width / 2 * quickest_gap(game)));
}

/// It taps no faster than it must.
std::optional<Route> calmest_route(const Game& game, const std::optional<bot::Choice>& choice,
                                   int leisurely_gap) {
  if (!choice) return std::nullopt;
  for (const int gap : {leisurely_gap, brisk_gap, quickest_gap(game)}) {
    if (std::optional<Route> route = find_route(game, *choice, gap)) return route;
  }
  return std::nullopt;
}

std::vector<Piece> previews_of(const Queue& queue) {
  std::vector<Piece> previews;
  for (const Symbol piece : queue.dealt().slice(queue.taken()))
    previews.push_back(static_cast<Piece>(piece));
  return previews;
}

}  // namespace

Events PacedPilot::play(Game& game, bool hurry) {
  Events events = take_up_piece(game, hurry);
  events += steer(game);
  const bool steered = game.ticks() >= planned_at_ + route_.ticks;
  if (game.over() || !game.field().active || !steered || (!hurry && game.ticks() < due_))
    return events;
  if (!game.setup().rules->uses(Action::hard_drop)) {
    if (!std::exchange(soft_dropping_, true)) events += game.apply({Action::soft_drop, true});
    return events;
  }
  events += game.tap(Action::hard_drop);
  // The next piece sets off before gravity can take it behind the stack.
  events += take_up_piece(game, hurry);
  events += steer(game);
  return events;
}

/// Does nothing unless there is a new one.
Events PacedPilot::take_up_piece(Game& game, bool hurry) {
  const Playfield& field = game.field();
  if (game.over() || !field.active || planned_for_ == field.locked) return {};
  Events events;
  if (std::exchange(soft_dropping_, false)) events += game.apply({Action::soft_drop, false});
  if (manner_.style == bot::Style::stack && game.setup().rules->uses(Action::hold) && !field.held)
    events += game.tap(Action::hold);
  if (std::exchange(judged_level_, field.level) != field.level)
    judge_ = judge_for(manner_.style, game);
  planned_for_ = field.locked;
  planned_at_ = game.ticks();

  // A piece that was late is made up for by the next, but no more than that.
  const double interval = 1 / (manner_.pace * game.setup().rules->seconds(1));
  due_ = std::clamp(due_ + interval, planned_at_ - interval, planned_at_ + interval);
  plan(game, hurry ? quickest_gap(game) : std::clamp(static_cast<int>(interval / 7), brisk_gap, 8));
  return events;
}

void PacedPilot::plan(const Game& game, int leisurely_gap) {
  const Playfield& field = game.field();
  const bot::Board board = board_of(field.well);
  const std::vector<Piece> previews = previews_of(game.queue());
  bot::Hand hand{field.active->piece};
  if (manner_.style == bot::Style::stack)
    hand = {hand.piece, previews, field.held, field.hold_used};

  // The best move can nearly always be reached, and then no other need be tried.
  target_ = bot::search(*judge_, board, hand);
  std::optional<Route> route = calmest_route(game, target_, leisurely_gap);
  if (!route) {
    target_ = bot::search(*judge_, board, hand, [&](const bot::Choice& choice) {
      return find_route(game, choice, quickest_gap(game)).has_value();
    });
    route = calmest_route(game, target_, leisurely_gap);
  }
  route_ = route.value_or(Route());
  next_tap_ = 0;
}

Events PacedPilot::steer(Game& game) {
  Events events;
  for (;
       next_tap_ < route_.taps.size() && planned_at_ + route_.taps[next_tap_].tick <= game.ticks();
       ++next_tap_)
    events += game.tap(route_.taps[next_tap_].action);
  return events;
}

}  // namespace drought
