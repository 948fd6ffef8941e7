#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/support/symbols.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/bot_report.hpp"
#include "tools/studies/bot_study.hpp"

namespace drought::lab {
namespace {

constexpr const char* default_randomizers = "uniform,nes,optimal,bag7,tgm2";

int run_bot(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", default_randomizers));
  for (const Randomizer& one : randomizers)
    require_alphabet(one, tetrominoes, "the bot plays only tetrominoes");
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
  std::vector<BotRow> rows;
  for (const Randomizer& randomizer : randomizers) {
    const BotRow row{randomizer.name(), studies::run_study(study, randomizer, threads)};
    content.results.push_back(bot_json(row, study, weights));
    if (!row.results.lines.empty()) rows.push_back(row);
    if (row.results.lines.size() == study.games) continue;
    content.notes.push_back(
        fmt::format("{} stopped after {}; the long ones were the likeliest to be cut off.",
                    row.name, counted(row.results.lines.size(), "game")));
    break;
  }
  if (std::ranges::any_of(rows, [](const BotRow& row) { return row.results.capped > 0; })) {
    content.notes.push_back(
        fmt::format("Games were capped at {} (--max-lines), so a mean marked >= is a lower bound.",
                    counted(study.max_lines, "line")));
  }
  const std::string method = fmt::format(
      "The one-piece bot with {} weights on {}x{}: {} each, seed {}", shortened(weights, 30),
      study.width, study.height, counted(study.games, "game"), study.seed);
  content.table = [&](const Pen& pen) { return method + "\n\n" + bot_table(rows, pen); };
  content.plot = [&] { return bot_plot(rows, method); };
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
      run_bot};
}

}  // namespace drought::lab
