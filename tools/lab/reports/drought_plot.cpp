#include "tools/lab/reports/drought_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"
#include "tools/lab/output/chart.hpp"

namespace drought::lab {
namespace {

constexpr std::size_t legend_columns = 6;
constexpr const char* drought_label = "Drought: pieces between two of a kind";

std::size_t longest_commoner_than(const std::vector<NamedFigures>& all, double share,
                                  std::size_t cap) {
  std::size_t length = classic_drought + 2;
  for (const NamedFigures& one : all) {
    while (length < cap && one.figures.pooled.at_least(length) > share) ++length;
  }
  return length;
}

void draw_distributions(Svg& svg, const Box& area, const std::vector<NamedFigures>& all) {
  const std::size_t longest = longest_commoner_than(all, 0.01, 60);
  double top = 0.01;
  for (const NamedFigures& one : all) {
    for (const double share : one.figures.pooled.shares) top = std::max(top, share);
  }
  const Chart chart(svg, area, "How long droughts last", {drought_label, 0, double(longest)},
                    {"Share of droughts", 0, top * 1.1, false, percent_tick});
  chart.mark(classic_drought, fmt::format("{}: a classic drought", classic_drought));
  for (std::size_t n = 0; n < all.size(); ++n) {
    std::vector<Point> points;
    for (std::size_t length = 0; length <= longest; ++length) {
      points.push_back({double(length), all[n].figures.pooled.share(length)});
    }
    chart.curve(points, series_stroke(n));
  }
}

void draw_tails(Svg& svg, const Box& area, const std::vector<NamedFigures>& all) {
  constexpr double rarest = 1e-6;
  const std::size_t longest = longest_commoner_than(all, rarest, 120) + 2;
  const Chart chart(svg, area, "How rare the long ones are", {drought_label, 0, double(longest)},
                    {"Droughts at least this long", rarest, 1, true,
                     [](double share) { return share > 0.5 ? "all" : one_in(share); }});
  for (std::size_t n = 0; n < all.size(); ++n) {
    std::vector<Point> points;
    for (std::size_t length = 0; length <= longest; ++length) {
      points.push_back({double(length), all[n].figures.pooled.at_least(length)});
      if (points.back().y < rarest) break;
    }
    chart.curve(points, series_stroke(n));
  }
}

struct Dot {
  Point at;
  std::string label;
  std::string_view colour;
};

/// Labels that would overlap move down, on a thread back to their dot.
void draw_dots(Svg& svg, std::vector<Dot> dots) {
  std::ranges::stable_sort(dots, {}, [](const Dot& dot) { return dot.at.y; });
  std::vector<Box> taken;
  for (const Dot& dot : dots) {
    Box label{dot.at.x + 14, dot.at.y + 4, 6.5 * characters(dot.label), 13};
    while (std::ranges::any_of(taken, [&](const Box& other) {
      return label.x < other.right() && other.x < label.right() && std::abs(label.y - other.y) < 13;
    })) {
      ++label.y;
    }
    taken.push_back(label);
    svg.line({dot.at, {label.x - 2, label.y - 4}}, {svg_colour::faint, 0.5});
    svg.circle(dot.at, 4.5, dot.colour);
    svg.text({label.x, label.y}, dot.label, {.size = 11});
  }
}

void draw_frontier(Svg& svg, const Box& area, const std::vector<NamedFigures>& solved,
                   const std::vector<NamedFigures>& shown) {
  const int least = tetrominoes.size() - 1;
  constexpr int beyond = 27;
  constexpr int unbounded = 30;
  const Chart chart(svg, area, "Fairness against surprise",
                    {"Longest possible drought",
                     least - 1.0,
                     unbounded + 4,
                     false,
                     [](double x) {
                       if (x == unbounded) return std::string("unbounded");
                       return fmt::format("{:g}{}", x, x == beyond ? "+" : "");
                     },
                     {6, 8, 10, 12, 14, 16, 18, 20, 22, 24, beyond, unbounded}},
                    {"Entropy, bits a piece", 0, 3});
  std::vector<Point> limit;
  for (int cap = least; cap <= max_drought_cap; ++cap) {
    limit.push_back({double(cap), entropy_limit(tetrominoes.size(), cap)});
  }
  chart.curve(limit, {svg_colour::ink, 2});
  chart.curve({limit.back(), {unbounded, std::log2(tetrominoes.size())}},
              {svg_colour::faint, 1, "2 5"});
  svg.text(chart.at(least - 0.6, 2.72),
           "The limit that 'optimal' traces:", {11, svg_colour::faint});
  svg.text(chart.at(least - 0.6, 2.58), "nothing can lie above it", {11, svg_colour::faint});

  std::vector<Dot> dots;
  for (const auto& [name, figures] : solved) {
    if (!figures.entropy_bits) continue;
    const auto& max = figures.pooled.max;
    const double x = max ? std::min<double>(*max, beyond) : unbounded;
    const auto series = std::ranges::find(shown, name, &NamedFigures::name) - shown.begin();
    dots.push_back(
        {chart.at(x, *figures.entropy_bits), shortened(name, 18), series_stroke(series).colour});
  }
  draw_dots(svg, dots);
}

}  // namespace

std::string drought_plot(const std::vector<NamedFigures>& shown,
                         const std::vector<NamedFigures>& solved, std::string_view method) {
  const std::size_t legend_rows = (shown.size() + legend_columns - 1) / legend_columns;
  const double top = 134 + 20.0 * legend_rows;
  Svg svg(1040, top + (solved.empty() ? 340 : 760), "How long can a piece keep you waiting?",
          method);
  for (std::size_t n = 0; n < shown.size(); ++n) {
    const std::size_t row = n / legend_columns;
    const Point at{32 + 164.0 * (n % legend_columns), 92 + 20.0 * row};
    svg.line({at, {at.x + 26, at.y}}, series_stroke(n));
    svg.text({at.x + 34, at.y + 4}, shortened(shown[n].name, 18));
  }
  draw_distributions(svg, {90, top, 390, 280}, shown);
  draw_tails(svg, {618, top, 390, 280}, shown);
  if (!solved.empty()) draw_frontier(svg, {90, top + 380, 918, 320}, solved, shown);
  return svg.finish();
}

}  // namespace drought::lab
