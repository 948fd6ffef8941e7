#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/plots/board_map.hpp"
#include "tools/plots/captions.hpp"
#include "tools/plots/chart.hpp"
#include "tools/plots/length_bins.hpp"
#include "tools/plots/series.hpp"

namespace drought::plots {
namespace {

constexpr double caption_step = 17;
constexpr Lettering caption_lettering{12, svg_colour::faint};

void draw_bars(Svg& svg, const Chart& chart, const LengthBins& bins, const race::Summary& summary,
               std::string_view colour, double opacity) {
  const std::vector<double> shares = bins.shares(summary);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const Point top = chart.at(bins.first(bin) - 0.5 + 0.06 * bins.width(), shares[bin]);
    const Point foot = chart.at(bins.first(bin) - 0.5 + 0.94 * bins.width(), 0);
    svg.rectangle({top.x, top.y, foot.x - top.x, foot.y - top.y}, colour, opacity);
  }
}

std::string mean_text(const race::Summary& summary) {
  return tr("mean {rounds}", decimal(summary.mean_rounds->value, 1));
}

std::string late_end_text(const race::Summary& summary) {
  return tr("99 % end by {round}", summary.rounds_quantile(0.99));
}

std::string draws_text(const Estimate& rate) {
  return tr_in("games that nobody wins", "draws {share}", percent(rate.value, 1));
}

void mark_lengths(const Chart& chart, const race::Summary& summary) {
  const double mean = summary.mean_rounds->value;
  const std::uint64_t median = summary.rounds_quantile(0.5);
  chart.mark(median, tr("median {rounds}", median));
  chart.mark(mean, mean_text(summary), 1);
  chart.mark(summary.rounds_quantile(0.99), late_end_text(summary), 2);
}

void draw_lengths(Svg& svg, std::span<const api::RaceAnalysis> analyses, const Box& area) {
  const LengthBins bins(analyses, static_cast<int>(std::min(150.0, area.width / 5)));
  if (bins.size() == 0) {
    svg.prose(area.y, tr("Every game is a draw, so there are no lengths to show."), {.size = 15});
    return;
  }
  double most = 0;
  for (const api::RaceAnalysis& analysis : analyses)
    most = std::max(most, std::ranges::max(bins.shares(analysis.summary)));
  const bool draws = std::ranges::any_of(analyses, [](const api::RaceAnalysis& analysis) {
    return analysis.summary.draw_rate.value > 0;
  });
  Axis rounds{tr("Rounds"), bins.first(0) - 0.5, bins.first(bins.size()) - 0.5};
  if (bins.width() == 1 && bins.size() <= 12) {
    for (std::size_t bin = 0; bin < bins.size(); ++bin) rounds.ticks.push_back(bins.first(bin));
  }
  // One board's bars leave room above them for the marks' captions.
  const Chart chart(
      svg, area, draws ? tr("How long a game lasts, if someone wins") : tr("How long a game lasts"),
      rounds,
      {bins.width() == 1 ? tr("Share of games")
                         : tr_n("Share of games, by {count} round",
                                "Share of games, by {count} rounds", bins.width()),
       0, most * (analyses.size() == 1 ? 1.25 : 1.05), false, percent_tick});
  if (analyses.size() == 1) {
    draw_bars(svg, chart, bins, analyses[0].summary, svg_colour::accent, 0.85);
    mark_lengths(chart, analyses[0].summary);
    return;
  }
  // More than two sets of bars would hide each other.
  for (std::size_t i = 0; i < analyses.size() && analyses.size() == 2; ++i)
    draw_bars(svg, chart, bins, analyses[i].summary, nth_stroke(i).colour, 0.3);
  for (std::size_t i = 0; i < analyses.size(); ++i) {
    const std::vector<double> shares = bins.shares(analyses[i].summary);
    std::vector<Point> points(bins.size());
    for (std::size_t bin = 0; bin < bins.size(); ++bin)
      points[bin] = {bins.first(bin) + (bins.width() - 1) / 2.0, shares[bin]};
    chart.curve(points, nth_stroke(i));
  }
}

/// Writes text in lines of a width, under the level of `at`. Returns the level of the last line.
double write_wrapped(Svg& svg, Point at, const std::string& text, double width,
                     const Lettering& lettering = {}) {
  for (const std::string& line : wrapped(text, lettering, width))
    svg.text({at.x, at.y += caption_step}, line, lettering);
  return at.y;
}

std::string legend_figures(const race::Summary& summary) {
  const std::string lengths =
      summary.mean_rounds ? mean_text(summary) + ", " + late_end_text(summary) : tr("no wins");
  return summary.draw_rate.value > 0 ? lengths + ", " + draws_text(summary.draw_rate) : lengths;
}

/// Returns the level under the legend.
double draw_legend(Svg& svg, std::span<const api::RaceAnalysis> analyses, double y) {
  constexpr Lettering method_lettering{11, svg_colour::faint, "end"};
  const Box room = svg.across(0, 0, svg.frame().narrow() ? 0 : 58);
  double indent = 0;
  double widest = 0;
  for (const api::RaceAnalysis& one : analyses) {
    indent = std::max(indent, 44 + text_width(board_label(one), {.bold = true}));
    widest = std::max(widest, text_width(legend_figures(one.summary)));
  }
  const bool in_two_lines = indent + widest > room.width;
  if (in_two_lines) indent = 32;
  for (std::size_t i = 0; i < analyses.size(); ++i) {
    const double level = y + caption_step;
    svg.line({{room.x, level - 4}, {room.x + 24, level - 4}}, nth_stroke(i));
    svg.text({room.x + 32, level}, board_label(analyses[i]), {.bold = true});
    y = write_wrapped(svg, {room.x + indent, in_two_lines ? level : y},
                      legend_figures(analyses[i].summary), room.width - indent);
    if (!svg.frame().headed) continue;
    const std::string method = method_text(analyses[i]);
    if (indent + widest + text_width(method, method_lettering) > room.width) y += caption_step;
    svg.text({room.right(), y}, method, method_lettering);
  }
  return y + caption_step;
}

/// Begins a picture with the lengths of the games, and sets `level` to where they end.
Svg with_lengths(std::span<const api::RaceAnalysis> analyses, const Frame& frame, double& level) {
  const bool several = analyses.size() > 1;
  Svg svg(frame, 0, race_title(analyses), several ? "" : method_text(analyses[0]));
  level = several ? draw_legend(svg, analyses, std::max(0.0, frame.top() - 25)) : frame.top();
  const Box area = svg.chart_area(level + 32, frame.narrow() ? 200 : 270);
  draw_lengths(svg, analyses, area);
  level = area.bottom() + 48;
  return svg;
}

/// Says what a game is like without a square that matters.
std::string what_if_caption(const api::RaceAnalysis& analysis, const race::WhatIf& one) {
  std::vector<std::string> outcome;
  if (one.obstacle != race::WhatIf::Obstacle::none) {
    outcome.push_back(race::obstacle_text(one.obstacle));
  } else {
    if (one.change)
      outcome.push_back(
          tr("{change} rounds", with_decimal_mark(fmt::format("{:+.2f}", one.change->value))));
    if (analysis.summary.draw_rate.value > 0) outcome.push_back(draws_text(one.without.draw_rate));
  }
  // Translators: An example is "Without 87 (arrow to 24): -7.10 rounds".
  return tr("Without {square} ({effect}): {outcome}", std::to_string(one.square),
            analysis.race.board.effect_text(one.square), joined(outcome));
}

/// Returns the captions that stand above one board.
std::vector<std::string> map_captions(const api::RaceAnalysis& analysis, const BoardMap& map,
                                      const Frame& frame) {
  constexpr std::size_t most_marks = 8;
  std::vector<std::string> lines;
  // Only the command line takes a board that is so large.
  if (map.squares_per_cell() > 1)
    lines.push_back(fmt::format("A cell is {} squares.", map.squares_per_cell()));
  if (!map.has_words()) lines.push_back(tr("The squares are too small to say what they do."));
  if (!analysis.exact())
    lines.push_back(tr_n("Landings are from {count} game under table rules.",
                         "Landings are from {count} games under table rules.",
                         analysis.landing_games));
  // A page tells of the squares that matter in its own text.
  if (!frame.headed) return lines;
  std::size_t marks = 0;
  for (const race::WhatIf& one : analysis.what_if) {
    if (one.matters && ++marks <= most_marks) lines.push_back(what_if_caption(analysis, one));
  }
  if (marks > most_marks)
    lines.push_back(tr_in("ends a list of squares", "And {number} more.", marks - most_marks));
  return lines;
}

std::vector<std::string> map_key(std::span<const api::RaceAnalysis> analyses, double most,
                                 bool figures) {
  const std::string landings = decimal(most, 2);
  std::vector<std::string> key{
      (figures ? tr("Darker is more often, up to {landings} landings a game: the figure on the "
                    "right of each square.",
                    landings)
               : tr("Darker is more often, up to {landings} landings a game.", landings)) +
      " " + tr("Coming by an arrow or a restart counts.")};
  std::vector<std::string> parts;
  const auto explain = [&](const std::string& part, auto shown) {
    if (std::ranges::any_of(analyses, shown)) parts.push_back(part);
  };
  explain(tr("Blue arrows lead on, and orange ones back."), [](const api::RaceAnalysis& one) {
    return one.race.board.count(race::Effect::arrow) > 0;
  });
  explain(tr("Dashed ones are first rolls."),
          [](const api::RaceAnalysis& one) { return !one.race.board.first_rolls.empty(); });
  explain(tr("Traps are outlined in orange."),
          [](const api::RaceAnalysis& one) { return one.race.board.has_traps(); });
  explain(tr("The squares that matter most are framed in black."),
          [](const api::RaceAnalysis& one) {
            return std::ranges::any_of(one.what_if, &race::WhatIf::matters);
          });
  if (!parts.empty()) key.push_back(joined(parts, " "));
  return key;
}

/// The boards stand two abreast, on one scale of colour. Returns where they end.
double draw_boards(Svg& svg, std::span<const api::RaceAnalysis> analyses, double y) {
  constexpr double gap = 28;
  const bool several = analyses.size() > 1;
  const Box room = svg.across(0, 0);
  const double width = several ? (room.width - gap) / 2 : room.width;
  std::vector<BoardMap> maps;
  double most = 0;
  for (const api::RaceAnalysis& analysis : analyses)
    most = std::max(most, maps.emplace_back(analysis, width).most_landings());
  svg.text({room.x, y}, tr("Where players land"), {.size = 15, .bold = true});
  y += 8;
  for (const std::string& part : map_key(analyses, most, maps[0].has_figures()))
    y = svg.prose(y, part, caption_lettering);

  for (std::size_t first = 0; first < analyses.size(); first += 2) {
    const std::size_t end = std::min(first + 2, analyses.size());
    const auto left_of = [&](std::size_t i) { return room.x + (i - first) * (width + gap); };
    double top = y;
    for (std::size_t i = first; i < end; ++i) {
      if (several)
        svg.text({left_of(i), y + 20}, board_label(analyses[i]), {.size = 14, .bold = true});
      double level = y + (several ? 22 : 0);
      for (const std::string& caption : map_captions(analyses[i], maps[i], svg.frame()))
        level = write_wrapped(svg, {left_of(i), level}, caption, width);
      top = std::max(top, level);
    }
    for (std::size_t i = first; i < end; ++i) {
      maps[i].draw(svg, {left_of(i), top + 12}, most);
      y = std::max(y, top + 12 + maps[i].height());
    }
  }
  return y;
}

}  // namespace

std::string plot_of(const api::RaceResult& result) {
  double level = 0;
  Svg svg = with_lengths(result.analyses, {}, level);
  svg.set_height(draw_boards(svg, result.analyses, level + 36) + 24);
  return svg.finish();
}

std::string lengths_plot(std::span<const api::RaceAnalysis> analyses, const Frame& frame) {
  double level = 0;
  Svg svg = with_lengths(analyses, frame, level);
  svg.set_height(level + frame.margin() / 2);
  return svg.finish();
}

std::string landings_plot(const api::RaceAnalysis& analysis, const Frame& frame) {
  Svg svg(frame, 0, race_title({&analysis, 1}), method_text(analysis));
  svg.set_height(draw_boards(svg, {&analysis, 1}, frame.top() + 16) + frame.margin());
  return svg.finish();
}

}  // namespace drought::plots
