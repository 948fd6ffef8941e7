#pragma once

#include <span>

#include "game/views/canvas.hpp"

// These functions draw the pictures on the menus' pages.
namespace drought {

/// A stretch of a game, by the positions of its pieces.
struct Span {
  std::uint64_t start = 0;
  std::uint64_t length = 0;
};

/// Returns the index of the span that is nearest to a position. There must be at least one.
std::size_t nearest(std::span<const Span> spans, double position);

/// Draws a game from left to right, with its droughts standing on it, and a line at each switch.
void draw_droughts(Canvas& canvas, const Rect& area, std::uint64_t pieces,
                   std::span<const Span> droughts, std::size_t chosen,
                   std::span<const std::uint64_t> switches);

/// Draws pieces in order, as lettered blocks. Those at the marked positions stand out, with their
/// numbers.
void draw_sequence(Canvas& canvas, const Rect& area, std::span<const Symbol> pieces,
                   std::span<const std::size_t> marked);

/// Draws a bar for each length of drought. `top` is the count that fills the height.
void draw_waits(Canvas& canvas, const Rect& area, const std::string& title, const Tally& tally,
                double top);

}  // namespace drought
