#include "tools/lab/tables/race.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "randomizers/cli/console.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/users_work.hpp"
#include "tools/api/race_json.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/ranks/ranks.hpp"
#include "tools/plots/race_plot.hpp"
#include "tools/race/board/board_file.hpp"
#include "tools/race/board/board_text.hpp"
#include "tools/race/check.hpp"
#include "tools/race/simulate/simulate.hpp"

namespace drought::lab {
namespace {

int list_boards(const cli::Arguments& arguments) {
  for (const std::string verb : {"plot", "print"}) {
    if (arguments.has(verb == "plot" ? "--plot" : "--print-board"))
      throw BadInput(fmt::format("name a board to {}; drought-lab race lists them", verb));
  }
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

/// A file's own name may have a comma in it.
std::vector<std::string> sources_of(const std::string& list) {
  constexpr std::size_t most_boards = 8;
  if (std::error_code ignored; std::filesystem::exists(list, ignored)) return {list};
  std::vector<std::string> sources;
  for (const std::string& item : split(list, ',')) {
    if (!trimmed(item).empty()) sources.emplace_back(trimmed(item));
  }
  if (sources.empty()) throw BadInput("no board is named; drought-lab race lists them");
  if (sources.size() > most_boards)
    throw BadInput(
        fmt::format("{} boards are more than the limit of {}", sources.size(), most_boards));
  return sources;
}

race::Race race_of(const std::string& source, const cli::Arguments& arguments) {
  race::Race race{race::find_board(source),
                  static_cast<race::Rulebook>(arguments.choice("--rules", {"table", "habr"})),
                  static_cast<int>(arguments.count("--players", 2, 1, race::max_players))};
  if (arguments.has("--dice")) race::choose_dice(race, arguments.text("--dice"));
  return race;
}

/// A board on which a game may never end is printed too, so that it can be mended.
int print_board(const cli::Arguments& arguments) {
  const std::vector<std::string> sources = sources_of(arguments.text("BOARD"));
  if (sources.size() > 1) throw BadInput("--print-board takes one board");
  for (const char* flag :
       {"--format", "--rows", "--plot", "--what-if", "--at-least", "--exact", "--games"}) {
    if (arguments.has(flag))
      throw BadInput(
          fmt::format("--print-board writes only the board, so it cannot take {}", flag));
  }
  if (!format_ending(output_of(arguments)).empty()) {
    throw BadInput(
        fmt::format("--print-board writes TOML, and cannot write {}; end the name in .toml",
                    in_quotes(output_of(arguments))));
  }
  const race::Race race = race_of(sources[0], arguments);
  if (race.deck) throw BadInput("a board file has only fair dice; give --dice when you race it");
  race::check_dice(race.board);
  if (!jobs::world::is_leader()) return 0;
  FileLedger::claim_output(output_of(arguments), "--output");
  for (const std::string& warning : race.board.warnings) console::say(paragraph(warning));
  const std::string text = race::board_text(race.board);
  if (text.size() > small_file_limit)
    throw BadInput("written out in full, this board would pass the limit on a board file's size");
  write_file(output_of(arguments), [&](FileWriter& file) { file.write(text); });
  return 0;
}

/// Does something for each study, and says which one went wrong if there are several.
template <class Work>
void for_each_study(std::vector<race::Study>& studies, Work work) {
  for (race::Study& study : studies) {
    try {
      work(study);
    } catch (const BadInput& error) {
      if (studies.size() == 1 ||
          std::string_view(error.what()).starts_with(printable(study.source) + ":"))
        throw;
      throw BadInput(printable(study.source) + ": " + error.what());
    }
  }
}

std::vector<race::Study> studies_of(const cli::Arguments& arguments) {
  if (arguments.has("--exact") && arguments.has("--games"))
    throw BadInput("give --exact or --games, not both");
  const race::Method method{arguments.count("--games", 0, 1, race::max_games), seed_of(arguments),
                            threads_of(arguments),
                            arguments.has("--games") || arguments.has("--exact")};
  const race::Questions asked{.what_if = arguments.has("--what-if"),
                              .at_least = arguments.count("--at-least", 0, 1, race::max_rounds)};
  std::vector<race::Study> studies;
  for (const std::string& source : sources_of(arguments.text("BOARD")))
    studies.push_back({source, race_of(source, arguments), method, asked});
  for_each_study(studies, [](const race::Study& study) { race::check(study.race); });
  return studies;
}

using AddRows = void (*)(const race::Study&, const Json&, Json&);

/// Null unless the output is CSV.
AddRows csv_rows_of(const cli::Arguments& arguments, const Report& report) {
  const bool squares = arguments.choice("--rows", {"boards", "squares"}) == 1;
  if (!report.is_csv()) {
    if (arguments.has("--rows")) throw BadInput("--rows needs --format csv");
    return nullptr;
  }
  if (arguments.has("--rows")) return squares ? add_square_rows : add_board_row;
  return arguments.has("--what-if") ? add_what_if_rows : add_board_row;
}

int run_race(const cli::Arguments& arguments) {
  if (!arguments.has("BOARD")) return list_boards(arguments);
  if (arguments.has("--print-board")) return print_board(arguments);
  std::vector<race::Study> studies = studies_of(arguments);
  const bool several = studies.size() > 1;
  const Report report(arguments);
  const AddRows add_rows = csv_rows_of(arguments, report);

  for (race::Study& study : studies)
    study.asked.landings = !report.is_table() || arguments.has("--plot");
  for_each_study(studies, std::mem_fn(&race::Study::solve_or_plan));
  jobs::catch_interrupts();
  for_each_study(studies, std::mem_fn(&race::Study::play));
  std::erase_if(studies, [](const race::Study& study) { return !study.summary; });
  if (studies.empty()) return cli::exit_interrupted;

  Report::Content content;
  content.csv_rows = Json::array();
  for (race::Study& study : studies) {
    const Json& result = content.results.emplace_back(race_json(study, !jobs::interrupted()));
    if (add_rows) add_rows(study, result, content.csv_rows);
    if (add_rows == add_board_row && study.race.board.finish() > max_landing_columns)
      study.notes.emplace_back("Its landings are too many for columns; --rows squares lists them.");
    std::ranges::copy(study.race.board.warnings, std::back_inserter(content.notes));
    for (const std::string& note : study.notes)
      content.notes.push_back(several ? study.label() + ": " + note : note);
  }
  content.table = [&](const Pen& pen) { return race_table(studies, pen); };
  content.plot = [&] { return race_plot(studies); };
  return report.write(content);
}

}  // namespace

cli::Command race_command() {
  return {"race",
          "Solve or simulate a roll-and-move board game",
          with_report_options(
              {{"BOARD", "BOARD,FILE,...",
                "Built-in boards or board files, side by side; leave it out to list them"},
               {"--exact", "", "Solve it (the default wherever that is possible)"},
               {"--games", "N", "Simulate this many games (up to 1M where it cannot be solved)"},
               {"--rules", "table|habr",
                "As a family plays (default), or as the Habr article's program"},
               {"--players", "1-8", "How many play (default 2)"},
               {"--dice", "2d6|die|deck|FILE",
                "Other dice than the board's; a file is a randomizer over 1 to 6"},
               {"--what-if", "", "Rank the special squares by what removing each would change"},
               {"--at-least", "N", "How often a game lasts this many rounds or more"},
               {"--print-board", "", "Write the board as a file to edit"},
               {"--rows", "boards|squares", "What a line of CSV stands for"},
               seed_option(),
               threads_option()},
              "Draw the game lengths and the board"),
          {{"drought-lab race chutes-and-ladders --players 4", "How long, and how fair?"},
           {"drought-lab race big-space-journey --what-if", "Which squares make it drag?"},
           {"drought-lab race goose --print-board -o mine.toml", "A board to edit"},
           {"drought-lab race goose,mine.toml --plot both.svg", "Before and after"},
           {"drought-lab race big-space-journey --rules habr --games 1M", "The article's table"}},
          run_race};
}

}  // namespace drought::lab
