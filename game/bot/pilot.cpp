#include "game/bot/pilot.hpp"

namespace drought::bot {
namespace {

/// Taps that come this many ticks apart can still be followed by eye.
constexpr int brisk_gap = 2;

/// Returns the route to the chosen place that taps no faster than it must.
std::optional<Route> calmest_route(const Controls& game, const std::optional<Choice>& choice,
                                   int leisurely_gap) {
  if (!choice) return std::nullopt;
  for (const int gap : {leisurely_gap, brisk_gap, 0}) {
    if (std::optional<Route> route = find_route(game, *choice, gap)) return route;
  }
  return std::nullopt;
}

}  // namespace

Events Pilot::play(Controls& game, bool hurry) {
  Events events = take_up_piece(game, hurry);
  if (game.rules().over() || !game.rules().field().active) return events;
  const bool due = options_.pace > 0 && (hurry || game.ticks() >= due_);
  if (game.rule_set().polls_keys) return events += classic_.steer(game, due);
  events += steer(game);
  if (game.rules().over() || !due || game.ticks() < planned_at_ + route_.ticks) return events;
  events += game.tap(Action::hard_drop);
  // The next piece sets off before gravity can take it behind the stack.
  events += take_up_piece(game, hurry);
  events += steer(game);
  return events;
}

/// Plans the move of a piece that has just appeared, and does nothing at any other time.
Events Pilot::take_up_piece(Controls& game, bool hurry) {
  const Playfield& field = game.rules().field();
  if (game.rules().over() || !field.active || planned_for_ == field.locked) return {};
  Events events;
  if (picker_.holds(game) && !field.held) events += game.tap(Action::hold);
  if (game.rules().over()) return events;
  planned_for_ = field.locked;
  planned_at_ = game.ticks();

  // A piece that was late is made up for by the next, but no more than that.
  const double interval = options_.pace > 0 ? 1 / (options_.pace * game.rule_set().seconds(1)) : 0;
  due_ = std::clamp(due_ + interval, planned_at_ - interval, planned_at_ + interval);
  if (game.rule_set().polls_keys) {
    target_ = classic_.plan(game, picker_);
  } else {
    plan(game, hurry ? 0 : std::clamp(static_cast<int>(interval / 7), brisk_gap, 8));
  }
  return events;
}

void Pilot::plan(const Controls& game, int leisurely_gap) {
  // The best move can nearly always be reached, and then no other need be tried.
  target_ = picker_.pick(game);
  std::optional<Route> route = calmest_route(game, target_, leisurely_gap);
  if (!route) {
    target_ = picker_.pick(
        game, [&](const Choice& choice) { return find_route(game, choice, 0).has_value(); });
    route = calmest_route(game, target_, leisurely_gap);
  }
  route_ = route.value_or(Route());
  next_tap_ = 0;
}

Events Pilot::steer(Controls& game) {
  Events events;
  for (;
       next_tap_ < route_.taps.size() && planned_at_ + route_.taps[next_tap_].tick <= game.ticks();
       ++next_tap_)
    events += game.tap(route_.taps[next_tap_].action);
  return events;
}

}  // namespace drought::bot
