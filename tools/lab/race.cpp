#include <fmt/format.h>

#include "randomizers/io/bad_input.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/race_plot.hpp"
#include "tools/lab/reports/race_report.hpp"
#include "tools/race/board_file.hpp"
#include "tools/race/check.hpp"
#include "tools/race/exact.hpp"
#include "tools/race/simulate.hpp"

namespace drought::lab {
namespace {

int list_boards(const cli::Arguments& arguments) {
  if (arguments.has("--plot")) throw BadInput("name a board to plot; drought-lab race lists them");
  Report::Content content;
  Table table("ll");
  table.heading({"Board", "Name", "Squares", "Special"});
  for (const std::string& id : race::builtin_boards()) {
    const race::Board board = race::find_board(id);
    table.row({id, board.name, grouped(board.finish()), grouped(board.special_squares().size())});
    content.results.push_back({{"board", id}, {"name", board.name}, {"finish", board.finish()}});
  }
  content.table = [&](const Pen& pen) { return table.text(pen); };
  return Report(arguments).write(content);
}

race::Race race_of(const cli::Arguments& arguments) {
  race::Race race{race::find_board(arguments.text("BOARD")),
                  static_cast<race::Rulebook>(arguments.choice("--rules", {"table", "habr"})),
                  static_cast<int>(arguments.count("--players", 2, 1, race::max_players))};
  if (arguments.has("--dice")) race::choose_dice(race, arguments.text("--dice"));
  if (arguments.has("--exact") && arguments.has("--games"))
    throw BadInput("give --exact or --games, not both");
  if (arguments.has("--exact") && race.rules == race::Rulebook::habr) {
    throw BadInput("Habr rules can only be simulated; use --games, or --rules table");
  }
  race::check(race);
  return race;
}

/// Solves the race if that is wanted and possible, and otherwise sets the number of games.
std::optional<race::Summary> try_exact(const race::Race& race, bool required, race::Method& method,
                                       Report::Content& content) {
  if (method.games != 0) return std::nullopt;
  if (race.rules == race::Rulebook::table) {
    if (auto summary = race::solve(race, required ? HUGE_VAL : 3.5e9)) return summary;
    const std::string cause = "This race has too many states, or games too long, to solve";
    if (required) throw BadInput(lower_case(cause) + " exactly; use --games");
    content.notes.push_back(cause +
                            " in a few seconds, so it was simulated; --exact tries for longer.");
  }
  method.games = race::default_games(race);
  if (method.games < 1'000'000) {
    content.notes.push_back(
        fmt::format("Its games are so long that only {} were played; --games asks for more.",
                    grouped(method.games)));
  }
  return std::nullopt;
}

int run_race(const cli::Arguments& arguments) {
  if (!arguments.has("BOARD")) return list_boards(arguments);
  race::Method method{arguments.count("--games", 0, 1, race::max_games), seed_of(arguments),
                      threads_of(arguments), arguments.has("--games") || arguments.has("--exact")};
  const race::Race race = race_of(arguments);
  const Report report(arguments);

  Report::Content content;
  content.notes = race.board.warnings;
  std::optional<race::Summary> summary = try_exact(race, arguments.has("--exact"), method, content);
  const bool exact = summary.has_value();
  const bool wants_what_if = arguments.has("--what-if");
  if (wants_what_if) race::check_what_if(race, method);
  jobs::catch_interrupts();
  if (!exact) {
    const race::Outcomes outcomes = race::simulate(race, method.seed, method.games, method.threads);
    if (outcomes.games == 0) return cli::exit_interrupted;
    summary = outcomes.summary(race.players);
    summary->landings = race::sample_landings(race, method.seed, outcomes.games).per_game;
  }
  if (!summary->unequal_traps_rate) {
    content.notes.emplace_back(
        "Comparing the players' traps is out of the solver's reach here; --games estimates it.");
  }
  const auto findings =
      wants_what_if ? race::what_if(race, summary->gist(), method) : std::vector<race::WhatIf>();

  const std::string rules = race.rules == race::Rulebook::table ? "table" : "habr";
  const std::string dice = race.dice_name();
  Json result{{"board", race.board.id},
              {"name", race.board.name},
              {"method", exact ? "exact" : "simulated"},
              {"rules", rules},
              {"players", race.players},
              {"dice", dice},
              {"games", exact ? Json() : Json(summary->games)},
              {"seed", exact ? Json() : Json(std::to_string(method.seed))},
              {"complete", !jobs::interrupted()}};
  result.update(race_json(*summary));
  if (wants_what_if)
    content.csv_rows = result["what_if"] = what_if_json(race.board, *summary, findings);
  content.results.push_back(result);

  const std::string how = fmt::format(
      "{}, {} rules, {}. {}", counted(race.players, "player"), rules, shortened(dice, 30),
      exact ? "Exact."
            : fmt::format("Simulated: {}, seed {}", counted(summary->games, "game"), method.seed));
  content.table = [&](const Pen& pen) {
    return pen(Ink::bold, shortened(race.board.name, 80)) + "\n" + how + "\n\n" +
           race_table(*summary, pen) +
           (wants_what_if ? what_if_table(race.board, *summary, findings, pen) : "");
  };
  content.plot = [&] { return race_plot(race, *summary, how); };
  return report.write(content);
}

}  // namespace

cli::Command race_command() {
  return {
      "race",
      "Solve or simulate a roll-and-move board game",
      with_report_options(
          {{"BOARD", "BOARD|FILE", "A built-in board or a board file; leave it out to list them"},
           {"--exact", "", "Solve it (the default wherever that is possible)"},
           {"--games", "N", "Simulate this many games (up to 1M where it cannot be solved)"},
           {"--rules", "table|habr",
            "As a family plays (default), or as the Habr article's program"},
           {"--players", "1-8", "How many play (default 2)"},
           {"--dice", "2d6|die|deck|FILE",
            "Other dice than the board's; a file is a randomizer over 1 to 6"},
           {"--what-if", "", "Rank the special squares by what removing each would change"},
           seed_option(),
           threads_option()},
          "Draw the game lengths and the board"),
      {{"drought-lab race chutes-and-ladders --players 4", "How long, and how fair?"},
       {"drought-lab race big-space-journey --what-if", "Which squares make it drag?"},
       {"drought-lab race big-space-journey --rules habr --games 1M", "The article's table"}},
      run_race};
}

}  // namespace drought::lab
