// How a session plays two games side by side. The left one is its game in the ordinary way.
#include <utility>

#include "game/session/session.hpp"
#include "randomizers/catalogue/catalogue.hpp"

namespace drought {
namespace {

/// Under the player's own seed, a bot that was ahead would show them their pieces. No segment of a
/// game has this number.
constexpr std::uint64_t rivals_part = UINT64_MAX / 2;

}  // namespace

void Session::start_beside(const Mode* bot_mode, bool count_down) {
  const auto again = [this, bot_mode, count_down] { start_beside(bot_mode, count_down); };
  bring_in_beside();
  if (must_wait_to(again) || must_wait_for(beside_preparer_, again)) return;
  leave_game();
  launch_.beside = chosen_beside();
  Setup right = launch_.next_game(profile_.settings(), bot_mode ? bot_mode : plan().mode);
  right.randomizer = *launch_.beside;
  right.sequence = {};
  if (bot_mode == nullptr) right.seed = derive_seed(right.seed, rivals_part);

  put_up(planned_game(bot_mode, launch_.bot));
  beside_ = {{right, !launch_.record_beside.empty(), Lesson::none, launch_.bot}};
  if (bot_mode != nullptr) clock_.set_speed(bot_speed);
  count_in(count_down);
}

Randomizer Session::chosen_beside() const {
  if (const auto& awaited = beside_preparer_.awaited()) return *awaited;
  if (launch_.beside) return *launch_.beside;
  const Randomizer cards = find_randomizer("bag7");
  return chosen() == cards ? find_randomizer("uniform") : cards;
}

void Session::switch_beside(const Randomizer& randomizer) {
  if (!beside_preparer_.take(randomizer)) {
    if (beside_ && beside_preparer_.awaited())
      profile_.notices().tell("Preparing " + randomizer.info().title);
    return;
  }
  launch_.beside = randomizer;
  if (beside_) switch_in(beside_->live.game(), randomizer);
}

/// Returns whether it has.
bool Session::bring_in_beside() {
  const std::optional<Randomizer> ready = beside_preparer_.arrival();
  if (ready) switch_beside(*ready);
  return ready.has_value();
}

/// Neither bot is ever in a hurry, so that the speed at which they are watched changes nothing.
Events Session::tick_both() {
  Events left = live_.tick(false);
  beside_events_ += beside_->live.tick(false);
  beside_->chart.note(live_.game(), beside_->live.game());
  return left;
}

/// A person need not wait for the bot to finish.
bool Session::played_out() {
  if (!game().over()) return false;
  return beside() == nullptr || !game().setup().bot || beside_->live.game().over();
}

void Session::finish_beside() {
  if (!beside_ || std::exchange(beside_->filed, true)) return;
  beside_->live.game().quit();
  beside_->chart.note(live_.game(), beside_->live.game());
  keeper_.keep_beside(beside_->live);
}

}  // namespace drought
