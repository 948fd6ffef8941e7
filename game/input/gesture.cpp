#include "game/input/gesture.hpp"

#include <algorithm>
#include <cmath>

namespace drought {
namespace {

constexpr double trail_seconds = 0.12;
constexpr double tap_reach = 0.45;
constexpr double longest_tap = 0.6;
/// A column is entered a little early, and left half a step later, so a still finger does not
/// jitter.
constexpr double column_reach = 0.75;
constexpr double shortest_flick = 1.2;
/// This is in steps a second. A finger that lowers a piece with care is well under it.
constexpr double slowest_flick = 16;
/// This replaces `slowest_flick` where touches are reported too seldom to show a finger slowing.
constexpr double slowest_stride = 6;

std::optional<Gesture> flick_between(GestureReader::Touch from, GestureReader::Touch to,
                                     double least_speed) {
  const double down = to.y - from.y;
  if (std::abs(down) < std::max({shortest_flick, std::abs(to.x - from.x),
                                 least_speed * (to.seconds - from.seconds)}))
    return std::nullopt;
  return down > 0 ? Gesture::flick_down : Gesture::flick_up;
}

}  // namespace

std::vector<Gesture> GestureReader::move(Touch to) {
  const Touch from = trail_.back();
  trail_.push_back(to);
  if (to.x != from.x || to.y != from.y) stride_ = {from, to};
  while (trail_[1].seconds < to.seconds - trail_seconds) trail_.pop_front();
  strayed_ = strayed_ || std::hypot(to.x - landing_.x, to.y - landing_.y) > tap_reach;

  // No finger moves in a straight line: a drop must not shift the piece, nor a shift lower it.
  const Touch& lately = trail_[trail_.size() - std::min<std::size_t>(trail_.size(), 4)];
  if (std::abs(to.y - lately.y) > std::abs(to.x - lately.x) ||
      std::abs(to.y - from.y) > 2 * std::abs(to.x - from.x)) {
    anchor_.x += to.x - from.x;
  } else {
    anchor_.y += to.y - from.y;
  }
  std::vector<Gesture> steps;
  for (; to.x - anchor_.x >= column_reach; ++anchor_.x) steps.push_back(Gesture::right);
  for (; anchor_.x - to.x >= column_reach; --anchor_.x) steps.push_back(Gesture::left);
  for (; to.y - anchor_.y >= 1; ++anchor_.y) steps.push_back(Gesture::down);
  anchor_.y = std::min(anchor_.y, to.y);
  return steps;
}

std::optional<Gesture> GestureReader::lift() const {
  const Touch& last = trail_.back();
  if (!strayed_)
    return last.seconds - landing_.seconds < longest_tap ? std::optional(Gesture::tap)
                                                         : std::nullopt;
  // A finger may rest before it flicks, so any stretch up to the lift will do.
  for (const Touch& from : trail_) {
    if (const auto flick = flick_between(from, last, slowest_flick)) return flick;
  }
  const auto& [from, to] = stride_;
  const bool lifted_in_stride = last.seconds - to.seconds < 1.5 * (to.seconds - from.seconds);
  return lifted_in_stride ? flick_between(from, to, slowest_stride) : std::nullopt;
}

}  // namespace drought
