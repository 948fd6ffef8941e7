#include "randomizers/exact/questions.hpp"

#include <algorithm>

#include "randomizers/exact/extremes.hpp"
#include "randomizers/exact/long_run.hpp"
#include "randomizers/exact/lumping.hpp"
#include "randomizers/exact/renewal.hpp"
#include "randomizers/exact/wait_time.hpp"

namespace drought {
namespace {

using Mass = PieceView::Mass;

void afford(double work, double limit) {
  if (work > limit) throw QuestionTooLarge();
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

/// Returns the wait for a first drought of `length`, as far as `pieces`. `ages`, if given, has the
/// distribution of the running drought at the start, or is empty if none is running. It is set to
/// the distribution at the end.
WaitTime wait_for_drought(const Chain& hits, std::uint64_t length, std::uint64_t pieces,
                          Mass* ages = nullptr) {
  // A renewal is followed to the last piece, so a very long game is left to settle instead.
  if (ages == nullptr && pieces <= 100'000 && static_cast<double>(length) * pieces < 2e9) {
    if (const auto renewal = Renewal::of(hits, length))
      return {renewal->first_droughts(pieces), 0, {}};
  }
  constexpr double most_work = 1e10;
  afford(static_cast<double>(hits.edge_count()) * (length + 8) * std::min(pieces, 2 * length),
         2 * most_work);
  const PieceView view(hits, hit_symbol);
  FirstPassage games(view,
                     {FirstPassage::Count::misses_in_a_row, static_cast<std::uint32_t>(length)});
  const Mass running = ages && !ages->empty() ? *ages : Mass{1};
  for (std::uint32_t age = 0; age < running.size(); ++age)
    games.add(PieceView::start(), age, running[age]);
  WaitTime wait = follow(games, most_work, pieces);
  if (const double left = games.left(); ages && left > 0) {
    ages->assign(length, 0);
    games.for_each_game(
        [&](auto, std::uint32_t age, double chance) { (*ages)[age] += chance / left; });
  }
  return wait;
}

Chain hits_of_new_game(const Chain& chain, Wanted piece) {
  const PieceView view(chain, piece);
  return lumped(view, view.at_start());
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
  const Chain hits = hits_of_new_game(chain, piece);
  const PieceView view(hits, hit_symbol);
  if (length > pieces || !possible(view, length)) return {};
  return {expected_count(view, view.at_start(), length, pieces),
          wait_for_drought(hits, length, pieces).within(pieces)};
}

double chance_across(std::span<const Stretch> stretches, Wanted piece, std::uint64_t length) {
  if (length == 0) return 1;
  Mass ages;
  double struck = 0;
  for (const auto& [chain, pieces] : stretches) {
    if (pieces == 0) continue;
    struck += (1 - struck) * wait_for_drought(hits_of_new_game(*chain, piece), length, pieces,
                                              stretches.size() > 1 ? &ages : nullptr)
                                 .within(pieces);
  }
  return struck;
}

double chance_in_recordings(const Chain& chain, Wanted piece, std::uint64_t length,
                            std::span<const std::uint64_t> pieces, bool from_start) {
  const PieceView view(chain, piece);
  if (length == 0) return 1;
  const std::uint64_t longest = std::ranges::max(pieces);
  if (length > longest || !possible(view, length)) return 0;
  const WaitTime wait = wait_for_drought(
      lumped(view, from_start ? view.at_start() : view.spread(long_run(chain))), length, longest);
  double any = 0;
  for (const std::uint64_t recorded : pieces) any += (1 - any) * wait.within(recorded);
  return any;
}

}  // namespace drought
