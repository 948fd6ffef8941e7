#include <fmt/format.h>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/plots/captions.hpp"
#include "tools/plots/chart.hpp"
#include "tools/plots/series.hpp"
#include "tools/plots/until_text.hpp"

namespace drought::plots {
namespace {

/// A short wait is drawn as the staircase that it is, and a long one through some of its points.
std::vector<Point> curve_of(const api::UntilAnswer& answer, std::uint64_t reach) {
  constexpr std::uint64_t most_points = 500;
  constexpr std::uint64_t most_stairs = 60;
  if (!answer.exact() && answer.figures.draws.never() > 0) reach = std::min(reach, answer.patience);
  std::vector<Point> points{{0, 0}};
  const std::uint64_t step = (reach + most_points - 1) / most_points;
  for (std::uint64_t draws = step; draws < reach + step; draws += step) {
    const auto x = static_cast<double>(draws);
    if (reach <= most_stairs) points.push_back({x, points.back().y});
    points.push_back({x, answer.figures.draws.within(draws)});
  }
  return points;
}

struct Mark {
  std::uint64_t draws = 0;
  std::string words;
};

/// Returns the marks from the lowest up. Of two at the same number of draws, the higher is kept.
std::vector<Mark> marks_of(const api::UntilAnswer& answer) {
  std::vector<Mark> marks;
  const auto add = [&](std::optional<std::uint64_t> draws, const auto& words_for) {
    if (!draws) return;
    if (!marks.empty() && marks.back().draws == *draws) marks.pop_back();
    marks.push_back({*draws, words_for(*draws)});
  };
  add(answer.figures.draws.percentile(0.5), [](std::uint64_t draws) {
    // Translators: This marks a curve: half of the players have got there by so many draws.
    return tr("Half by {draws}", draws);
  });
  add(answer.figures.draws.percentile(0.9),
      [](std::uint64_t draws) { return tr("9 in 10 by {draws}", draws); });
  if (answer.exact() && answer.figures.max) {
    add(answer.figures.max, [](std::uint64_t draws) { return tr("Everybody by {draws}", draws); });
  } else {
    add(answer.figures.draws.percentile(0.99),
        [](std::uint64_t draws) { return tr("99 in 100 by {draws}", draws); });
  }
  return marks;
}

std::string legend_text(const api::UntilAnswer& answer, const Frame& frame) {
  const std::string name = legend_name(answer.randomizer, frame);
  return answer.exact() ? name : tr("{randomizer} (simulated)", name);
}

/// Writes under the chart, and returns the picture's height.
double write_answers(Svg& svg, const std::vector<api::UntilAnswer>& answers, double foot) {
  const Frame& frame = svg.frame();
  double level = foot + (frame.headed ? 58 : 48);
  for (const api::UntilAnswer& answer : answers) {
    if (!frame.headed) break;  // A page gives the answers in its own text.
    const std::string name = legend_name(answer.randomizer, frame);
    level = svg.prose(level, answers.size() == 1 ? headline(answer)
                                                 : fmt::format("{}: {}", name, headline(answer)));
  }
  if (answers.size() > 1) {
    level = svg.prose(
        level,
        tr("The dots mark 50 %, 90 % and 100 % of players, or 99 % where there is no limit."),
        {.colour = svg_colour::faint});
  }
  return level + frame.margin() / 2;
}

}  // namespace

std::string plot_of(const api::UntilResult& result, const Frame& frame) {
  const std::vector<api::UntilAnswer>& answers = result.answers;
  Svg svg(frame, 0, question_text(result), shortened(method_text(result), 200));
  std::vector<std::string> names;
  std::vector<std::string> labels;
  for (const api::UntilAnswer& answer : answers) {
    names.push_back(answer.randomizer.name());
    labels.push_back(legend_text(answer, frame));
  }
  const std::vector<Stroke> strokes = strokes_of(names);
  const double top = draw_legend(svg, frame.top(), labels, strokes);

  std::uint64_t reach = reach_of(result);
  if (result.within <= 2 * reach) reach = std::max(reach, result.within);
  reach += reach / 25 + 1;
  Axis x{draws_heading(result), 0, static_cast<double>(reach)};
  x.ticks = ticks_up_to(x.high, std::max(1.0, round_step(x.high / (frame.narrow() ? 5 : 10))));
  if (reach >= 100'000) x.tick_text = short_count_tick;
  const Box area = svg.chart_area(top + 44, std::clamp(0.4 * frame.width, 220.0, 360.0), 64);
  const Chart chart(svg, area, tr("The share of players who have got there"), x,
                    {tr("Players"), 0, 1.04, false, percent_tick, {0, 0.25, 0.5, 0.75, 0.9, 1}});
  if (result.within > 0 && result.within <= reach) {
    const std::string draws = grouped(result.within);
    // The caption stands at the foot of the line, which the marks on the curve leave free.
    const auto at = static_cast<double>(result.within);
    svg.guide(chart.at(at, 1), chart.at(at, 0.07), {svg_colour::faint, 1, "3 4"});
    chart.mark(at,
               answers.size() == 1 ?
                                   // Translators: This marks a chart: that share of players have
                                   // got there by so many draws.
                   tr("{share} by {draws}", share_within_text(answers[0], result.within), draws)
                                   : draws,
               static_cast<int>(area.height / 15) - 2);
  }
  for (std::size_t n = 0; n < answers.size(); ++n) {
    chart.curve(curve_of(answers[n], reach), strokes[n]);
    double label_level = area.bottom();
    for (const auto& [draws, words] : marks_of(answers[n])) {
      const Point at = chart.at(static_cast<double>(draws), answers[n].figures.draws.within(draws));
      const bool beyond = draws > reach;
      if (!beyond) svg.circle(at, 4, strokes[n].colour);
      if (answers.size() > 1) continue;
      // The curve only rises, so it never comes above and to the left of a point on it.
      label_level = std::min(at.y - 8, label_level - 15);
      const bool fits = at.x - area.x > std::min(text_width(words, {.bold = true}), area.width / 2);
      svg.text({fits ? at.x - 6 : at.x + 8, fits ? label_level : at.y + 18}, words,
               {.anchor = fits ? "end" : "start", .bold = true});
    }
  }
  svg.set_height(write_answers(svg, answers, area.bottom()));
  return svg.finish();
}

}  // namespace drought::plots
