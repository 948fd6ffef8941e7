#include "game/bot/decision.hpp"

#include <tuple>
#include <utility>

namespace drought::bot {

Decision::Decision(const Terms& terms, const Sight& sight, std::span<const Choice> choices)
    : sight_(sight), planner_(terms, sight), candidates_(planner_.candidates(choices)) {
  worth_.fill(planner_.topped_out());
  worth_ = worth_after(nullptr).value_or(worth_);
}

Decision::Decision(const Terms& terms, const Sight& sight, const Timing& timing,
                   const Falling& from)
    : sight_(sight), planner_(terms, sight) {
  ClassicReach reach(sight.position.board, from.pose.piece, timing);
  std::vector<Placement> places;
  reach.landings(from).list(places);
  std::vector<Choice> choices;
  choices.reserve(places.size());
  for (const Placement& place : places) choices.push_back({false, place});
  candidates_ = planner_.candidates(choices);
  worth_.fill(planner_.topped_out());

  // Of equal openings, the best is the one that is best left alone, and then frees the hands
  // soonest.
  std::tuple<float, bool, float, int, int, Cell> best;
  for (const Falling& piece : reach.openings(from)) {
    openings_.push_back({piece, reach.landings(piece)});
    const std::optional<ByPiece> worth = worth_after(&openings_.back());
    if (!worth) continue;
    const Choice untouched{false, reach.left_alone(piece).value_or(Placement())};
    const auto own = std::ranges::find(candidates_, untouched, &Candidate::choice);
    const bool has_own = own != candidates_.end();
    const std::tuple merit{sight.of_newest.mean(*worth),
                           has_own,
                           has_own ? sight.of_newest.mean(own->values) : 0.F,
                           -piece.next_tap,
                           -piece.pose.turns,
                           piece.pose.pivot};
    if (chosen_ && merit <= best) continue;
    best = merit;
    chosen_ = openings_.size() - 1;
    worth_ = *worth;
  }
}

std::optional<Falling> Decision::opening() const {
  return chosen_ ? std::optional(chosen()->piece) : std::nullopt;
}

std::optional<ByPiece> Decision::worth_after(const Opening* opening) const {
  std::optional<ByPiece> worth;
  for (const Candidate& candidate : candidates_) {
    if (opening && !opening->landings.has(candidate.choice.move)) continue;
    if (!worth) worth = candidate.values;
    std::ranges::transform(*worth, candidate.values, worth->begin(), std::ranges::max);
  }
  return worth;
}

const std::optional<Choice>& Decision::best() {
  if (std::exchange(decided_, true)) return best_;
  const int newest = index_of(sight_.pieces.back());
  std::vector<const Candidate*> left;
  for (const Candidate& candidate : candidates_) {
    if (candidate.values[newest] >= worth_[newest] - out_of_the_running &&
        (!chosen_ || chosen()->landings.has(candidate.choice.move)))
      left.push_back(&candidate);
  }
  if (left.empty()) return best_;
  std::ranges::stable_sort(left, std::greater(),
                           [&](const Candidate* one) { return one->values[newest]; });
  best_ = left[0]->choice;
  // With more previews than one, the search has gone deep enough already.
  if (left.size() == 1 || sight_.pieces.size() > 2) return best_;
  left.resize(std::min(left.size(), finalists));
  for (const Candidate* candidate : left) {
    const float value = planner_.value(candidate->choice);
    if (best_value_ && value <= *best_value_) continue;
    best_ = candidate->choice;
    best_value_ = value;
  }
  return best_;
}

/// Takes the kindest view of how the move was begun.
float Decision::hindsight(const Choice& made) {
  if (!chosen_) return 0;
  const int newest = index_of(sight_.pieces.back());
  const bool known = std::ranges::count(candidates_, made, &Candidate::choice) != 0;
  if (!known) candidates_.push_back(planner_.candidates(std::span(&made, 1)).front());
  const auto luck_with = [&](const ByPiece& worth) {
    return worth[newest] - sight_.of_newest.mean(worth);
  };
  float most = 0;
  for (const Opening& opening : openings_) {
    if (opening.landings.has(made.move))
      most = std::max(most, luck_with(worth_) - luck_with(*worth_after(&opening)));
  }
  if (!known) candidates_.pop_back();
  return most;
}

float Decision::loss_of(const Choice& made) {
  const std::optional<Choice> choice = best();
  if (!choice || choice == made) return 0;
  const float loss = (best_value_ ? *best_value_ : planner_.value(*choice)) - planner_.value(made);
  return loss > 0 ? std::max(0.F, loss - hindsight(made)) : 0;
}

}  // namespace drought::bot
