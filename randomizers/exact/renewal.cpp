#include "randomizers/exact/renewal.hpp"

#include <Eigen/Core>

#include <algorithm>
#include <bit>

#include "randomizers/exact/first_passage.hpp"
#include "randomizers/exact/lumping.hpp"

namespace drought {
namespace {

/// A wait is followed until less than this is left, so that even many of them lose nothing.
constexpr double least_left = 1e-30;

double product_of(const double* a, const double* b, std::size_t size) {
  using ChanceList = Eigen::Map<const Eigen::VectorXd>;
  return ChanceList(a, static_cast<Eigen::Index>(size))
      .dot(ChanceList(b, static_cast<Eigen::Index>(size)));
}

/// Lengths has the chances of `first` draws, and of each number after it.
struct Lengths {
  std::size_t first = 0;
  std::vector<double> chances;

  /// Drops the chances under `least` at both ends. What is kept grows only as the square root of
  /// the number of waits, so adding them up costs in proportion to their number.
  Lengths trimmed(double least) const {
    const auto matters = [=](double chance) { return chance >= least; };
    const auto begin = std::ranges::find_if(chances, matters);
    auto end = chances.end();
    while (end != begin && !matters(end[-1])) --end;
    return {first + (begin - chances.begin()), {begin, end}};
  }
};

/// Returns the distribution of the sum of two independent lengths, which is their convolution.
Lengths sum_of(const Lengths& a, const Lengths& b) {
  const std::vector<double> backwards(b.chances.rbegin(), b.chances.rend());
  const bool doubled = &a == &b;
  Lengths sum{a.first + b.first, std::vector<double>(a.chances.size() + backwards.size() - 1)};
  for (std::size_t n = 0; n < sum.chances.size(); ++n) {
    if (n % 1024 == 1023) report_progress({Activity::solving, 128.0 * backwards.size()});
    const std::size_t low = n < backwards.size() ? 0 : n + 1 - backwards.size();
    // A length that is added to itself has each product twice, apart from the one in the middle.
    const std::size_t end = doubled ? (n + 1) / 2 : std::min(n + 1, a.chances.size());
    sum.chances[n] =
        product_of(&a.chances[low], &backwards[backwards.size() - 1 + low - n], end - low);
    if (doubled)
      sum.chances[n] = 2 * sum.chances[n] + (n % 2 == 0 ? a.chances[n / 2] * a.chances[n / 2] : 0);
  }
  return sum;
}

std::optional<StateId> state_after_hits(const Chain& hits) {
  std::optional<StateId> after;
  for (StateId state = 0; state < hits.states(); ++state) {
    for (const Edge& edge : hits.edges(state)) {
      if (edge.symbol != hit_symbol) continue;
      if (after.value_or(edge.to) != edge.to) return std::nullopt;
      after = edge.to;
    }
  }
  return after;
}

}  // namespace

std::optional<Renewal> Renewal::of(const Chain& hits, std::uint64_t longest) {
  const std::optional<StateId> fresh = state_after_hits(hits);
  if (!fresh) return std::nullopt;
  const PieceView view(hits, hit_symbol);
  const auto wait_from = [&](StateId state) {
    FirstPassage games(view, {});
    games.add(state, 0, 1);
    Wait wait;
    while (wait.lengths.size() <= longest && games.left() > 0) {
      if (games.work() > 1e10) throw QuestionTooLarge();
      wait.lengths.push_back(games.advance());
    }
    wait.longer = games.left();
    return wait;
  };
  Renewal renewal;
  renewal.longest_ = longest;
  renewal.first_ = wait_from(PieceView::start());
  renewal.later_ = wait_from(*fresh);
  return renewal;
}

bool Renewal::complete() const { return std::max(first_.longer, later_.longer) < least_left; }

std::vector<double> Renewal::draws_for(std::uint32_t hits, double least) const {
  const Lengths one = Lengths{0, later_.lengths}.trimmed(least);
  Lengths all{0, {1}};
  for (auto bit = std::bit_width(hits - 1); bit-- > 0;) {
    if (all.chances.size() > 200'000 || all.first > 5'000'000) throw QuestionTooLarge();
    all = sum_of(all, all).trimmed(least);
    if (((hits - 1) >> bit & 1) != 0) all = sum_of(all, one).trimmed(least);
  }
  all = sum_of(all, Lengths{0, first_.lengths}.trimmed(least));
  all.chances.insert(all.chances.begin(), all.first, 0);
  return all.chances;
}

std::vector<double> Renewal::first_droughts(std::uint64_t draws) const {
  const std::vector<double> backwards(later_.lengths.rbegin(), later_.lengths.rend());
  // Element n is the chance that draw n is a hit, and that no drought has come before it.
  std::vector<double> hits = first_.lengths;
  hits.resize(draws + 1);
  std::vector<double> droughts(draws + 1);
  for (std::size_t n = 1; n <= draws; ++n) {
    if (n % 1024 == 0) report_progress({Activity::solving, 256.0 * backwards.size()});
    const std::size_t reach = std::min(n, backwards.size() - 1);
    hits[n] += product_of(&hits[n - reach], &backwards[backwards.size() - 1 - reach], reach);
    if (hits[n] < PieceView::least_chance) hits[n] = 0;
    if (n >= longest_)
      droughts[n] = n == longest_ ? first_.longer : hits[n - longest_] * later_.longer;
  }
  return droughts;
}

}  // namespace drought
