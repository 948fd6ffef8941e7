#include "game/screens/parts/live_switch.hpp"

#include <fmt/format.h>

#include "game/platform/perform.hpp"
#include "game/profile/shelves.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

bool try_to_prepare(const Randomizer& randomizer, Profile& profile) {
  constexpr double steps_in_a_frame = 1e7;  // This is enough for the 7-bag, which needs 8.3e6.
  try {
    within_budget(steps_in_a_frame, [&] { randomizer.prepare(); });
    return true;
  } catch (const BadInput& error) {
    profile.warn(printable(error.what()), randomizer.name());
    return false;
  }
}

void LiveSwitch::request(Game& game, const Randomizer& randomizer) {
  if (!try_to_prepare(randomizer, profile_)) return;
  building_.cancel();
  requested_ = randomizer;
  switched_in_ = false;
  if (randomizer.ready()) {
    switch_in(game);
    return;
  }
  building_.start([randomizer] {
    platform::prepare(randomizer);
    return true;
  });
}

void LiveSwitch::switch_in(Game& game) {
  Notices& notices = profile_.notices();
  const std::string title = tr_asset(requested_->info().title);
  if (game.over()) {
    notices.tell(tr("Next game: {randomizer}", title));
  } else if (!game.has_room_for(*requested_)) {
    notices.tell(
        tr("This game's replay has no room for another large randomizer. Next game: {randomizer}",
           title));
  } else {
    switched_in_ = true;
    game.leave_plan();
    game.switch_to(*requested_);
    const std::string about = sentence_about(*requested_);
    const std::string plain =
        for_holes_ ? tr("{randomizer} places the holes in the rows to come", title)
                   : tr("{randomizer} deals after the pieces that you can see", title);
    notices.tell(about.empty() ? plain : fmt::format("{}: {}", title, shortened(about, 80)));
  }
}

bool LiveSwitch::advance(Game& game) {
  const bool was_preparing = preparing();
  try {
    if (building_.finished()) switch_in(game);
  } catch (const std::exception& error) {
    profile_.warn(tr("Could not prepare that randomizer: {error}", cause_of(error)));
    requested_.reset();
  }
  if (preparing())
    profile_.notices().tell(tr("Preparing {randomizer}", tr_asset(requested_->info().title)));

  const Log<Segment>& segments = queue_of(game).segments();
  const std::shared_ptr<const std::string>& failure = segments.back().failure;
  if (!failure || std::exchange(failure_told_, segments.size()) == segments.size())
    return was_preparing != preparing();
  const std::string title = segments.back().title();
  const std::string outcome = for_holes_ ? tr("The holes have switched to {randomizer}.", title)
                                         : tr("The {randomizer} deals in its place.", title);
  profile_.warn(with_full_stop(*failure) + " " + outcome, segments[segments.size() - 2].name());
  return true;
}

Randomizer LiveSwitch::chosen(const Game& game) const {
  if (requested_) return *requested_;
  const Queue& queue = queue_of(game);
  // A script that has failed is still the player's choice, so that mending it brings it back.
  const Segment& dealing =
      queue.upcoming().failure ? queue.segments()[queue.segments().size() - 2] : queue.upcoming();
  return dealing.randomizer.value_or(game.setup().randomizer);
}

}  // namespace drought
