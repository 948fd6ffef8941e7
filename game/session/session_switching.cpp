// How a session changes its randomizer.
#include <fmt/format.h>

#include <utility>

#include "game/platform/perform.hpp"
#include "game/session/session.hpp"
#include "randomizers/catalogue/catalogue.hpp"

namespace drought {

const Randomizer& Session::chosen() const {
  if (const auto& awaited = preparer_.awaited()) return *awaited;
  if (last_chosen_) return *last_chosen_;
  const Queue& queue = live_.game().queue();
  const std::optional<Randomizer>& dealing =
      (queue.upcoming().failure ? queue.segments()[queue.segments().size() - 2] : queue.upcoming())
          .randomizer;
  return dealing && phase_ != Phase::menu ? *dealing : plan().randomizer;
}

const char* Session::why_no_switch() const {
  if (viewer_) return "A replay keeps its randomizers, unless you take it over";
  if (lesson() == Lesson::tour) return "The tour chooses the randomizer";
  if (lesson() == Lesson::blind) return "The randomizer is a secret until you have guessed";
  const Setup& setup = live_.game().setup();
  const bool competing = offer_ || (setup.rival && !setup.practice && !filed_);
  return competing ? "A challenge keeps the pieces that it was set with" : nullptr;
}

void Session::remember_randomizer(const Randomizer& randomizer) {
  const std::string key = profile_.collection().key_of(randomizer);
  if (key.empty()) {
    unsaved_choice_ = randomizer;
    return;
  }
  const bool usual = randomizer == find_randomizer(plan().rules->default_randomizer);
  unsaved_choice_.reset();
  profile_.remember([&](Choices& choices) { choices.randomizer = usual ? "" : key; });
}

void Session::choose(const Randomizer& randomizer) {
  if (!why_no_switch() && !bot_is_on()) remember_randomizer(randomizer);
  switch_to(randomizer);
}

void Session::switch_to(const Randomizer& randomizer) {
  recalled_.clear();
  if (const char* why = why_no_switch()) {
    profile_.notices().tell(why);
    return;
  }
  if (!preparer_.take(randomizer)) return;
  if (!bot_is_on() || beside_ || game().over())
    change_plan([&](Setup& setup) { setup.randomizer = randomizer; });
  if (phase_ == Phase::menu) return;
  last_chosen_ = randomizer;
  switch_in(game(), randomizer);
}

void Session::switch_in(Game& game, const Randomizer& randomizer) {
  Notices& notices = profile_.notices();
  const std::string& title = randomizer.info().title;
  if (game.over()) {
    notices.tell("Next game: " + title);
  } else if (!game.has_room_for(randomizer)) {
    notices.tell("This game's replay has no room for another large randomizer. Next game: " +
                 title);
  } else {
    game.drop_plans();
    game.switch_to(randomizer);
    const std::string& what = randomizer.info().description;
    notices.tell(title + (what.empty() ? " deals after the queue" : ": " + shortened(what, 80)));
  }
}

/// Returns whether there was one to tell of.
bool Session::tell_of_failure(const Game& game, std::shared_ptr<const std::string>& told) {
  const Log<Segment>& segments = game.queue().segments();
  const std::shared_ptr<const std::string>& failure = segments.back().failure;
  if (!failure || std::exchange(told, failure) == failure) return false;
  profile_.notices().withdraw(*failure);
  profile_.warn(fmt::format("{}. The {} deals in its place", *failure, segments.back().title()));
  return true;
}

/// Returns whether the file of the chosen randomizer has changed.
bool Session::follow_file(double seconds) {
  // A page has no files of the player's to read again; its script hands them in afresh.
  if (why_no_switch() || profile_.host().download) return false;
  const Randomizer old = chosen();
  const std::filesystem::path file = profile_.collection().file_of(old);
  try {
    const std::optional<Randomizer> now = reloader_.advance(seconds, file);
    if (!now || *now == old) return false;
    profile_.collection().add(*now, file);
    profile_.notices().withdraw(printable(file.filename().string()));
    switch_to(*now);
    if (chosen() == *now)
      profile_.notices().tell("Reloaded " + printable(file.filename().string()));
  } catch (const BadInput& error) {
    profile_.notices().withdraw(printable(file.filename().string()));
    profile_.warn(printable(error.what()) + ". Nothing has changed");
  }
  return true;
}

/// Returns whether it has.
bool Session::bring_in_awaited() {
  if (!recalled_.empty() && !profile_.collection().reading()) {
    const auto found = profile_.collection().with_keys({std::exchange(recalled_, {})});
    if (!found.empty() && phase_ == Phase::menu && !offer_) {
      switch_to(found.front());
      return true;
    }
  }
  const std::optional<Randomizer> ready = preparer_.arrival();
  if (const auto& awaited = preparer_.awaited(); awaited && phase_ != Phase::menu && !viewer_) {
    const bool now = !game().over() && game().has_room_for(*awaited);
    profile_.notices().tell("Preparing " + awaited->info().title +
                            (now ? "" : " for the next game"));
  }
  if (!ready) return false;
  if (why_no_switch()) {
    launch_.setup.randomizer = *ready;
  } else {
    switch_to(*ready);
  }
  return true;
}

/// If the chosen randomizer is not ready, a game begins only after an errand.
bool Session::must_wait_to(const Errand::Then& begin) {
  bring_in_awaited();
  return must_wait_for(preparer_, begin);
}

bool Session::must_wait_for(const Preparer& preparer, const Errand::Then& begin) {
  const std::optional<Randomizer>& awaited = preparer.awaited();
  if (!awaited) return false;
  pause();
  errand_.start("Preparing " + awaited->info().title, [randomizer = *awaited, begin] {
    platform::prepare(randomizer);
    return begin;
  });
  return true;
}

}  // namespace drought
