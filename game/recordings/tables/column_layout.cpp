// Text in which the pieces run down a column, or several.
#include <fmt/format.h>

#include <algorithm>

#include "game/recordings/tables/table.hpp"
#include "game/recordings/words.hpp"
#include "randomizers/audit/learner.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

using Columns = std::vector<std::size_t>;
using Holding = Table::Holding;

std::vector<std::string> names_of(const Table& table, const Columns& columns) {
  std::vector<std::string> all(columns.size());
  std::ranges::transform(columns, all.begin(),
                         [&](std::size_t column) { return shortened(table.name_of(column), 30); });
  return all;
}

/// A column of single pieces is likelier than one of runs, unless that is headed as Drought heads
/// it.
Columns piece_columns(const Table& table) {
  Columns singles = table.columns_of(Holding::a_piece);
  // Games and levels may be numbered in the very digits that the pieces are.
  const auto of_another_thing = [&](std::size_t column) {
    return lower_case(table.heading(column)) == "game" ||
           topic_of(table.heading(column)) == Topic::figure;
  };
  if (!std::ranges::all_of(singles, of_another_thing)) std::erase_if(singles, of_another_thing);
  const Columns runs = table.columns_of(Holding::pieces);
  for (const std::size_t column : runs) {
    const std::string name = lower_case(table.heading(column));
    if ((name == "sequence" || name == "pieces") && std::ranges::count(singles, column) == 0)
      return {column};
  }
  return singles.empty() && table.delimiter() != ' ' ? runs : singles;
}

std::string reading_of(const Table& table, const Layout& layout, Games asked) {
  if (layout.pieces.size() > 1) return "Each column of pieces is a game.";
  std::string words = "The pieces are under " + in_quotes(table.name_of(layout.pieces[0].index));
  if (asked != Games::as_it_shows || layout.games == Games::rows) return words + ".";
  if (!layout.names.empty())
    return words + ", and a game's name under " + in_quotes(joined(names_of(table, layout.names))) +
           ".";
  if (layout.count && layout.count->restarts)
    return words + ", and a game begins where " + in_quotes(table.name_of(layout.count->index)) +
           " does.";
  return words + ".";
}

Layout layout_of(const Head& head, const Table& table, const Columns& columns) {
  Layout layout{.first_line = table.rows()[0].line, .delimiter = table.delimiter(), .pieces = {}};
  for (const std::size_t column : columns)
    layout.pieces.push_back({column, columns.size() > 1 ? std::string(table.heading(column)) : ""});
  const auto [singles, runs] =
      std::pair(table.columns_of(Holding::a_piece), table.columns_of(Holding::pieces));
  layout.piece_a_cell =
      std::ranges::count(singles, columns[0]) != 0 || std::ranges::count(runs, columns[0]) == 0;
  if (lower_case(table.heading(columns[0])) == "sequence") layout.piece_a_cell = false;
  if (columns.size() == 1) find_borders(head, table, layout);
  layout.header_line = table.header() ? table.header()->line : 0;
  layout.reading = reading_of(table, layout, head.options.games);
  return layout;
}

[[noreturn]] void ask_about_columns(const Head& head, const Table& table, const Columns& columns) {
  constexpr std::size_t most_offered = 8;
  const std::vector<std::string> names = names_of(table, columns);
  std::vector<std::pair<std::string, std::function<void(Options&)>>> answers{
      {"A game to a column", [](Options& options) { options.games = Games::columns; }},
      {"Across the rows", [](Options& options) { options.column = "all"; }}};
  for (std::size_t i = 0; i < std::min(columns.size(), most_offered); ++i) {
    answers.emplace_back("Only column " + names[i], [number = columns[i] + 1](Options& options) {
      options.column = std::to_string(number);
    });
  }
  head.ask(
      fmt::format("more than one column could be the pieces ({})", shortened(joined(names), 100)),
      "choose with --column, take each as a game with --layout columns, or read across with "
      "--column all",
      answers);
}

/// Whether pieces in a grid might be games side by side, and not one game cut into rows. They might
/// if it is tall and narrow, if a column ends early, or if they have far more pattern down than
/// across.
bool may_run_down(const Head& head, const Table& table, const Columns& columns) {
  constexpr std::size_t tall = 10;
  constexpr std::size_t narrow = 4;
  constexpr double far_more = 10;
  if (table.rows().size() < tall) return false;
  if (columns.size() <= narrow) {
    const auto full = [&](const Row& row) { return row.cells.size() == table.width(); };
    return 3 * std::ranges::count_if(table.rows(), full) > std::ssize(table.rows()) &&
           std::ranges::all_of(table.rows(),
                               [&](const Row& row) { return row.cells.size() <= table.width(); });
  }
  audit::Learner across;
  audit::Learner down;
  std::vector<std::vector<Symbol>> games(columns.size());
  int holes = 0;
  for (const Row& row : table.rows()) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::size_t before = games[i].size();
      head.spelling.read(row.text(columns[i]), games[i]);
      if (games[i].size() > before) across.see(games[i].back());
      holes += row.text(columns[i]).empty() && !row.text(columns[i] + 1).empty() ? 1 : 0;
    }
  }
  for (const std::vector<Symbol>& game : games) {
    for (const Symbol piece : game) down.see(piece);
  }
  return holes > 1 || down.log2_likelihood() > across.log2_likelihood() + far_more;
}

/// Several columns of pieces: each is a game, or one is meant, or they are to be read across.
std::optional<Layout> side_by_side(const Head& head, const Table& table, const Columns& columns) {
  const auto names_a_game = [&](std::size_t column) {
    return !numbered(Topic::game, table.heading(column)).empty() ||
           topic_of(table.heading(column)) == Topic::game ||
           lower_case(table.heading(column)).starts_with("game ");
  };
  const Games games = head.options.games;
  if (games == Games::columns ||
      (games == Games::as_it_shows && std::ranges::all_of(columns, names_a_game)))
    return layout_of(head, table, columns);
  const auto names_a_bag = [&](std::size_t column) {
    return !numbered(Topic::part_of_game, table.heading(column)).empty();
  };
  if (games != Games::rows && std::ranges::all_of(columns, names_a_bag)) {
    Layout layout = layout_of(head, table, columns);
    layout.games = Games::one;
    layout.pieces[0].label.clear();
    layout.reading = "The columns were read one after another, as one game.";
    return layout;
  }
  if (games != Games::as_it_shows) return std::nullopt;
  if (table.columns_of(Holding::a_piece).empty()) {
    const auto whole_game = [&](std::size_t column) {
      return table.rows()[0].text(column).size() >= Run::a_whole_game;
    };
    const bool other_columns = table.header() != nullptr && columns.size() < table.width();
    if (other_columns || std::ranges::all_of(columns, whole_game))
      ask_about_columns(head, table, columns);
    return std::nullopt;
  }

  // A row may be a label, and then the pieces of a game or a bag.
  const bool wide = columns.size() >= tetrominoes.size() && columns.back() + 1 == table.width() &&
                    columns.back() - columns[0] + 1 == columns.size();
  const std::string label = fmt::format("{} {}", table.rows()[0].text(0), table.rows()[0].text(1));
  const bool said =
      std::ranges::any_of(std::array{Topic::game, Topic::part_of_game}, [&](Topic topic) {
        return !numbered(topic, label).empty() ||
               (wide && columns[0] > 0 && topic_of(table.heading(0)) == topic);
      });
  if (said && wide) return std::nullopt;
  const bool labelled = said || (table.header() == nullptr && (wide || table.delimiter() == ' '));
  if ((table.is_table() && !labelled) || may_run_down(head, table, columns))
    ask_about_columns(head, table, columns);
  return std::nullopt;
}

std::optional<Layout> named_column(const Head& head, const std::vector<Table>& tables) {
  const std::string& wanted = head.options.column;
  std::vector<std::string> offered;
  for (const bool only_tables : {true, false}) {
    for (const Table& table : tables) {
      if (only_tables && !table.is_table()) continue;
      const Columns columns = piece_columns(table);
      // Other columns among the pieces are no label, so the rows cannot be read as lines.
      if (lower_case(wanted) == "all" && only_tables && !table.named(wanted) &&
          columns.size() > 1 && columns[0] + columns.size() < table.width()) {
        Layout layout = layout_of(head, table, columns);
        layout.across = true;
        layout.reading = "The pieces were read across the rows.";
        return layout;
      }
      const bool plausible =
          only_tables || (!columns.empty() && (table.width() > 1 || &table == &tables.back()));
      if (const auto column = table.named(wanted); column && plausible)
        return layout_of(head, table, {*column});
      if (offered.empty()) offered = names_of(table, columns);
    }
  }
  if (lower_case(wanted) == "all") return std::nullopt;
  throw BadInput(fmt::format("{} has no column {}{}", head.name, in_quotes(wanted),
                             offered.empty() ? "" : "; " + suggestion(wanted, offered)));
}

/// With no letters anywhere, a column of digits is surely meant, and the scanner asks for --order.
/// A column of words under the heading "piece" is too, and the scanner says which it does not know.
std::optional<Layout> last_resort(const Head& head, const Table& table) {
  for (std::size_t column = 0; column < table.width() && table.delimiter() != ' '; ++column) {
    const std::string name = lower_case(table.heading(column));
    if (name != "piece" && name != "pieces" && name != "sequence" && name != "tetromino") continue;
    if (table.rows().empty()) throw BadInput(head.name + " has a header, but no rows under it");
    if (name != "pieces") return layout_of(head, table, {column});
  }
  if (!table.is_table()) return std::nullopt;
  const auto has_letters = [&](const Row& row) {
    return std::ranges::any_of(row.cells, [&](const Row::Cell& cell) {
      return !cell.text.empty() && !is_digit(cell.text[0]) && head.spelling.count(cell.text) > 0;
    });
  };
  const Columns digits = table.columns_of(Holding::a_digit);
  if (digits.empty() || std::ranges::any_of(table.rows(), has_letters)) return std::nullopt;
  return layout_of(head, table, {digits.back()});
}

/// Runs with nothing but a label before them are lines, which may be of any length.
bool only_labelled_runs(const Table& table, std::size_t column) {
  return table.header() == nullptr && column + 1 == table.width() &&
         table.columns_of(Holding::a_piece).empty();
}

}  // namespace

std::optional<Layout> layout_of_cells(const Head& head) {
  std::vector<Table> tables;
  for (const char delimiter : {',', ';', '\t', ' '}) tables.emplace_back(head, delimiter);
  if (!head.options.column.empty()) return named_column(head, tables);
  if (tables[0].heading(0) == "randomizer" && tables[0].named("repeat_rate") &&
      !tables[0].named("sequence"))
    throw BadInput(head.name + " has Drought's figures, but no sequence column with the pieces");
  for (const bool only_tables : {true, false}) {
    for (const Table& table : tables) {
      if (table.width() < 2 || table.rows().empty() || table.is_table() != only_tables) continue;
      const Columns columns = piece_columns(table);
      if (columns.size() > 1) return side_by_side(head, table, columns);
      if (columns.size() != 1 || !only_tables) continue;
      if (only_labelled_runs(table, columns[0])) return std::nullopt;
      return layout_of(head, table, columns);
    }
  }
  if (head.options.games == Games::columns) throw BadInput(head.name + " has no columns of pieces");
  if (!head.options.game_column.empty())
    throw BadInput(
        fmt::format("{} has no column {}", head.name, in_quotes(head.options.game_column)));
  for (const Table& table : tables) {
    if (auto layout = last_resort(head, table)) return layout;
  }
  return std::nullopt;
}

}  // namespace drought::recordings
