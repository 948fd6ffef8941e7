// How a session goes back: the same pieces again, undo, and taking over a replay.
#include "game/match/practice.hpp"
#include "game/session/session.hpp"
#include "game/profile/stored_replays.hpp"

namespace drought {

void Session::repeat() {
  play(same_pieces(live_.game()), true);
  repeating_ = true;
}

std::int64_t Session::place_to_undo_to() const {
  const Playfield& field = live_.game().field();
  return field.locked - (field.hold_used && field.active && !filed_ ? 0 : 1);
}

void Session::undo() {
  if (!can_undo()) return;
  live_.take_back(place_to_undo_to(), profile_.settings().handling);
  filed_ = false;
  standing_ = std::make_shared<std::optional<Standing>>();
  last_chosen_.reset();
  events_ = {};
  enter_play();
}

std::int64_t Session::place_to_take_over() {
  const Playfield& field = game().field();
  const bool ended = field.ending != Ending::none && field.ending != Ending::quit;
  return std::max<std::int64_t>(0, field.locked - (ended ? 1 : 0));
}

void Session::take_over(const std::optional<Randomizer>& other) {
  // Only its end shows all the pieces that are to come.
  const auto whole = std::make_shared<Playback>(viewer_->replay());
  errand_.start("Taking over",
                [this, whole, other, placed = place_to_take_over()]() -> Errand::Then {
                  play_through(*whole);
                  return [this, whole, other, placed] {
                    LiveGame taken(*whole, std::make_shared<SaveSlot>());
                    taken.take_back(placed, profile_.settings().handling);
                    resume(std::move(taken));
                    enter_play();
                    if (other) switch_to(*other);
                  };
                });
}

}  // namespace drought
