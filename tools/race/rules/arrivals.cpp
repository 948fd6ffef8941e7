#include "tools/race/rules/arrivals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::race {

Arrivals::Arrivals(const Board& board)
    : board_(&board), start_(board.start), finish_(board.finish()), overshoot_(board.overshoot) {
  list_hops();
  list_colours();
  // Until it is resolved, an arrival counts as endless. So a chain that runs into itself stays so.
  steps_.resize(hops_.size(), {.traps = endless});
  for (Hop& hop : hops_) hop.onward = onward_of(hop);

  std::vector<bool> seen(hops_.size());
  std::vector<Arrival> chain;
  for (Arrival first = 0; first < placed(0); ++first) {
    for (Arrival at = first; landed(at) >= 0 && !seen[at]; at = hops_[at].onward) {
      seen[at] = true;
      chain.push_back(at);
    }
    for (; !chain.empty(); chain.pop_back()) {
      steps_[chain.back()] = resolved(chain.back());
      order_.push_back(chain.back());
    }
  }
}

void Arrivals::list_hops() {
  const bool arrows_repeat = board_->arrows_chain && board_->count(Effect::repeat_move) > 0;
  int repeating = 0;
  for (int square = 0; square <= finish_; ++square) {
    const Effect effect = board_->squares[square].effect;
    const bool repeats =
        effect == Effect::repeat_move || (arrows_repeat && effect == Effect::arrow);
    if (repeats && ++repeating > max_repeating) {
      board_->fail_at(
          std::to_string(square),
          fmt::format("more than the limit of {} squares repeat a move{}", grouped(max_repeating),
                      arrows_repeat ? " or pass it on by an arrow" : ""));
    }
    const int longest = repeats ? board_->dice.highest() : 0;
    slots_.push_back({static_cast<Arrival>(hops_.size()) + longest, repeats ? 1 : 0});
    for (int move = -longest; move <= longest; ++move) hops_.push_back({square, move});
  }
}

void Arrivals::list_colours() {
  const std::size_t colours = board_->colours.size();
  const auto sweep = [&](std::vector<int>& nearest, auto squares) {
    nearest.resize(board_->squares.size() * colours);
    std::vector<int> seen(colours, -1);
    for (const int square : squares) {
      std::ranges::copy(seen, nearest.begin() + square * colours);
      if (const int colour = board_->squares[square].colour; colour != Square::no_colour)
        seen[colour] = square;
    }
  };
  sweep(last_of_colour_, std::views::iota(0, finish_ + 1));
  sweep(next_of_colour_, std::views::iota(0, finish_ + 1) | std::views::reverse);
}

Arrival Arrivals::after_card(int square, const Face& card, bool backwards) const {
  if (card.kind == Face::Kind::picture) return on(card.value, 0);
  const std::vector<int>& nearest = backwards ? last_of_colour_ : next_of_colour_;
  int to = square;
  for (int steps = 0; steps < card.value && to >= 0; ++steps)
    to = nearest[to * board_->colours.size() + card.colour];
  if (to >= 0) return on(to, 0);
  if (backwards) return on(std::min(square, start_), 0);
  return overshoot_ == Overshoot::win ? on(finish_, 0) : no_arrival;
}

Arrival Arrivals::onward_of(const Hop& hop) const {
  const Square& square = board_->squares[hop.square];
  switch (square.effect) {
    case Effect::restart: return placed(start_);
    case Effect::instant_win: return placed(finish_);
    case Effect::arrow:
      return board_->arrows_chain ? on(square.head, hop.move) : placed(square.head);
    case Effect::repeat_move: return after(hop.square, hop.move);
    default: return no_arrival;
  }
}

Step Arrivals::resolved(Arrival arrival) const {
  const Hop& hop = hops_[arrival];
  const Square& square = board_->squares[hop.square];
  Step step{{hop.onward >= placed(0) ? hop.onward - placed(0) : hop.square}};
  if (landed(hop.onward) >= 0) step = steps_[hop.onward];
  if (step.traps == endless) return step;
  step.arrival = arrival;
  step.traps += square.trap ? 1 : 0;
  switch (square.effect) {
    case Effect::roll_back: step.to.stance = Stance::rolling_back; [[fallthrough]];
    case Effect::roll_again: step.ends_turn = false; break;
    case Effect::skip:
      step.to = {hop.square, Stance::skipping, static_cast<std::uint8_t>(square.turns)};
      break;
    case Effect::hold: step.to.stance = Stance::held; break;
    case Effect::stuck: step.to.stance = Stance::stuck; break;
    case Effect::instant_win: step.to.stance = Stance::won_instantly; break;
    default: break;
  }
  if (step.to.square == finish_ && !step.to.finished()) step.to.stance = Stance::won;
  return step;
}

std::vector<double> Arrivals::landings(std::vector<double> begun) const {
  std::vector<double> by_square(finish_ + 1);
  for (const Arrival arrival : std::views::reverse(order_)) {
    const Hop& hop = hops_[arrival];
    by_square[hop.square] += begun[arrival];
    if (hop.onward != no_arrival) begun[hop.onward] += begun[arrival];
  }
  for (int square = 0; square <= finish_; ++square) by_square[square] += begun[placed(square)];
  return by_square;
}

void Arrivals::refuse_chain(Arrival arrival) const {
  // As many hops as there are arrivals must reach the loop. It has a square that repeats, since
  // arrows alone may not form one.
  for (std::size_t hop = 0; hop < hops_.size(); ++hop) arrival = hops_[arrival].onward;
  while (board_->squares[hops_[arrival].square].effect != Effect::repeat_move)
    arrival = hops_[arrival].onward;
  const std::string first = std::to_string(hops_[arrival].square);
  std::string loop = first;
  for (Arrival at = hops_[arrival].onward; at != arrival; at = hops_[at].onward)
    loop += fmt::format(" -> {}", hops_[at].square);
  board_->fail_at(
      first, tr("a move of {length} is repeated in a loop, so a turn would never end: {squares}",
                std::abs(hops_[arrival].move), shortened(loop, 60) + " -> " + first));
}

}  // namespace drought::race
