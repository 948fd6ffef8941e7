// How a session changes its randomizer.
#include <utility>

#include "game/platform/perform.hpp"
#include "game/session/session.hpp"

namespace drought {

void Session::switch_to(const Randomizer& randomizer) {
  Notices& notices = profile_.notices();
  if (viewer_) {
    notices.tell("A replay keeps the randomizers it was played with");
    return;
  }
  preparing_.cancel();
  awaited_.reset();
  constexpr double steps_in_a_frame = 3e6;
  if (!within_budget(steps_in_a_frame, [&] { randomizer.dealer(0); })) {
    awaited_ = randomizer;
    preparing_.start([randomizer] {
      platform::prepare(randomizer);
      return true;
    });
    return;
  }
  change_plan([&](Setup& setup) { setup.randomizer = randomizer; });
  if (phase_ == Phase::menu) return;
  const std::string& title = randomizer.info().title;
  if (game().over()) {
    notices.tell("Next game: " + title);
  } else if (!game().has_room_for(randomizer)) {
    notices.tell("This game's replay has no room for another large randomizer. Next game: " +
                 title);
  } else {
    game().switch_to(randomizer);
    notices.tell(title + " deals from the first unseen piece");
  }
}

/// Returns whether it has.
bool Session::bring_in_awaited() {
  try {
    preparing_.finished();
  } catch (const std::exception& error) {
    profile_.warn("Could not prepare that randomizer: " + cause_of(error));
    awaited_.reset();
  }
  if (!awaited_ || !awaited_->ready()) return false;
  const Randomizer ready = *std::exchange(awaited_, std::nullopt);
  if (viewer_) {
    launch_.setup.randomizer = ready;
  } else {
    switch_to(ready);
  }
  return true;
}

/// If the chosen randomizer is not ready, a game begins only after an errand.
bool Session::must_wait_to(const Errand::Then& begin) {
  bring_in_awaited();
  if (!awaited_) return false;
  pause();
  errand_.start("Preparing " + awaited_->info().title, [randomizer = *awaited_, begin] {
    platform::prepare(randomizer);
    return begin;
  });
  return true;
}

}  // namespace drought
