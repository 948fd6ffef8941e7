#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "tools/plots/frame.hpp"

namespace drought::plots {

struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
};

namespace svg_colour {
inline constexpr std::string_view ink = "#1d2433";
inline constexpr std::string_view faint = "#667085";
inline constexpr std::string_view grid = "#e4e7ec";
inline constexpr std::string_view accent = "#0072b2";
inline constexpr std::string_view warning = "#d55e00";
}  // namespace svg_colour

struct Stroke {
  std::string_view colour = svg_colour::ink;
  double width = 1;
  std::string_view dashes = "none";
};

struct Lettering {
  double size = 12;
  std::string_view colour = svg_colour::ink;
  std::string_view anchor = "start";
  bool bold = false;
  /// Turned text reads upwards.
  bool turned = false;
  /// An outline of this colour keeps the text readable over a drawing.
  std::string_view halo;
  /// Text that would be longer than this, or would leave the picture, is set in smaller letters.
  double room = std::numeric_limits<double>::infinity();
};

/// Estimates the width of text. The font is the reader's, so this allows for a wide one.
double text_width(std::string_view words, const Lettering& lettering = {});
/// Breaks text at its spaces into lines that are no wider than `room`, if its words allow.
std::vector<std::string> wrapped(std::string_view words, const Lettering& lettering, double room);

/// An SVG picture with a white ground, a title and a line about it.
class Svg {
 public:
  Svg(const Frame& frame, double height, std::string_view title, std::string_view subtitle);

  const Frame& frame() const { return frame_; }
  /// Returns a box from margin to margin, less the room on its left that an axis needs.
  Box across(double top, double height, double axis = 0) const {
    return {frame_.margin() + axis, top, frame_.width - 2 * frame_.margin() - axis, height};
  }

  /// Does the same for a chart, whose last tick reaches beyond it.
  Box chart_area(double top, double height, double axis = 58) const {
    Box area = across(top, height, axis);
    area.width -= frame_.headed ? 0 : 14;
    return area;
  }

  void rectangle(const Box& box, std::string_view fill, double opacity = 1);
  void tile(const Box& box, double radius, std::string_view fill,
            const Stroke& edge = {.width = 0});
  void polygon(const std::vector<Point>& points, std::string_view fill,
               const Stroke& edge = {.width = 0});
  void circle(Point centre, double radius, std::string_view fill);
  void line(const std::vector<Point>& points, const Stroke& stroke);
  void outline(const Box& box, const Stroke& stroke);
  /// Draws a straight line that breaks off for any text in its way, whichever is drawn first.
  void guide(Point from, Point to, const Stroke& stroke);
  /// Draws an arrow whose shaft breaks off for text, as a guide does.
  void arrow(Point from, Point to, const Stroke& stroke, double barb_length);
  /// Any text is safe here: it is escaped.
  void text(Point at, std::string_view words, Lettering lettering = {});

  /// Writes prose from margin to margin, under the level `top`. Returns the level under it.
  double prose(double top, const std::string& words, const Lettering& lettering = {});

  /// Sets the height of a picture whose size is known only once it is drawn.
  void set_height(double height) { height_ = height; }
  std::string finish() const;

 private:
  struct Guide {
    /// The guide is drawn at this position in `body_`.
    std::size_t at = 0;
    Point from;
    Point to;
    Stroke stroke;
  };

  /// Returns how wide text can be before it passes an edge of the picture.
  double room_at(Point at, const Lettering& lettering) const;
  std::string pieces_of(const Guide& guide) const;

  Frame frame_;
  double height_;
  std::string title_;
  std::string body_;
  std::vector<Guide> guides_;
  std::vector<Box> text_boxes_;
};

}  // namespace drought::plots
