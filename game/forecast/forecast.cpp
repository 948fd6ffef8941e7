#include "game/forecast/forecast.hpp"

#include <algorithm>

#include "randomizers/exact/solve.hpp"

namespace drought {

Forecast::Forecast(Randomizer subject, double steps) : randomizer(std::move(subject)) {
  randomizer.dealer(0);
  Solution exact{.failure = "too many large randomizers have been solved already"};
  within_budget(steps, [&] { exact = try_to_solve(randomizer); });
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
    states_ += done->figures.states;
    ready_.push_back(std::move(*done));
    wanted_.pop_front();
  }
  if (!worker_.busy() && !wanted_.empty()) {
    // A chain stays in memory, and a replay can bring thousands of randomizers.
    const double steps = states_ < 500'000 ? HUGE_VAL : 5e6;
    worker_.start([next = wanted_.front(), steps] { return Forecast(next, steps); });
  }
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
  constexpr std::size_t guesses_per_frame = 5000;
  for (std::size_t guesses = 0; seen_ < shown.size() && guesses < guesses_per_frame; ++seen_) {
    guesses += 1 + odds_->guesses();
    odds_->see(shown[seen_]);
  }
  if (seen_ < shown.size()) return std::nullopt;
  return Next{odds_->next(), 1 - odds_->expectation(PieceView(chain, i_piece), forecast.i_missing)};
}

}  // namespace drought
