// This finds the layout of a text in which the pieces run down one column, or several.
#include <fmt/format.h>

#include <algorithm>

#include "game/recordings/tables/table.hpp"
#include "randomizers/audit/learner.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

std::vector<std::string> names_of(const Columns& columns) {
  std::vector<std::string> names(columns.size());
  std::ranges::transform(columns, names.begin(), &Column::name);
  return names;
}

/// A column of single pieces is likelier than one of runs, unless that has Drought's own heading.
Columns piece_columns(const Table& table) {
  Columns singles = table.where(&Column::holds_single_pieces);
  // Games and levels may be numbered in the very digits that the pieces are.
  const auto of_another_thing = [](const Column* column) {
    return is_among(column->heading, "game") || column->topic == Topic::figure;
  };
  if (!std::ranges::all_of(singles, of_another_thing)) std::erase_if(singles, of_another_thing);
  const Columns runs = table.where(&Column::holds_runs);
  for (const Column* column : runs) {
    if (is_among(column->heading, "sequence pieces") && !column->holds_single_pieces)
      return {column};
  }
  return singles.empty() && table.delimiter != ' ' ? runs : singles;
}

/// Returns a sentence that tells the user how a table with one column of pieces was read.
std::string reading_of(const Table& table, const Layout& layout, Games asked) {
  const auto name_of = [&](std::size_t index) { return table.columns[index].name(); };
  const std::string pieces = in_quotes(name_of(layout.pieces[0].index));
  const bool inferred = asked == Games::as_it_shows && layout.games != Games::rows;
  if (inferred && !layout.names.empty()) {
    std::vector<std::string> names(layout.names.size());
    std::ranges::transform(layout.names, names.begin(), name_of);
    return tr(
        // Translators: Both values are headings of columns.
        "The pieces are under {column}, and a game's name under {names}.", pieces,
        in_quotes(joined(names)));
  }
  if (inferred && layout.count && layout.count->restarts) {
    return tr("The pieces are under {column}, and a game begins where {counter} does.", pieces,
              in_quotes(name_of(layout.count->index)));
  }
  return tr("The pieces are under {column}.", pieces);
}

Layout layout_of(const Sample& sample, const Table& table, const Columns& columns) {
  const Column& first = *columns[0];
  Layout layout{.dialect = {.delimiter = table.delimiter, .first_line = table.rows[0].line},
                .pieces = {},
                .one_piece_a_cell = (first.holds_single_pieces || !first.holds_runs) &&
                                    !is_among(first.heading, "sequence"),
                .header = table.header,
                .reading = tr("Each column of pieces is a game.")};
  for (const Column* column : columns)
    layout.pieces.push_back({column->index, columns.size() > 1 ? column->heading : ""});
  if (columns.size() > 1) return layout;
  find_game_ends(sample, table, layout);
  layout.reading = reading_of(table, layout, sample.options.games);
  return layout;
}

[[noreturn]] void ask_about_columns(const Sample& sample, const Columns& columns) {
  constexpr std::size_t most_offered = 8;
  std::vector<Choice> choices{
      {tr_in("layout of a file", "A game to a column"), {"layout", "columns"}},
      {tr_in("layout of a file", "Across the rows"), {"column", "all"}}};
  for (const Column* column : std::span(columns).first(std::min(columns.size(), most_offered)))
    choices.push_back({tr_in("layout of a file", "Only column {column}", column->name()),
                       {"column", column->number()}});
  sample.ask(tr("more than one column could be the pieces ({columns})",
                shortened(joined(names_of(columns)), 100)),
             choices);
}

/// Returns true if a grid of pieces might be games side by side, and not one game cut into rows. It
/// might if it is tall and narrow, if a column ends early, or if it has far more pattern down than
/// across.
bool may_run_down(const Sample& sample, const Table& table, const Columns& columns) {
  constexpr std::size_t tall = 10;
  constexpr std::size_t narrow = 4;
  constexpr double far_more_bits = 10;
  if (table.rows.size() < tall) return false;
  if (columns.size() <= narrow) {
    const auto width_of = [](const Row& row) { return row.cells.size(); };
    return 3 * std::ranges::count(table.rows, table.columns.size(), width_of) >
               std::ssize(table.rows) &&
           width_of(*std::ranges::max_element(table.rows, {}, width_of)) <= table.columns.size();
  }
  audit::Learner across;
  audit::Learner down;
  std::vector<std::vector<Symbol>> games(columns.size());
  int holes = 0;
  for (const Row& row : table.rows) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::size_t index = columns[i]->index;
      const std::size_t before = games[i].size();
      sample.spelling.read(row.text(index), games[i]);
      if (games[i].size() > before) across.see(games[i].back());
      holes += row.text(index).empty() && !row.text(index + 1).empty() ? 1 : 0;
    }
  }
  for (const std::vector<Symbol>& game : games) {
    for (const Symbol piece : game) down.see(piece);
  }
  return holes > 1 || down.log2_likelihood() > across.log2_likelihood() + far_more_bits;
}

/// Returns true unless several columns of pieces are plainly just lines with separators in them.
bool columns_are_in_doubt(const Sample& sample, const Table& table, const Columns& columns) {
  const Row& first = table.rows[0];
  if (table.where(&Column::holds_single_pieces).empty()) {
    const auto is_long = [&](const Column* one) {
      return first.text(one->index).size() >= a_whole_game;
    };
    return (table.header && columns.size() < table.columns.size()) ||
           std::ranges::all_of(columns, is_long);
  }
  // A row may be a label, and then the pieces of a game or a bag.
  const bool wide = columns.size() >= tetrominoes.size() &&
                    columns[0]->index + columns.size() == table.columns.size();
  const auto is_labelled_as = [&](Topic topic) {
    return !numbered(topic, fmt::format("{} {}", first.text(0), first.text(1))).empty() ||
           (wide && columns[0]->index > 0 && table.columns[0].topic == topic);
  };
  const bool said = is_labelled_as(Topic::game) || is_labelled_as(Topic::part_of_game);
  if (said && wide) return false;
  const bool labelled = said || (!table.header && (wide || table.delimiter == ' '));
  return (table.is_tabular && !labelled) || may_run_down(sample, table, columns);
}

/// Several columns of pieces may be games, or bags of one game, or not be meant as columns at all.
std::optional<Layout> side_by_side(const Sample& sample, const Table& table,
                                   const Columns& columns) {
  const auto names_a_game = [](const Column* column) {
    return column->topic == Topic::game || !numbered(Topic::game, column->heading).empty() ||
           lower_case(column->heading).starts_with("game ");
  };
  const auto names_a_bag = [](const Column* column) {
    return !numbered(Topic::part_of_game, column->heading).empty();
  };
  const Games games = sample.options.games;
  if (games == Games::columns ||
      (games == Games::as_it_shows && std::ranges::all_of(columns, names_a_game)))
    return layout_of(sample, table, columns);
  if (games != Games::rows && std::ranges::all_of(columns, names_a_bag)) {
    Layout layout = layout_of(sample, table, columns);
    layout.games = Games::one;
    layout.pieces[0].label.clear();
    layout.reading = tr("The columns were read one after another, as one game.");
    return layout;
  }
  if (games == Games::as_it_shows && columns_are_in_doubt(sample, table, columns))
    ask_about_columns(sample, columns);
  return std::nullopt;
}

/// Returns the layout for the column that the options name.
std::optional<Layout> chosen_column(const Sample& sample, std::span<const Table* const> tables) {
  const std::string& wanted = sample.options.column;
  const bool all = is_among(wanted, "all");
  std::vector<std::string> offered;
  for (const Table* table : tables) {
    const Columns columns = piece_columns(*table);
    const bool plausible =
        table->is_tabular ||
        (!columns.empty() && (table->columns.size() > 1 || table->delimiter == ' '));
    const Column* named = table->find(wanted);
    if (named != nullptr && plausible) return layout_of(sample, *table, {named});
    // Other columns among the pieces are no label, so the rows cannot be read as lines.
    if (all && table->is_tabular && columns.size() > 1 &&
        columns[0]->index + columns.size() < table->columns.size()) {
      Layout layout = layout_of(sample, *table, columns);
      layout.across = true;
      layout.pieces[0].label.clear();
      layout.reading = tr("The pieces were read across the rows.");
      return layout;
    }
    if (offered.empty()) offered = names_of(columns);
  }
  if (all) return std::nullopt;
  sample.refuse_column(wanted, offered);
}

/// Returns a column that is surely meant as the pieces though it cannot be read, so that its first
/// cell is refused with the cause. It has the heading "piece", or digits where no cell has letters.
const Column* unreadable_pieces(const Sample& sample, const Table& table) {
  for (const Column& column : table.columns) {
    if (table.delimiter == ' ' || !is_among(column.heading, "piece pieces sequence tetromino"))
      continue;
    if (table.rows.empty())
      throw BadInput(tr("{file} has a header, but no rows under it", sample.name));
    if (!is_among(column.heading, "pieces")) return &column;
  }
  const auto has_letters = [&](const Row& row) {
    return std::ranges::any_of(row.cells, [&](const Row::Cell& cell) {
      return !is_digit(cell.text[0]) && sample.spelling.count(cell.text) > 0;
    });
  };
  const Columns digits = table.where(&Column::holds_digits);
  const bool found =
      table.is_tabular && !digits.empty() && std::ranges::none_of(table.rows, has_letters);
  return found ? digits.back() : nullptr;
}

}  // namespace

std::optional<Layout> layout_of_columns(const Sample& sample) {
  const std::array<Table, 4> all{{{sample, ','}, {sample, ';'}, {sample, '\t'}, {sample, ' '}}};
  std::array tables{all.data(), &all[1], &all[2], &all[3]};
  std::ranges::stable_partition(tables, &Table::is_tabular);
  const Options& options = sample.options;
  if (!options.column.empty()) return chosen_column(sample, tables);
  if (all[0].find("repeat_rate") != nullptr && all[0].columns[0].heading == "randomizer" &&
      all[0].find("sequence") == nullptr)
    throw BadInput(
        tr("{file} has Drought's figures, but no sequence column with the pieces", sample.name));
  for (const Table* table : tables) {
    const Columns columns = piece_columns(*table);
    if (columns.size() > 1) return side_by_side(sample, *table, columns);
    if (columns.empty() || !table->is_tabular) continue;
    // Runs with nothing but a label before them are read as lines, which may be of any length.
    if (!table->header && columns[0] == &table->columns.back() && !columns[0]->holds_single_pieces)
      return std::nullopt;
    return layout_of(sample, *table, columns);
  }
  if (options.games == Games::columns)
    throw BadInput(tr("{file} has no columns of pieces", sample.name));
  if (!options.game_column.empty()) sample.refuse_column(options.game_column);
  for (const Table& table : all) {
    if (const Column* column = unreadable_pieces(sample, table))
      return layout_of(sample, table, {column});
  }
  return std::nullopt;
}

}  // namespace drought::recordings
