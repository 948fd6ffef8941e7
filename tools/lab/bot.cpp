#include <fmt/format.h>

#include <cmath>

#include "randomizers/catalogue/catalogue.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/chart.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/text_charts.hpp"
#include "tools/studies/bot_study.hpp"

namespace drought::lab {
namespace {

constexpr const char* default_randomizers = "uniform,nes,optimal,bag7,tgm2";

struct Row {
  std::string name;
  studies::BotResults results;

  /// A capped game would have gone on, so with any the mean is a lower bound.
  std::string mean_text() const {
    return (results.capped > 0 ? ">= " : "") + lines_text(results.mean());
  }
  static std::string lines_text(double lines) {
    return lines < 100 ? decimal_text(lines, 1) : grouped(std::llround(lines));
  }
};

std::string table_text(const std::vector<Row>& rows, const Pen& pen) {
  if (rows.empty()) return {};
  double most = 0;
  for (const Row& row : rows) most = std::max(most, row.results.mean());
  const double first = rows[0].results.mean();
  Table table("lrrrrrl");
  table.heading({"Randomizer", "Mean lines", "95 % interval", "Median", "Capped",
                 "vs " + shortened(rows[0].name, 10)});
  for (const Row& row : rows) {
    const auto interval = row.results.mean_ci95();
    table.row(
        {shortened(row.name, 24),
         row.mean_text(),
         {interval ? Row::lines_text(interval->low) + "-" + Row::lines_text(interval->high) : "-",
          Ink::faint},
         Row::lines_text(row.results.median()),
         grouped(row.results.capped),
         first > 0 ? fmt::format("{:.2f}x", row.results.mean() / first) : "-",
         {bar(row.results.mean(), most, 20), Ink::green}});
  }
  return table.text(pen);
}

std::string plot(const std::vector<Row>& rows, const std::string& method) {
  const double height = 34.0 * std::max<std::size_t>(rows.size(), 1);
  double most = 1;
  for (const Row& row : rows)
    most = std::max(most, row.results.mean_ci95().value_or(Interval{0, row.results.mean()}).high);
  Svg svg(1040, height + 180, "What is a randomizer worth, in lines?", method);
  const Chart chart(svg, {170, 116, 838, height}, "Mean lines survived, with 95 % intervals",
                    {"Lines", 0, most * 1.15},
                    {.high = height, .tick_text = [](double) { return ""; }, .ticks = {0}});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double level = height - 34.0 * i - 17;
    const double mean = rows[i].results.mean();
    const Interval interval = rows[i].results.mean_ci95().value_or(Interval{mean, mean});
    const Point start = chart.at(0, level);
    svg.text({start.x - 10, start.y + 4}, shortened(rows[i].name, 18),
             {.size = 13, .anchor = "end"});
    svg.rectangle({start.x, start.y - 11, chart.at(mean, level).x - start.x, 22},
                  svg_colour::accent, rows[i].results.capped > 0 ? 0.4 : 0.75);
    chart.curve({{interval.low, level}, {interval.high, level}}, {svg_colour::ink, 2});
    svg.text({chart.at(interval.high, level).x + 8, start.y + 4}, rows[i].mean_text());
  }
  return svg.finish();
}

Json result_json(const Row& row, const studies::BotStudy& study, const std::string& weights) {
  const studies::BotResults& results = row.results;
  const bool any = !results.lines.empty();
  const auto interval = any ? results.mean_ci95() : std::nullopt;
  return {{"randomizer", row.name},
          {"board", fmt::format("{}x{}", study.width, study.height)},
          {"weights", weights},
          {"seed", std::to_string(study.seed)},
          {"games", results.lines.size()},
          {"complete", results.lines.size() == study.games},
          {"mean_lines", any ? Json(results.mean()) : Json()},
          {"mean_lines_ci95", interval ? interval_json(*interval) : Json()},
          {"mean_is_lower_bound", results.capped > 0},
          {"median_lines", any ? Json(results.median()) : Json()},
          {"max_lines", study.max_lines},
          {"capped_games", results.capped},
          {"pieces", results.pieces}};
}

int run(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", default_randomizers));
  const auto [width, height] = parse_size("--board", arguments.text("--board", "10x7"), {4, 4},
                                          {bot::max_width, bot::max_height});
  const std::string weights = arguments.text("--weights", "bcts");
  const studies::BotStudy study{width,
                                height,
                                studies::find_weights(weights),
                                arguments.count("--games", 500, 1, studies::BotStudy::max_games),
                                arguments.count("--max-lines", 1'000'000, 1, 1'000'000'000'000),
                                seed_of(arguments)};
  const int threads = threads_of(arguments);
  const Report report(arguments);

  jobs::catch_interrupts();
  Report::Content content;
  std::vector<Row> rows;
  for (const Randomizer& randomizer : randomizers) {
    const Row row{randomizer.name(), studies::run_study(study, randomizer, threads)};
    content.results.push_back(result_json(row, study, weights));
    if (!row.results.lines.empty()) rows.push_back(row);
    if (row.results.lines.size() == study.games) continue;
    content.notes.push_back(
        fmt::format("{} stopped after {}; the long ones were the likeliest to be cut off.",
                    row.name, counted(row.results.lines.size(), "game")));
    break;
  }
  if (std::ranges::any_of(rows, [](const Row& row) { return row.results.capped > 0; })) {
    content.notes.push_back(
        fmt::format("Games were capped at {} (--max-lines), so a mean marked >= is a lower bound.",
                    counted(study.max_lines, "line")));
  }
  const std::string method = fmt::format(
      "The one-piece bot with {} weights on {}x{}: {} each, seed {}", shortened(weights, 30),
      study.width, study.height, counted(study.games, "game"), study.seed);
  content.table = [&](const Pen& pen) { return method + "\n\n" + table_text(rows, pen); };
  content.plot = [&] { return plot(rows, method); };
  return report.write(content);
}

}  // namespace

cli::Command bot_command() {
  return {
      "bot",
      "What is fairness worth? Count the lines a bot survives under each randomizer",
      with_report_options(
          {randomizers_option(default_randomizers),
           {"--board", "WxH", "From 4x4 to 16x40 (default 10x7, low enough for short games)"},
           {"--weights", "NAME|FILE", "bcts (default), dellacherie or a TOML file"},
           {"--games", "N", "How many for each randomizer (default 500)"},
           {"--max-lines", "N", "Stop a game at this many lines (default 1M)"},
           seed_option(),
           threads_option()},
          "Draw the means and their intervals"),
      {{"drought-lab bot", "Five randomizers, in seconds"},
       {"drought-lab bot -r uniform --board 10x10", "The published benchmark: about 3,800 lines"}},
      run};
}

}  // namespace drought::lab
