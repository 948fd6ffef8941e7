#include "randomizers/exact/questions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "randomizers/exact/extremes.hpp"
#include "randomizers/exact/long_run.hpp"

namespace drought {
namespace {

using Mass = PieceView::Mass;
using Node = PieceView::Node;

void afford(double work, double limit) {
  if (work > limit) {
    throw OutOfReach(
        "this question is too large to answer exactly; ask about a shorter game or drought");
  }
}

double dot(const Mass& a, const Mass& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

bool possible(const PieceView& view, std::uint64_t length) {
  return Extremes(view).longest(Extremes::Run::drought).value.value_or(length) >= length;
}

/// A drought begins with the game and after each hit, and counts if there is time for it to grow.
double expected_count(const PieceView& view, Mass at, std::uint64_t length, std::uint64_t pieces) {
  afford(static_cast<double>(view.edge_count()) * pieces, 1e10);
  const Mass missing = view.chance_of_missing(length);
  double count = dot(at, missing);
  for (std::uint64_t dealt = 1; dealt + length <= pieces; ++dealt) {
    auto [hit, missed] = view.advance(at);
    count += dot(hit, missing);
    std::ranges::transform(hit, missed, at.begin(), std::plus{});
  }
  return count;
}

/// Follows the games that have had no drought of the length yet, by node and by running drought.
class GamesWithoutDrought {
 public:
  /// Element n of `ages` is the share of games whose running drought is n. Its size is the length.
  GamesWithoutDrought(const PieceView& view, const Mass& start, const Mass& ages)
      : view_(view), length_(ages.size()), mass_(start.size() * length_), next_(mass_.size()) {
    for (std::size_t at = 0; at < mass_.size(); ++at)
      mass_[at] = start[at / length_] * ages[at % length_];
  }

  /// Returns the share of the remaining games that have each running drought.
  Mass ages() const {
    Mass shares(length_);
    const double left = total(mass_);
    for (std::size_t at = 0; at < mass_.size() && left > 0; ++at)
      shares[at % length_] += mass_[at] / left;
    return shares;
  }

  /// Deals one piece, and returns the mass whose drought reaches the length with it.
  double advance() {
    report_progress({Activity::solving, (length_ + 8.0) * view_.edge_count() / 2});
    std::ranges::fill(next_, 0);
    double struck = 0;
    for (Node from = 0; from < view_.nodes(); ++from) {
      const double* ages = &mass_[from * length_];
      const double all = std::reduce(ages, ages + length_);
      if (all < 1e-250) continue;
      view_.for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
        double* older = &next_[to * length_];
        const double chance = edge.chance;
        if (hit) {
          older[0] += all * chance;
          return;
        }
        for (std::size_t age = 1; age < length_; ++age) older[age] += ages[age - 1] * chance;
        struck += ages[length_ - 1] * chance;
      });
    }
    std::swap(mass_, next_);
    return struck;
  }

 private:
  const PieceView& view_;
  std::size_t length_;
  Mass mass_;
  Mass next_;
};

/// Returns the chance that any of some games, of these numbers of pieces, has a drought of
/// `length`. `ages`, if given, has the distribution of the running drought at the start, or is
/// empty if none is running. It is set to the distribution at the end of the longest game.
double chance_of_any(const PieceView& view, const Mass& start, std::uint64_t length,
                     std::span<const std::uint64_t> games_pieces, Mass* ages = nullptr) {
  const auto afford_pieces = [&](std::uint64_t count) {
    afford(static_cast<double>(view.edge_count()) * (length + 8) * count, 2e10);
  };
  const std::uint64_t pieces = std::ranges::max(games_pieces);
  afford(static_cast<double>(view.nodes()) * length, 2e7);
  afford_pieces(std::min(pieces, 2 * length));
  Mass fresh(length);
  fresh[0] = 1;
  GamesWithoutDrought games(view, start, ages && !ages->empty() ? *ages : fresh);
  // Once the risk over a lap no longer changes, the rest of a long game is a geometric series.
  // A lap is a multiple of the usual bag sizes; with any other period the risk just never settles.
  constexpr std::uint64_t lap = 504;

  std::vector<double> struck{0};  // Element n is the chance within n pieces.
  double risk = -1;
  for (std::uint64_t dealt = 0; dealt < pieces && struck.back() < 1 - 1e-13;) {
    const std::uint64_t steps = dealt == 0 ? (pieces - 1) % lap + 1 : lap;
    afford_pieces(dealt + steps);
    const double before = struck.back();
    double in_lap = 0;
    for (std::uint64_t i = 0; i < steps; ++i)
      struck.push_back(before + (in_lap += games.advance()));
    const double last_risk = std::exchange(risk, std::min(1.0, in_lap / (1 - before)));
    dealt += steps;
    if (dealt > 2 * length && std::abs(risk - last_risk) <= 1e-11 * risk) break;
  }
  if (ages) *ages = games.ages();

  double any = 0;
  for (const std::uint64_t game : games_pieces) {
    const std::uint64_t followed = struck.size() - 1;
    double chance = struck[std::min(game, followed)];
    if (game > followed && chance < 1 - 1e-13) {
      const std::uint64_t laps = (game - followed + lap - 1) / lap;
      chance = struck[game - laps * lap];
      chance -= (1 - chance) * std::expm1(laps * std::log1p(-risk));
    }
    any += (1 - any) * std::min(chance, 1.0);
  }
  return any;
}

}  // namespace

std::optional<double> tail_probability(const Chain& chain, Wanted piece, std::uint64_t length) {
  const PieceView view(chain, piece);
  const Mass after = view.after_piece(long_run(chain));
  if (total(after) == 0) return std::nullopt;
  if (!possible(view, length)) return 0;
  afford(static_cast<double>(view.edge_count()) * length, 1e10);
  return dot(after, view.chance_of_missing(length)) / total(after);
}

InGame droughts_in_game(const Chain& chain, Wanted piece, std::uint64_t length,
                        std::uint64_t pieces) {
  const PieceView view(chain, piece);
  if (length > pieces || !possible(view, length)) return {};
  const Mass start = view.at_start();
  return {expected_count(view, start, length, pieces),
          chance_of_any(view, start, length, {&pieces, 1})};
}

double chance_across(std::span<const Stretch> stretches, Wanted piece, std::uint64_t length) {
  if (length == 0) return 1;
  Mass ages;
  double struck = 0;
  for (const auto& [chain, pieces] : stretches) {
    const PieceView view(*chain, piece);
    if (pieces > 0)
      struck += (1 - struck) * chance_of_any(view, view.at_start(), length, {&pieces, 1}, &ages);
  }
  return struck;
}

double chance_in_recordings(const Chain& chain, Wanted piece, std::uint64_t length,
                            std::span<const std::uint64_t> pieces, bool from_start) {
  const PieceView view(chain, piece);
  if (length == 0) return 1;
  if (length > std::ranges::max(pieces) || !possible(view, length)) return 0;
  return chance_of_any(view, from_start ? view.at_start() : view.spread(long_run(chain)), length,
                       pieces);
}

}  // namespace drought
