#include "game/forecast/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "game/platform/perform.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

Forecast::Forecast(const work::Foresee& job)
    : Outlook(platform::perform(job)), randomizer(job.randomizer) {
  randomizer.adopt(std::exchange(tables, {}));
}

const Forecast* Forecasts::find(const Randomizer& randomizer) {
  if (randomizer.watches_well()) return nullptr;
  const auto found = std::ranges::find_if(ready_, [&](const Forecast& one) {
    return one.randomizer == randomizer && (one.failure.empty() || one.worded_in == &language());
  });
  if (found != ready_.end()) return &*found;
  if (std::ranges::count(wanted_, randomizer) + std::ranges::count(failed_, randomizer) == 0)
    wanted_.push_back(randomizer);
  return nullptr;
}

void Forecasts::put_first(const Randomizer& randomizer) {
  find(randomizer);
  const auto place = std::ranges::find(wanted_, randomizer);
  if (place == wanted_.end() || place == wanted_.begin()) return;
  worker_.cancel();
  wanted_.erase(place);
  wanted_.front() = randomizer;
}

bool Forecasts::poll() {
  std::optional<Forecast> done;
  try {
    done = worker_.finished();
  } catch (const std::exception& error) {
    failed_.push_back(wanted_.front());
    wanted_.pop_front();
    // A script's own error already names its file and line.
    if (failed_.back().scripted() && dynamic_cast<const BadInput*>(&error) != nullptr) throw;
    throw std::runtime_error(tr("No forecast for {randomizer}: {reason}",
                                tr_asset(failed_.back().info().title), cause_of(error)));
  }
  if (done) {
    states_ += done->figures.states;
    ready_.push_back(std::move(*done));
    wanted_.pop_front();
  }
  if (!worker_.busy() && !wanted_.empty()) {
    // A chain stays in memory, and a replay can bring thousands of randomizers.
    const double steps = states_ < 500'000 ? HUGE_VAL : 5e6;
    worker_.start([next = wanted_.front(), steps] { return Forecast({next, steps}); });
  }
  return done.has_value();
}

std::optional<QueueOdds::Next> QueueOdds::update(const Queue& queue, const Forecast& forecast) {
  if (forecast.i_missing.empty()) return std::nullopt;
  const Chain& chain = *forecast.chain;
  const Segment& segment = queue.upcoming();
  const Log<Symbol>& shown = queue.dealt();
  if (&forecast != forecast_ || segment.seed != seed_ || segment.start != start_ ||
      seen_ > shown.size()) {
    forecast_ = &forecast;
    seed_ = segment.seed;
    seen_ = start_ = segment.start;
    odds_.emplace(chain);
    view_.emplace(chain, i_piece);
  }
  constexpr std::size_t guesses_per_frame = 5000;
  for (std::size_t guesses = 0; seen_ < shown.size() && guesses < guesses_per_frame; ++seen_) {
    guesses += 1 + odds_->guesses();
    odds_->see(shown[seen_]);
  }
  if (seen_ < shown.size()) return std::nullopt;
  return Next{odds_->next(), 1 - odds_->expectation(*view_, forecast.i_missing)};
}

}  // namespace drought
