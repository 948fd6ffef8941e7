#include "tools/lab/tables/bot.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/symbols.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/reports/bot_report.hpp"

namespace drought::lab {
namespace {

constexpr const char* default_randomizers = "uniform,nes,optimal,bag7,tgm2";

/// A bot that looks ahead is slower and lasts far longer, so it plays less.
struct BotDefaults {
  const char* board;
  const char* weights;
  std::uint64_t games;
  std::uint64_t max_lines;
};
constexpr BotDefaults to_survive{"10x7", "bcts", 500, 1'000'000};
constexpr BotDefaults to_survive_by_sight{"10x7", "bcts", 20, 5000};
constexpr BotDefaults to_stack{"10x20", "tuned", 700, 230};

struct BotRequest {
  studies::BotStudy study;
  std::string weights;
  std::string seed;
};

BotRequest request_of(const cli::Arguments& arguments, SeedStyle seeds) {
  const auto style = static_cast<bot::Style>(arguments.choice("--style", bot::style_names()));
  const bool stacks = style == bot::Style::stack;
  const auto previews =
      static_cast<int>(arguments.count("--previews", stacks ? 1 : 0, 0, bot::max_previews));
  const bool hold = arguments.has("--hold");
  const BotDefaults& surviving = previews > 0 || hold ? to_survive_by_sight : to_survive;
  const BotDefaults& usual = stacks ? to_stack : surviving;
  const auto [width, height] = parse_size("--board", arguments.text("--board", usual.board), {4, 4},
                                          {bot::max_width, bot::max_height});
  const std::string weights = arguments.text("--weights", usual.weights);
  const Seed seed = seed_of(arguments, seeds);
  return {
      {width, height, studies::find_weights(style, weights),
       arguments.count("--games", usual.games, 1, studies::BotStudy::max_games),
       arguments.count("--max-lines", usual.max_lines, 1, 1'000'000'000'000), seed, previews, hold},
      weights,
      seeds.text(seed)};
}

std::string method_of(const BotRequest& request) {
  const studies::BotStudy& study = request.study;
  const std::string weights = shortened(request.weights, 30);
  const std::string previews =
      study.previews == 0 ? "no preview" : counted(study.previews, "preview");
  const std::string sight = study.hold ? "hold and " + previews : previews + " and no hold";
  const std::string board = fmt::format("{}x{}", study.width, study.height);
  const std::string games = counted(study.games, "game");
  if (studies::style_of(study.weights) == bot::Style::stack) {
    return fmt::format(
        "The stacking bot with {}{} on {}: {} of {} each, seed {}",
        study.weights == studies::BotWeights(bot::stack::tuned) ? "" : weights + ", ", sight, board,
        games, counted(study.max_lines, "line"), request.seed);
  }
  return fmt::format("The survival bot with {} weights{} on {}: {} each, seed {}", weights,
                     study.previews > 0 || study.hold ? ", " + sight : "", board, games,
                     request.seed);
}

int run_bot(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", default_randomizers));
  for (const Randomizer& one : randomizers)
    require_alphabet(one, tetrominoes, "the bot plays only tetrominoes");
  const BotRequest request = request_of(arguments, SeedStyle(randomizers));
  const studies::BotStudy& study = request.study;
  const int threads = threads_of(arguments);
  const Report report(arguments);

  jobs::catch_interrupts();
  Report::Content content;
  std::vector<BotRow> rows;
  for (const Randomizer& randomizer : randomizers) {
    const BotRow row{randomizer.name(), studies::run_study(study, randomizer, threads)};
    content.results.emplace_back(bot_json(row, study, request.weights))["seed"] = request.seed;
    if (row.results.games > 0) rows.push_back(row);
    if (row.results.games == study.games) continue;
    content.notes.push_back(fmt::format(
        "{} stopped after {}{}.", row.name, counted(row.results.games, "game"),
        row.results.games > 0 ? "; the long ones were the likeliest to be cut off" : ""));
    break;
  }
  const bool stacks = studies::style_of(study.weights) == bot::Style::stack;
  if (!stacks &&
      std::ranges::any_of(rows, [](const BotRow& row) { return row.results.capped > 0; })) {
    content.notes.push_back(
        fmt::format("Games were capped at {} (--max-lines), so a mean marked >= is a lower bound.",
                    counted(study.max_lines, "line")));
  }
  if (!stacks && rows.size() > 1 && std::ranges::all_of(rows, [](const BotRow& row) {
        return 2 * row.results.capped > row.results.games;
      }))
    content.notes.emplace_back("A lower --board would tell these apart.");
  const std::string method = method_of(request);
  content.table = [&](const Pen& pen) {
    return method + "\n\n" + (stacks ? stack_table : bot_table)(rows, pen);
  };
  content.plot = [&] { return (stacks ? stack_plot : bot_plot)(rows, method); };
  return report.write(content);
}

}  // namespace

cli::Command bot_command() {
  return {
      "bot",
      "What is fairness worth? The lines a bot survives, or the points it scores, by randomizer",
      with_report_options(
          {randomizers_option(default_randomizers),
           {"--style", "survive|stack", "Clear lines at once (default), or wait for tetrises"},
           {"--previews", "0-6", "How many pieces it sees ahead (default 0; 1 to stack)"},
           {"--hold", "", "Let it hold a piece"},
           {"--board", "WxH", "From 4x4 to 16x40 (default 10x7, for short games; 10x20 to stack)"},
           {"--weights", "NAME|FILE",
            "bcts (default), dellacherie, tuned (to stack) or a TOML file"},
           {"--games", "N",
            "How many for each randomizer (default 500; 20 with previews or hold; 700 to stack)"},
           {"--max-lines", "N",
            "Stop a game at this many lines (default 1M; 5k with previews or hold; 230 to stack)"},
           seed_option(),
           threads_option()},
          "Draw the means and their intervals, and to stack, what droughts cost"),
      {{"drought-lab bot", "Five randomizers, in seconds"},
       {"drought-lab bot --style stack", "What a drought costs a player who waits for the I"},
       {"drought-lab bot --style stack --previews 3 --hold --games 200",
        "How much hold and previews give back"},
       {"drought-lab bot -r uniform --board 10x10", "The published benchmark: about 3,800 lines"}},
      run_bot};
}

}  // namespace drought::lab
