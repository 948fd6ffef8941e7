#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/cli/console.hpp"
#include "randomizers/io/document.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/users_work.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/race/board/board_file.hpp"
#include "tools/race/board/board_text.hpp"
#include "tools/race/check.hpp"
#include "tools/race/simulate/simulate.hpp"

namespace drought::lab {
namespace {

/// Splits a list at its commas, unless the whole of it names a file.
std::vector<std::string> items_of(const std::string& list) {
  if (std::error_code ignored; std::filesystem::exists(list, ignored)) return {list};
  std::vector<std::string> items;
  for (const std::string& item : split(list, ',')) {
    if (!trimmed(item).empty()) items.emplace_back(trimmed(item));
  }
  return items;
}

std::vector<std::string> sources_of(const std::string& list) {
  constexpr std::size_t most_boards = api::RaceRequest::max_races;
  std::vector<std::string> sources = items_of(list);
  if (sources.empty()) throw BadInput("no board is named; drought-lab race lists them");
  if (sources.size() > most_boards)
    throw BadInput(
        fmt::format("{} boards are more than the limit of {}", sources.size(), most_boards));
  return sources;
}

std::vector<std::string> dice_of(const cli::Arguments& arguments) {
  std::vector<std::string> choices = items_of(arguments.text("--dice", "board"));
  if (choices.empty()) throw BadInput("--dice is empty; name some, such as die,deck");
  return choices;
}

race::Board load_board(const std::string& source) {
  if (race::is_builtin_board(source)) return race::find_board(source);
  std::error_code ignored;
  for (const char* ending : {".toml", ".txt"}) {
    if (!std::filesystem::exists(source, ignored) &&
        std::filesystem::exists(source + ending, ignored))
      throw BadInput(fmt::format("unknown board {}; did you mean {}?", in_quotes(source),
                                 in_quotes(source + ending)));
  }
  if (!is_file_among(source, {})) return race::find_board(source);  // It throws, with a suggestion.
  try {
    return race::parse_board(read_file(source, small_file_limit), source);
  } catch (const OtherSortOfFile& error) {
    throw BadInput(fmt::format(
        "{}. For a board to start from: drought-lab race goose --print-board", error.what()));
  }
}

/// `dice` is a name, or else a file that has a randomizer over the faces.
race::Race race_of(const race::Board& board, const std::string& dice,
                   const cli::Arguments& arguments) {
  race::Race race{board,
                  static_cast<race::Rulebook>(arguments.choice("--rules", {"table", "habr"})),
                  static_cast<int>(arguments.count("--players", 2, 1, race::max_players))};
  if (is_file_among(dice, {"board", "die", "deck"})) {
    race.deck = load_randomizer(dice, die_faces);
  } else {
    race.choose_dice(dice);
  }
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
  if (!format_ending(output_path(arguments)).empty()) {
    throw BadInput(
        fmt::format("--print-board writes TOML, and cannot write {}; end the name in .toml",
                    in_quotes(output_path(arguments))));
  }
  const std::vector<std::string> dice = dice_of(arguments);
  if (dice.size() > 1) throw BadInput("--print-board takes one choice of --dice");
  const race::Race race = race_of(load_board(sources[0]), dice[0], arguments);
  if (race.puts_cards_back)
    throw BadInput(
        "a board file does not say that cards are put back; give --dice when you race it");
  if (race.deck) throw BadInput("a board file has only fair dice; give --dice when you race it");
  race::check_dice(race.board);
  if (!ranks::is_leader()) return 0;
  FileLedger::claim_output(output_path(arguments), "--output");
  for (const std::string& warning : race.board.warnings) console::say(plots::paragraph(warning));
  const std::string text = race::board_text(race.board);
  if (text.size() > small_file_limit)
    throw BadInput("written out in full, this board would pass the limit on a board file's size");
  write_file(output_path(arguments), text);
  return 0;
}

api::RaceRequest race_request(const cli::Arguments& arguments) {
  if (arguments.has("--exact") && arguments.has("--games"))
    throw BadInput("give --exact or --games, not both");
  api::RaceRequest request{
      .method = {arguments.count("--games", 0, 1, race::max_games), seed_of(arguments),
                 arguments.has("--games") || arguments.has("--exact")},
      .asked = {.what_if = arguments.has("--what-if"),
                .at_least = arguments.count("--at-least", 0, 1, race::max_rounds)}};
  const std::vector<std::string> sources = sources_of(arguments.text("BOARD"));
  const std::vector<std::string> choices = dice_of(arguments);
  if (const std::size_t races = sources.size() * choices.size();
      races > api::RaceRequest::max_races) {
    throw BadInput(
        fmt::format("these boards and dice make {} races, which is more than the limit of {}",
                    races, api::RaceRequest::max_races));
  }
  for (const std::string& source : sources) {
    const race::Board board = load_board(source);
    for (const std::string& dice : choices) {
      race::Race race = race_of(board, dice, arguments);
      std::string label;
      if (choices.size() > 1) {
        label = lower_case(dice) == "board" ? race.dice_name() : dice;
        if (sources.size() > 1) label = fmt::format("{}, {}", source, label);
      }
      request.races.push_back({source, std::move(race), label});
    }
  }
  return request;
}

std::vector<std::string> race_notes(const api::RaceResult& result, bool several,
                                    bool landing_columns) {
  std::vector<std::string> notes;
  for (const api::RaceAnalysis& one : result.analyses) {
    for (const std::string& warning : one.race.board.warnings) {
      if (std::ranges::count(notes, warning) == 0) notes.push_back(warning);
    }
    std::vector<std::string> own = sentences_of(one.notes);
    if (landing_columns && one.race.board.finish() > max_landing_columns)
      own.emplace_back("Its landings are too many for columns; --rows squares lists them.");
    for (const std::string& note : own)
      notes.push_back(several ? plots::board_label(one) + ": " + note : note);
  }
  return notes;
}

/// A deck is made from the board's own dice, so one die may not be its counterpart.
void add_note_on_unlike_dice(const api::RaceResult& result, const cli::Arguments& arguments,
                             std::vector<std::string>& notes) {
  const auto is_deck_of_other_dice = [](const api::RaceAnalysis& one) {
    return one.race.deck && one.race.board.dice != race::Dice();
  };
  if (std::ranges::count(dice_of(arguments), "die", lower_case) > 0 &&
      std::ranges::any_of(result.analyses, is_deck_of_other_dice)) {
    notes.emplace_back(
        "Here 'die' is one die of six faces, while the deck stands in for the board's own dice or "
        "spinner. To compare like with like, use --dice board,deck.");
  }
}

int run_race(const cli::Arguments& arguments) {
  if (!arguments.has("BOARD")) {
    if (arguments.has("--plot"))
      throw BadInput("name a board to plot; drought-lab race lists them");
    if (arguments.has("--print-board"))
      throw BadInput("name a board to print; drought-lab race lists them");
    return list_boards(arguments);
  }
  if (arguments.has("--print-board")) return print_board(arguments);
  api::RaceRequest request = race_request(arguments);
  const Output output(arguments);
  const bool csv = output.format() == Output::Format::csv;
  const auto rows = request.asked.what_if && !arguments.has("--rows")
                        ? RaceRows::what_ifs
                        : static_cast<RaceRows>(arguments.choice("--rows", {"boards", "squares"}));
  request.asked.landings = output.format() != Output::Format::table || output.has_plot();
  const api::RaceResult result = api::run(request, host_of(arguments));
  std::vector<std::string> notes =
      race_notes(result, request.races.size() > 1, csv && rows == RaceRows::boards);
  add_note_on_unlike_dice(result, arguments, notes);
  return output.write({.json = [&] { return json_of(result); },
                       .table = [&](const Pen& pen) { return table_of(result, pen); },
                       .plot = [&] { return plots::plot_of(result); },
                       .notes = notes,
                       .csv_rows = [&](const Json& all) { return race_rows(result, all, rows); }});
}

}  // namespace

cli::Command race_command() {
  return {"race",
          "Solve or simulate a roll-and-move board game",
          with_output_options(
              {{"BOARD", "BOARD,FILE,...",
                "Built-in boards or board files, side by side; leave it out to list them"},
               {"--exact", "", "Solve it (the default wherever that is possible)"},
               {"--games", "N", "Simulate this many games (up to 1M where it cannot be solved)"},
               {"--rules", "table|habr",
                "As a family plays (default), or as the Habr article's program"},
               {"--players", "1-8", "How many play (default 2)"},
               {"--dice", "A,B,...",
                "Other dice, side by side: 2d6, die, deck, board (its own), or a file over 1 to 6"},
               {"--what-if", "", "Rank the special squares by what removing each would change"},
               {"--at-least", "N", "How often a game lasts this many rounds or more"},
               {"--print-board", "", "Write the board as a file to edit"},
               {"--rows", "boards|squares", "What each line of CSV stands for"},
               seed_option,
               threads_option},
              "Draw the game lengths and the board"),
          {{"drought-lab race chutes-and-ladders --players 4", "How long, and how fair?"},
           {"drought-lab race big-space-journey --what-if", "Which squares make it drag?"},
           {"drought-lab race candy-land --dice die,deck", "Put each card back, or deal the deck?"},
           {"drought-lab race goose --print-board -o mine.toml", "A board to edit"},
           {"drought-lab race goose,mine.toml --plot both.svg", "Before and after"},
           {"drought-lab race big-space-journey --rules habr --games 1M", "The article's table"}},
          run_race};
}

}  // namespace drought::lab
