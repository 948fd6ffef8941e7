#include "game/views/line_chart.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/views/fitting.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// A Dot has its place as a share of the chart's width.
struct Dot {
  double share;
  double value;
};

double share_at(double place, std::size_t count) {
  return count > 1 ? place / static_cast<double>(count - 1) : 0.5;
}

std::vector<Dot> dots_of(const std::vector<std::optional<double>>& values, std::size_t most) {
  std::vector<Dot> dots;
  const std::size_t groups = std::min(most, values.size());
  for (std::size_t group = 0; group < groups; ++group) {
    const std::size_t first = group * values.size() / groups;
    const std::size_t end = (group + 1) * values.size() / groups;
    double sum = 0;
    int count = 0;
    for (std::size_t i = first; i < end; ++i) {
      sum += values[i].value_or(0);
      count += values[i] ? 1 : 0;
    }
    if (count > 0) dots.push_back({share_at((first + end - 1) / 2.0, values.size()), sum / count});
  }
  return dots;
}

class LinePainter {
 public:
  LinePainter(Canvas& canvas, const Rect& area, const LineChart& chart)
      : canvas_(canvas), area_(area), chart_(chart), size_(area.h > 170 && area.w > 500 ? 14 : 12) {
    const double foot = chart.first.empty() && chart.last.empty() ? 0.8 * size_ : 1.7 * size_;
    plot_ = {area.x + 4.2 * size_, area.y + 2.2 * size_, area.w - 4.2 * size_ - 14,
             area.h - 2.2 * size_ - foot};
    for (const LineChart::Series& series : chart.series) {
      for (const Dot& dot : dots_.emplace_back(
               dots_of(series.values, static_cast<std::size_t>(std::max(plot_.w / 4, 1.0))))) {
        low_ = std::min(low_, dot.value);
        high_ = std::max(high_, dot.value);
      }
    }
    high_ = std::max(high_, low_ + 10);
  }

  void draw() {
    canvas_.card(area_, palette::card);
    draw_grid();
    std::vector<double> widths;
    widths.reserve(chart_.series.size());
    for (const LineChart::Series& series : chart_.series)
      widths.push_back(canvas_.text_width(series.label, {.size = size_, .bold = true}) + 1);
    const double squeeze = squeeze_for(widths, area_.w - 16.0 * widths.size());
    double x = area_.x + 10;
    for (std::size_t i = 0; i < dots_.size(); ++i) {
      const LineChart::Series& series = chart_.series[i];
      x += 16 + canvas_.text(x, area_.y + size_, series.label,
                             {size_, series.colour, Align::left, true, squeeze * widths[i]});
      draw_curve(dots_[i], series.colour);
    }
    draw_marks();
    const double y = area_.bottom() - 0.85 * size_;
    const double taken = canvas_.text(plot_.x, y, chart_.first,
                                      {size_ - 1, palette::faint, Align::left, false, plot_.w / 2});
    canvas_.text(plot_.right(), y, chart_.last,
                 {size_ - 1, palette::faint, Align::right, false, plot_.w - taken - 6});
  }

 private:
  double x_of(double share) const { return plot_.x + share * plot_.w; }
  double y_of(double value) const {
    return plot_.bottom() - plot_.h * (value - low_) / (high_ - low_);
  }

  void draw_grid() {
    if (std::ranges::all_of(dots_, &std::vector<Dot>::empty)) return;
    double step = round_step((high_ - low_) / std::clamp(plot_.h / 24, 1.0, 5.0));
    // A low chart must still have one line besides that of 0.
    if (step > std::max(high_, -low_)) step = round_step(std::max(high_, -low_) / 2.5);
    step = std::max(step, 1.0);
    double last_label = HUGE_VAL;
    for (auto line = static_cast<int>(std::ceil(low_ / step)); line * step <= high_; ++line) {
      const double y = y_of(line * step);
      canvas_.fill({plot_.x, y, plot_.w, 1}, palette::line.faded(line == 0 ? 1 : 0.4));
      if (last_label - y < size_ + 2) continue;
      last_label = y;
      canvas_.text(plot_.x - 5, y, chart_.tick_text(line * step),
                   {size_ - 1, palette::faint, Align::right, false, plot_.x - area_.x - 7});
    }
  }

  /// The canvas has only rectangles, so a line is a row of thin ones.
  void draw_curve(const std::vector<Dot>& dots, Colour colour) {
    for (std::size_t i = 0; i < dots.size(); ++i) {
      const double x = x_of(dots[i].share);
      const double y = y_of(dots[i].value);
      if (chart_.dotted && static_cast<double>(dots.size()) < plot_.w / 12)
        canvas_.card({x - 3, y - 3, 6, 6}, colour, 3);
      if (i == 0) continue;
      const double from_x = x_of(dots[i - 1].share);
      const double from_y = y_of(dots[i - 1].value);
      const int slices = static_cast<int>(std::ceil(x - from_x));
      const double across = (x - from_x) / slices;
      const double rise = (y - from_y) / slices;
      for (int slice = 0; slice < slices; ++slice) {
        canvas_.fill(
            {from_x + slice * across - 0.3, from_y + slice * rise + std::min(rise, 0.0) - 0.8,
             across + 0.6, std::abs(rise) + 1.6},
            colour);
      }
    }
  }

  void draw_marks() {
    constexpr double size = 16;
    std::vector<LineChart::Mark> marks = chart_.marks;
    std::ranges::sort(marks, {}, &LineChart::Mark::at);
    const auto x_at = [&](const LineChart::Mark& mark) {
      return x_of(share_at(mark.at, chart_.series.front().values.size()));
    };
    for (const LineChart::Mark& mark : marks)
      canvas_.fill({x_at(mark), plot_.y, 1, plot_.h}, mark.lit ? palette::text : palette::line);
    // The numbers keep their order, and move aside where they would cover each other.
    double x = -HUGE_VAL;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      x = std::min(std::max(x_at(marks[i]), x + size + 1),
                   plot_.right() - (size + 1) * static_cast<double>(marks.size() - 1 - i));
      const Rect badge{x - size / 2, plot_.bottom() - size, size, size};
      canvas_.card(badge, marks[i].lit ? palette::text : palette::line, size / 2);
      canvas_.text(x, badge.centre_y(), marks[i].label,
                   {11, marks[i].lit ? palette::ground : palette::text, Align::centre, true});
    }
  }

  Canvas& canvas_;
  Rect area_;
  const LineChart& chart_;
  double size_;
  Rect plot_;
  std::vector<std::vector<Dot>> dots_;
  double low_ = 0;
  double high_ = 0;
};

}  // namespace

void draw_line_chart(Canvas& canvas, const Rect& area, const LineChart& chart) {
  LinePainter(canvas, area, chart).draw();
}

std::string points_tick(double points) {
  const auto in_units = [&](double unit) { return brief_text(points / unit); };
  // Translators: This is a tick of a chart's axis, with room for one letter after the number.
  if (std::abs(points) >= 1e6) return tr_in("millions", "{number}M", in_units(1e6));
  return std::abs(points) >= 1e3 ? tr_in("thousands", "{number}k", in_units(1e3)) : in_units(1);
}

}  // namespace drought
