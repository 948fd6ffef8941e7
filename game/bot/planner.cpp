#include "game/bot/planner.hpp"

#include <cassert>
#include <limits>

namespace drought::bot {
namespace {

constexpr float lowest_value = std::numeric_limits<float>::lowest();

Chances certainly(Piece piece) {
  // The network has seldom met certain odds, so a known piece is put to it as a likely one.
  Chances chances{};
  chances.fill(0.5 / piece_kinds);
  chances[index_of(piece)] += 0.5;
  return chances;
}

}  // namespace

float TwoPieceOdds::mean(const ByPiece& values) const {
  double sum = 0;
  for (int piece = 0; piece < piece_kinds; ++piece) sum += first[piece] * values[piece];
  return static_cast<float>(sum);
}

/// Plays one more piece, and keeps the best lines. If there are `first_choices`, it is the first.
std::vector<Planner::Branch> Planner::best_branches(std::span<const Branch> from, Piece piece,
                                                    std::span<const Choice> first_choices,
                                                    const Chances& next, std::size_t most) {
  struct Option {
    const Branch* from;
    Step step;
  };
  const Valuation::Context context = valuation_.context(next);
  std::vector<Option> kept;
  kept.reserve(most + 1);
  for (const Branch& branch : from) {
    std::vector<Choice> later;
    if (first_choices.empty()) later = valuation_.choices(branch.line, piece);
    for (const Step& step :
         valuation_.rate(branch.line, piece, later.empty() ? first_choices : later, context)) {
      if (kept.size() == most && step.value <= kept.back().step.value) continue;
      const auto place = std::ranges::lower_bound(kept, step.value, std::greater(),
                                                  [](const Option& one) { return one.step.value; });
      // Two lines with the same value are nearly always one position, reached in another order.
      if (place != kept.end() && place->step.value == step.value) continue;
      kept.insert(place, {&branch, step});
      if (kept.size() > most) kept.pop_back();
    }
  }
  std::vector<Branch> branches;
  branches.reserve(kept.size());
  for (const auto& [branch, step] : kept) {
    branches.push_back({valuation_.after(branch->line, piece, step.choice),
                        first_choices.empty() ? branch->first : step.choice});
  }
  return branches;
}

std::vector<Planner::Branch> Planner::up_to_the_newest(std::span<const Choice> choices) {
  const std::vector<Piece>& pieces = sight_.pieces;
  assert(pieces.size() > 1);
  if (choices.empty()) return {};
  std::vector<Branch> branches{{sight_.position}};
  for (std::size_t i = 0; i + 1 < pieces.size(); ++i) {
    const Chances next = i + 2 < pieces.size() ? certainly(pieces[i + 1]) : sight_.of_newest.first;
    branches = best_branches(branches, pieces[i], i == 0 ? choices : choices.first(0), next, width);
  }
  return branches;
}

std::vector<Candidate> Planner::candidates(std::span<const Choice> choices) {
  const std::vector<Branch> branches = up_to_the_newest(choices);
  std::vector<Candidate> all;
  for (const Branch& branch : branches) {
    if (std::ranges::find(all, branch.first, &Candidate::choice) != all.end()) continue;
    all.push_back({branch.first});
    all.back().values.fill(lowest_value);
  }
  for (int piece = 0; piece < piece_kinds; ++piece) {
    if (sight_.of_newest.first[piece] == 0 && piece != index_of(sight_.pieces.back())) continue;
    const Valuation::Context context = valuation_.context(sight_.of_newest.second[piece]);
    for (const Branch& branch : branches) {
      float& value = std::ranges::find(all, branch.first, &Candidate::choice)->values[piece];
      value =
          std::max(value, valuation_.best(branch.line, static_cast<Piece>(piece), context).value);
    }
  }
  return all;
}

float Planner::value(const Choice& choice) {
  const std::vector<Piece>& pieces = sight_.pieces;
  const TwoPieceOdds& odds = sight_.of_unseen;
  std::vector<Branch> branches{{valuation_.after(sight_.position, pieces[0], choice)}};
  float best = valuation_.topped_out(branches[0].line).value;
  if (pieces.size() > 2) {
    const Valuation::Context context = valuation_.context(odds.first);
    branches = up_to_the_newest(std::span(&choice, 1));
    if (!branches.empty()) best = lowest_value;
    for (const Branch& branch : branches)
      best = std::max(best, valuation_.best(branch.line, pieces.back(), context).value);
    return best;
  }
  if (pieces.size() == 2) branches = best_branches(branches, pieces[1], {}, odds.first, last_width);
  if (!branches.empty()) best = lowest_value;
  std::vector<ByPiece> values(branches.size());
  for (int piece = 0; piece < piece_kinds; ++piece) {
    if (odds.first[piece] == 0) continue;
    const Valuation::Context context = valuation_.context(odds.second[piece]);
    for (std::size_t i = 0; i < branches.size(); ++i)
      values[i][piece] =
          valuation_.best(branches[i].line, static_cast<Piece>(piece), context).value;
  }
  for (const ByPiece& one : values) best = std::max(best, odds.mean(one));
  return best;
}

}  // namespace drought::bot
