#include "tools/lab/reports/bot_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/lab/tables/histograms.hpp"
#include "tools/plots/chart.hpp"

namespace drought::lab {
namespace {

std::string lines_text(double lines) {
  return lines < 100 ? decimal_text(lines, 1) : grouped(std::llround(lines));
}

/// A capped game would have gone on, so with any the mean is a lower bound.
std::string mean_text(const studies::BotResults& results) {
  return (results.capped > 0 ? ">= " : "") + lines_text(results.mean_lines().value);
}

void add_with_interval(Json& json, const std::string& name,
                       const std::optional<Estimate>& estimate) {
  json[name] = estimate ? Json(estimate->value) : Json();
  json[name + "_ci95"] = estimate && estimate->ci95 ? interval_json(*estimate->ci95) : Json();
}

Json costs_json(const studies::DroughtCosts& costs) {
  Json all = Json::array();
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const studies::DroughtCost& cost = costs[i];
    const bool any = cost.droughts > 0;
    Json json{{"shortest", studies::drought_ranges[i]},
              {"longest", i + 1 < costs.size() ? Json(studies::drought_ranges[i + 1] - 1) : Json()},
              {"droughts", cost.droughts},
              {"mean_burned_lines", any ? Json(cost.mean_burned_lines()) : Json()},
              {"mean_peak_height", any ? Json(cost.mean_peak()) : Json()}};
    add_with_interval(json, "top_out_rate",
                      any ? std::optional(cost.top_out_rate()) : std::nullopt);
    all.push_back(json);
  }
  return all;
}

}  // namespace

std::string bot_table(const std::vector<BotRow>& rows, const Pen& pen) {
  if (rows.empty()) return {};
  double most = 0;
  for (const BotRow& row : rows) most = std::max(most, row.results.mean_lines().value);
  const double first = rows[0].results.mean_lines().value;
  Table table("lrrrrrl");
  table.heading({"Randomizer", "Mean lines", "95 % interval", "Median", "Capped",
                 "vs " + shortened(rows[0].name, 10)});
  for (const BotRow& row : rows) {
    const auto interval = row.results.mean_lines().ci95;
    table.row({shortened(row.name, 24),
               mean_text(row.results),
               {interval ? lines_text(interval->low) + "-" + lines_text(interval->high) : "-",
                Ink::faint},
               lines_text(row.results.median_lines()),
               grouped(row.results.capped),
               first > 0 ? fmt::format("{:.2f}x", row.results.mean_lines().value / first) : "-",
               {bar(row.results.mean_lines().value, most, 20), Ink::green}});
  }
  return table.text(pen);
}

std::string bot_plot(const std::vector<BotRow>& rows, const std::string& method) {
  const double height = 34.0 * std::max<std::size_t>(rows.size(), 1);
  double most = 1;
  for (const BotRow& row : rows)
    most = std::max(
        most,
        row.results.mean_lines().ci95.value_or(Interval{0, row.results.mean_lines().value}).high);
  Svg svg(1040, height + 180, "What is a randomizer worth, in lines?", method);
  const Chart chart(svg, {170, 116, 838, height}, "Mean lines survived, with 95 % intervals",
                    {"Lines", 0, most * 1.15},
                    {.high = height, .tick_text = [](double) { return ""; }, .ticks = {0}});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double level = height - 34.0 * i - 17;
    const double mean = rows[i].results.mean_lines().value;
    const Interval interval = rows[i].results.mean_lines().ci95.value_or(Interval{mean, mean});
    const Point start = chart.at(0, level);
    svg.text({start.x - 10, start.y + 4}, shortened(rows[i].name, 18),
             {.size = 13, .anchor = "end"});
    svg.rectangle({start.x, start.y - 11, chart.at(mean, level).x - start.x, 22},
                  svg_colour::accent, rows[i].results.capped > 0 ? 0.4 : 0.75);
    chart.curve({{interval.low, level}, {interval.high, level}}, {svg_colour::ink, 2});
    svg.text({chart.at(interval.high, level).x + 8, start.y + 4}, mean_text(rows[i].results));
  }
  return svg.finish();
}

Json bot_json(const BotRow& row, const studies::BotStudy& study, const std::string& weights) {
  const studies::BotResults& results = row.results;
  const bool any = results.games > 0;
  Json json{{"randomizer", row.name}, {"board", fmt::format("{}x{}", study.width, study.height)},
            {"weights", weights},     {"seed", std::to_string(study.seed)},
            {"games", results.games}, {"complete", results.games == study.games}};
  add_with_interval(json, "mean_lines", any ? std::optional(results.mean_lines()) : std::nullopt);
  json.update(Json{{"mean_is_lower_bound", results.capped > 0},
                   {"median_lines", any ? Json(results.median_lines()) : Json()},
                   {"max_lines", study.max_lines},
                   {"capped_games", results.capped},
                   {"pieces", results.pieces},
                   {"style", bot::name_of(studies::style_of(study.weights))},
                   {"previews", study.previews},
                   {"hold", study.hold}});
  add_with_interval(json, "mean_score", any ? std::optional(results.mean_score()) : std::nullopt);
  add_with_interval(json, "tetris_rate",
                    results.lines.sum > 0 ? std::optional(results.tetris_rate()) : std::nullopt);
  add_with_interval(json, "survival_rate",
                    any ? std::optional(results.survival_rate()) : std::nullopt);
  json["drought_costs"] = costs_json(results.droughts);
  return json;
}

}  // namespace drought::lab
