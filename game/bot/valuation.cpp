#include "game/bot/valuation.hpp"

namespace drought::bot {
namespace {

constexpr auto discounts = [] {
  std::array<float, 5> by_lines{1};
  for (int lines = 1; lines < 5; ++lines)
    by_lines[lines] = by_lines[lines - 1] * (1 - 1.F / horizon_lines);
  return by_lines;
}();

/// Over this many last lines of a game, the state of the board matters less and less.
constexpr float fading_lines = 16;

bool may_swap(const Line& line, Piece piece) { return line.held && line.held != piece; }

}  // namespace

Valuation::Valuation(const Terms& terms, const ValueNetwork& network)
    : terms_(terms),
      network_(network),
      least_stake_(static_cast<float>(terms.tariff().par * horizon_lines)),
      further_stake_(std::max(0.F, static_cast<float>(terms.stake) - least_stake_)) {}

Conditions Valuation::conditions(const Chances& next) const {
  return {terms_.timing, 1 + further_stake_ / least_stake_, next};
}

void Valuation::find_places(const Board& board, Piece piece) {
  // With its lock delay, a modern piece can be tucked and spun much as a slow classic one can.
  static const Timing unhurried({HumanLimits::most_taps}, 0);
  const Timing& timing = terms_.timing ? *terms_.timing : unhurried;
  ClassicReach(board, piece, timing).landings(spawned(piece, timing)).list(places_);
}

std::vector<Choice> Valuation::choices(const Line& line, Piece piece) {
  std::vector<Choice> all;
  for (const bool swap : {false, true}) {
    if (swap && !may_swap(line, piece)) break;
    find_places(line.board, swap ? *line.held : piece);
    for (const Placement& place : places_) all.push_back({swap, place});
  }
  return all;
}

void Valuation::rate_places(const Line& line, Piece piece, bool swap, const Context& context) {
  std::optional<ValueNetwork::Extras> extras;
  if (!terms_.timing) extras = {swap ? piece : line.held, line.back_to_back};
  network_.rate(context, line.board, places_, extras, outcomes_);
}

float Valuation::gain_of(const Line& line, int lines) const {
  const std::int64_t left = terms_.lines_left - line.lines;
  if (lines == 0 || left <= 0) return 0;
  const Tariff& tariff = terms_.tariff();
  const int points = lines == 4 && line.back_to_back ? tariff.back_to_back : tariff.points[lines];
  return static_cast<float>(points - tariff.par * std::min<std::int64_t>(lines, left));
}

Step Valuation::step_of(const Line& line, const Choice& choice,
                        const ValueNetwork::Outcome& outcome) const {
  const auto left = static_cast<float>(terms_.lines_left - line.lines - outcome.lines);
  const float weight =
      line.discount * discounts[outcome.lines] * std::clamp(left / fading_lines, 0.F, 1.F);
  const Prospect whole{
      line.gain + line.discount * gain_of(line, outcome.lines) + weight * outcome.prospect.surplus,
      weight * outcome.prospect.risk};
  return {choice, whole, whole.surplus - whole.risk * (least_stake_ + further_stake_)};
}

std::vector<Step> Valuation::rate(const Line& line, Piece piece, std::span<const Choice> choices,
                                  const Context& context) {
  std::vector<Step> steps;
  steps.reserve(choices.size());
  while (steps.size() < choices.size()) {
    const bool swap = choices[steps.size()].swap;
    places_.clear();
    for (std::size_t i = steps.size(); i < choices.size() && choices[i].swap == swap; ++i)
      places_.push_back(choices[i].move);
    rate_places(line, piece, swap, context);
    for (std::size_t i = 0; i < places_.size(); ++i)
      steps.push_back(step_of(line, {swap, places_[i]}, outcomes_[i]));
  }
  return steps;
}

Step Valuation::best(const Line& line, Piece piece, const Context& context) {
  Step best = topped_out(line);
  for (const bool swap : {false, true}) {
    if (swap && !may_swap(line, piece)) break;
    find_places(line.board, swap ? *line.held : piece);
    rate_places(line, piece, swap, context);
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const Step step = step_of(line, {swap, places_[i]}, outcomes_[i]);
      if (!best.choice.move.shape || step.value > best.value) best = step;
    }
  }
  return best;
}

Line Valuation::after(Line line, Piece piece, const Choice& choice) const {
  const int lines = std::popcount(line.board.play(choice.move));
  line.gain += line.discount * gain_of(line, lines);
  line.discount *= discounts[lines];
  line.lines += lines;
  if (lines > 0) line.back_to_back = lines == 4;
  if (choice.swap) line.held = piece;
  return line;
}

}  // namespace drought::bot
