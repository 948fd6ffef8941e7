#pragma once

#include <span>
#include <string>

#include "game/views/canvas.hpp"

// An ordinary die, and a bag of six tiles with the same faces. A face is a number from 1 to 6.

namespace drought {

inline constexpr int sides_of_a_die = 6;

struct ToyPicture {
  bool is_bag = false;
  /// These are the faces that have come so far, in order.
  std::span<const int> faces;
  /// The words stand over the faces.
  std::string caption;
};

/// Draws the die or the bag, beside or over the latest faces that it has given. The sixes stand
/// out, and the longest wait for one is underlined.
void draw_toy(Canvas& canvas, const Rect& area, const ToyPicture& toy);

/// Returns the start and the length of the longest run with no six in it.
std::pair<std::size_t, std::size_t> longest_wait(std::span<const int> faces);

}  // namespace drought
