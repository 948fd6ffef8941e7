#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/views/canvas.hpp"

// These fit text to its place, since its length depends on the language.
namespace drought {

/// Text that is broken into lines, in the style that they fit.
struct Prose {
  std::vector<std::string> lines;
  TextStyle style;
  /// This is the distance from one line to the next.
  double pitch = 0;

  double height() const { return pitch * static_cast<double>(lines.size()); }
  void draw(Canvas& canvas, double x, double top) const;
};

/// Wraps text at style.max_width, with `leading` between the lines. It is set smaller and closer
/// until it fits the height. If it never does, the last line has all the rest.
Prose fit_prose(Canvas& canvas, const std::string& words, TextStyle style, double leading,
                double height);

/// Returns the most that a text may take of a row's `room`, where it has the width `own` and its
/// neighbour the width `other`. If they do not both fit, each gives way.
double share_of_row(double room, double own, double other);

/// Returns the factor, at most 1, by which these widths must shrink to fit the room together.
double squeeze_for(std::span<const double> widths, double room);

}  // namespace drought
