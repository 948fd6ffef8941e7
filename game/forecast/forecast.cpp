#include "game/forecast/forecast.hpp"

#include <algorithm>

#include "randomizers/exact/solve.hpp"

namespace drought {

Forecast::Forecast(Randomizer subject) : randomizer(std::move(subject)) {
  randomizer.dealer(0);
  Solution exact = try_to_solve(randomizer);
  failure = exact.failure;
  if (exact.figures) {
    figures = std::move(*exact.figures);
    i_missing = PieceView(*randomizer.chain(), i_piece).chance_of_missing(horizon);
  } else {
    figures = figures_of(sample(randomizer, 0x123456, 4'000'000));
  }
}

const Forecast* Forecasts::find(const Randomizer& randomizer) {
  const auto found = std::ranges::find(ready_, randomizer, &Forecast::randomizer);
  if (found != ready_.end()) return &*found;
  if (std::ranges::find(wanted_, randomizer) == wanted_.end()) wanted_.push_back(randomizer);
  return nullptr;
}

bool Forecasts::poll() {
  auto done = worker_.finished();
  if (done) {
    ready_.push_back(std::move(*done));
    wanted_.pop_front();
  }
  if (!worker_.busy() && !wanted_.empty())
    worker_.start([next = wanted_.front()] { return Forecast(next); });
  return done.has_value();
}

std::optional<QueueOdds::Next> QueueOdds::update(const Queue& queue, const Forecast& forecast) {
  if (forecast.i_missing.empty()) return std::nullopt;
  const Chain& chain = *forecast.randomizer.chain();
  const Segment& segment = queue.upcoming();
  const Log<Symbol>& shown = queue.dealt();
  if (&forecast != forecast_ || segment.seed != seed_ || segment.start != start_ ||
      seen_ > shown.size()) {
    forecast_ = &forecast;
    seed_ = segment.seed;
    seen_ = start_ = segment.start;
    odds_.emplace(chain);
  }
  constexpr std::size_t most_per_frame = 10'000;
  for (const std::size_t end = std::min(shown.size(), seen_ + most_per_frame); seen_ < end;
       ++seen_) {
    odds_->see(shown[seen_]);
  }
  if (seen_ < shown.size()) return std::nullopt;
  return Next{odds_->next(), 1 - odds_->expectation(PieceView(chain, i_piece), forecast.i_missing)};
}

}  // namespace drought
