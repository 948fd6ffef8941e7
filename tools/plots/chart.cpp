#include "tools/plots/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::plots {
namespace {

/// Returns at most about `most` round ticks, unless the axis has its own.
std::vector<double> ticks_of(const Axis& axis, double most = 8) {
  if (!axis.ticks.empty()) return axis.ticks;
  const double low = axis.logarithmic ? std::log10(axis.low) : axis.low;
  const double high = axis.logarithmic ? std::log10(axis.high) : axis.high;
  const double step =
      axis.logarithmic ? std::ceil((high - low) / most) : round_step((high - low) / most);
  std::vector<double> ticks;
  for (auto n = std::lround(std::ceil(low / step - 1e-9)); n * step <= high + step * 1e-9; ++n) {
    ticks.push_back(axis.logarithmic ? std::pow(10, n * step) : n * step);
  }
  return ticks;
}

std::string tick_text(const Axis& axis, double value) {
  if (axis.tick_text) return axis.tick_text(value);
  return value >= 1000 ? grouped(std::llround(value)) : brief_text(value);
}

/// Writes a title above a chart. One that is much too long for a line gets two, in smaller letters.
void write_title(Svg& svg, const Box& area, std::string_view title) {
  const Frame& frame = svg.frame();
  const double left = frame.narrow() ? frame.margin() : area.x;
  const double room = frame.width - frame.margin() - left;
  const std::vector<std::string> lines = wrapped(title, {.size = 12, .bold = true}, room);
  if (lines.size() < 2) {
    svg.text({left, area.y - 14}, title, {.size = frame.narrow() ? 14.0 : 15.0, .bold = true});
    return;
  }
  svg.text({left, area.y - 23}, lines[0], {.size = 12, .bold = true});
  svg.text({left, area.y - 10}, joined(std::span(lines).subspan(1), " "),
           {.size = 12, .bold = true});
}

}  // namespace

double Axis::fraction(double value) const {
  value = std::clamp(value, low, high);
  return logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

std::string percent_tick(double share) { return with_percent_sign(brief_text(100 * share)); }

std::string short_count_tick(double count) {
  // Translators: This is so many trillions, on the axis of a chart. Keep it very short.
  if (count >= 1e12) return tr("{number}T", brief_text(count / 1e12));
  // Translators: This is so many billions, on the axis of a chart. Keep it very short.
  if (count >= 1e9) return tr("{number}G", brief_text(count / 1e9));
  // Translators: This is so many millions, on the axis of a chart. Keep it very short.
  if (count >= 1e6) return tr("{number}M", brief_text(count / 1e6));
  // Translators: This is so many thousands, on the axis of a chart. Keep it very short.
  if (count >= 1e3) return tr("{number}k", brief_text(count / 1e3));
  return brief_text(count);
}

std::vector<double> ticks_up_to(double high, double step) {
  std::vector<double> ticks;
  for (int n = 0; n * step <= high; ++n) ticks.push_back(n * step);
  return ticks;
}

Chart::Chart(Svg& svg, const Box& area, std::string_view title, Axis x, Axis y)
    : svg_(svg), area_(area), x_(std::move(x)), y_(std::move(y)) {
  const Lettering small{.size = 11, .colour = svg_colour::faint, .anchor = "middle"};
  write_title(svg, area, title);
  double widest = 0;
  for (const double tick : ticks_of(y_)) {
    const double level = at(x_.low, tick).y;
    const std::string words = tick_text(y_, tick);
    widest = std::max(widest, text_width(words, small));
    svg.guide({area.x, level}, {area.right(), level}, {svg_colour::grid});
    svg.text({area.x - 8, level + 4}, words, {small.size, small.colour, "end"});
  }
  double written_to = 0;
  for (const double tick : ticks_of(x_, std::min(8.0, area.width / 48))) {
    const Point foot = at(tick, y_.low);
    const std::string words = tick_text(x_, tick);
    const double half = text_width(words, small) / 2;
    svg.line({foot, {foot.x, foot.y + 4}}, {svg_colour::faint});
    // A tick goes without its number if that would run into the one before.
    if (foot.x - half < written_to) continue;
    svg.text({foot.x, foot.y + 18}, words, small);
    written_to = foot.x + half;
  }
  svg.line({{area.x, area.bottom()}, {area.right(), area.bottom()}}, {svg_colour::faint});
  // A long label moves towards the middle of the picture, where it has more room.
  const double width = svg.frame().width;
  const double furthest = std::max(width / 2, width - text_width(x_.label) / 2 - 1);
  svg.text({std::min(area.x + area.width / 2, furthest), area.bottom() + 38}, x_.label,
           {.anchor = "middle"});
  svg.text({std::max(11.0, area.x - 16 - widest), area.y + area.height / 2}, y_.label,
           {.anchor = "middle", .turned = true, .room = area.height + 16});
}

Point Chart::at(double x, double y) const {
  return {area_.x + x_.fraction(x) * area_.width, area_.bottom() - y_.fraction(y) * area_.height};
}

void Chart::curve(const std::vector<Point>& data, const Stroke& stroke) const {
  std::vector<Point> points(data.size());
  std::ranges::transform(data, points.begin(), [&](Point point) { return at(point.x, point.y); });
  svg_.line(points, stroke);
}

void Chart::mark(double x, std::string_view caption, int row) const {
  const Point top = at(x, y_.high);
  const bool fits = top.x + 6 + text_width(caption, {.size = 11}) <= area_.right();
  const bool leftwards = x_.fraction(x) > (fits ? 0.7 : 0.5);
  svg_.guide({top.x, top.y + 3 + 15 * row}, at(x, y_.low), {svg_colour::faint, 1, "3 4"});
  svg_.text({top.x + (leftwards ? -6 : 6), top.y + 14 + 15 * row}, caption,
            {.size = 11,
             .colour = svg_colour::faint,
             .anchor = leftwards ? "end" : "start",
             .room = (leftwards ? top.x - area_.x : svg_.frame().width - top.x) - 6});
}

}  // namespace drought::plots
