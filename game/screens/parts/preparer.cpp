#include "game/screens/parts/preparer.hpp"

#include <utility>

#include "game/platform/perform.hpp"

namespace drought {

bool Preparer::take(const Randomizer& randomizer) {
  building_.cancel();
  awaited_.reset();
  constexpr double steps_in_a_frame = 3e6;
  try {
    within_budget(steps_in_a_frame, [&] { randomizer.dealer(0); });
  } catch (const BadInput& error) {
    profile_.warn(printable(error.what()));
    return false;
  }
  if (randomizer.ready()) return true;
  awaited_ = randomizer;
  building_.start([randomizer] {
    platform::prepare(randomizer);
    return true;
  });
  return false;
}

std::optional<Randomizer> Preparer::arrival() {
  try {
    building_.finished();
  } catch (const std::exception& error) {
    profile_.warn("Could not prepare that randomizer: " + cause_of(error));
    awaited_.reset();
  }
  return awaited_ && awaited_->ready() ? std::exchange(awaited_, std::nullopt) : std::nullopt;
}

}  // namespace drought
