#include "game/forecast/small_charts.hpp"

#include <algorithm>

#include "game/match/playable.hpp"
#include "game/platform/perform.hpp"

namespace drought {
namespace {

SmallCharts::Shares distances_of(const Figures& holes) {
  SmallCharts::Shares shares(Well::width);
  for (int from = 0; from < Well::width; ++from) {
    for (int to = 0; to < Well::width; ++to) shares[std::abs(to - from)] += holes.pairs[from][to];
  }
  return shares;
}

SmallCharts::Shares shares_of(const Randomizer& randomizer) {
  constexpr std::size_t last = 30;
  // At this size a sample looks the same as the exact figures, so no time is spent on solving.
  constexpr double steps = 2e6;
  const Figures figures = platform::perform(work::Foresee{randomizer, steps, false}).figures;
  if (deals_holes(randomizer)) return distances_of(figures);
  const DroughtFigures& droughts = figures.pooled;
  SmallCharts::Shares shares(last + 1, droughts.at_least(last));
  for (std::size_t length = 0; length < last; ++length) shares[length] = droughts.share(length);
  return shares;
}

}  // namespace

SmallCharts::Shares SmallCharts::find(const Randomizer& randomizer) {
  for (const auto& [known, shares] : ready_) {
    if (known == randomizer) return shares;
  }
  if (std::ranges::count(wanted_, randomizer) == 0) wanted_.push_back(randomizer);
  return {};
}

bool SmallCharts::poll() {
  std::optional<Shares> done;
  try {
    done = worker_.finished();
  } catch (const std::exception&) {
    done.emplace();  // The player is told why if they choose it.
  }
  if (done) {
    ready_.emplace_back(wanted_.front(), std::move(*done));
    wanted_.pop_front();
  }
  if (!worker_.busy() && busy()) {
    // A script can take seconds, so the others go first.
    std::ranges::stable_sort(wanted_, {}, &Randomizer::scripted);
    worker_.start([next = wanted_.front()] { return shares_of(next); });
  }
  return done.has_value();
}

void SmallCharts::stop() {
  worker_.cancel();
  wanted_.clear();
}

}  // namespace drought
