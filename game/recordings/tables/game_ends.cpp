// This finds what the other columns of a table say of where its games end.

#include <algorithm>

#include "game/recordings/tables/table.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

/// A column that changes more often than this does not end games, unless its heading says so.
constexpr std::size_t fewest_in_a_game = 20;

/// Returns how often a count falls back to its first value. Returns nothing if the values are no
/// count, which must otherwise rise by 1 with only a few skips.
std::optional<std::size_t> restarts_of(const std::vector<std::string_view>& values) {
  std::size_t restarts = 0;
  std::size_t skips = 0;
  std::optional<std::uint64_t> last;
  for (const std::string_view value : values) {
    const std::optional<std::uint64_t> number = number_in(value);
    if (!number) return std::nullopt;
    if (last && number != *last + 1) ++(value == values[0] && number < last ? restarts : skips);
    last = number;
  }
  return values.size() > 1 && 20 * skips < values.size() ? std::optional(restarts) : std::nullopt;
}

/// A count that restarts often is of a bag or a drought. Of the others, the one that restarts most
/// counts the moves.
void find_move_count(const Table& table, Layout& layout) {
  std::size_t most = 0;
  for (const Column& column : table.columns) {
    const std::vector<std::string_view>& values = column.values;
    const std::optional<std::size_t> restarts = restarts_of(values);
    if (!restarts || column.index == layout.pieces[0].index ||
        values.size() * 2 < table.rows.size() || column.topic == Topic::figure ||
        column.topic == Topic::part_of_game)
      continue;
    const bool says_so = column.topic == Topic::move;
    const bool of_bags =
        *restarts > 1 && (values.size() - 1) / 7 == *restarts && values[7] == values[0];
    const bool often = *restarts > 0 && values.size() < (*restarts + 1) * fewest_in_a_game;
    const bool better = !layout.count || *restarts > most || (*restarts == most && says_so);
    if (of_bags || (often && !says_so) || !better) continue;
    layout.count = {column.index, number_in(values[0]).value_or(0), *restarts > 0};
    most = *restarts;
  }
}

bool names_the_games(const Column& column, const Table& table, const Layout& layout) {
  const auto numbers_a_game = [](std::string_view value) {
    return !numbered(Topic::game, value).empty();
  };
  const bool says_so =
      column.topic == Topic::game ||
      (column.values.size() > 1 && std::ranges::all_of(column.values, numbers_a_game));
  // "Round" may also be a word for a move, or for a bag.
  const std::size_t fewest_rows = lower_case(column.heading).starts_with("round") ? 7 : 1;
  return says_so && column.index != layout.pieces[0].index &&
         (!layout.one_piece_a_cell || column.different_values == 1 ||
          table.rows.size() > fewest_rows * column.different_values);
}

/// Returns true if a few values come round and round, and are not just the places in a bag.
bool goes_round(const Column& column) {
  const std::vector<std::string_view>& values = column.values;
  const std::size_t period = column.different_values;
  if (period > 8 || (period == tetrominoes.size() && is_digit(values[0][0]))) return false;
  std::size_t kept = 0;
  for (std::size_t i = period; i < values.size(); ++i)
    kept += values[i] == values[i - period] ? 1 : 0;
  return 2 * kept > values.size();
}

/// Rows that have been sorted in some other way would be audited as nonsense.
void doubt_order(const Sample& sample, const Column& column) {
  const std::vector<std::string_view>& values = column.values;
  if (column.topic != Topic::move || column.different_values != values.size()) return;
  std::size_t falls = 0;
  for (std::size_t i = 1; i < values.size(); ++i)
    falls += number_in(values[i]) < number_in(values[i - 1]) ? 1 : 0;
  if (falls < 3 || 25 * falls < values.size()) return;
  sample.ask(tr("the rows are not in the order of {column}, and must be sorted by it unless they "
                "are to be read as they stand",
                in_quotes(column.name())),
             {{tr_in("layout of a file", "Read them as they stand"), {"layout", "one"}}});
}

/// Asks, or leaves a note, about a column of unknown purpose that changes as a game's name would:
/// seldom, or in turns.
void doubt_other_columns(const Sample& sample, const Table& table, Layout& layout) {
  for (const Column& column : table.columns) {
    if (column.index == layout.pieces[0].index || column.topic != Topic::other ||
        column.different_values < 2 ||
        column.values.size() < column.different_values * fewest_in_a_game)
      continue;
    const bool in_turns = goes_round(column);
    if (column.stretches != column.different_values && !in_turns) continue;
    if (in_turns || !layout.count) {
      sample.ask(
          tr("column {column} changes as if it named the games", in_quotes(column.name())),
          {{tr_in("layout of a file", "A game for each value"), {"game-column", column.number()}},
           {tr_in("layout of a file", "All one game"), {"layout", "one"}}});
    }
    layout.notes.push_back(
        tr("The rows were read as one game, but column {column} changes as if it named the games. "
           "If it does, set 'game-column' to {number}.",
           in_quotes(column.name()), column.number()));
    return;
  }
}

/// Finds the games of a table that has a run of pieces in each row.
void find_games_of_runs(const Sample& sample, const Table& table, Layout& layout) {
  const Column& pieces = table.columns[layout.pieces[0].index];
  const std::size_t label = pieces.index == 0 ? 1 : 0;
  for (const Column& column : table.columns) {
    if (is_among(column.heading, "randomizer")) layout.claim = column.index;
    if (is_among(column.heading, "placed")) layout.placed = column.index;
  }
  std::vector<Run> runs(table.rows.size());
  std::ranges::transform(table.rows, runs.begin(), [&](const Row& row) {
    return Run{std::string(row.text(label)), sample.spelling.count(row.text(pieces.index))};
  });
  if (layout.claim && is_among(pieces.heading, "sequence")) {
    layout.games = Games::rows;  // Drought writes a game to a row.
  } else if (layout.names.empty() && label < table.columns.size() &&
             labels_are_games(sample, runs, table.columns[label].heading, layout)) {
    layout.games = Games::rows;
    layout.names = {label};
  } else if (layout.names.size() == 1 && sample.options.games == Games::as_it_shows) {
    const Column& name = table.columns[layout.names[0]];
    if (name.stretches == name.values.size() ||
        std::ranges::min(runs, {}, &Run::pieces).pieces < a_whole_game)
      return;
    sample.ask(
        tr("rows with the same {column} could be one game, or several", in_quotes(name.name())),
        {{tr_in("layout of a file", "A game to a row"), {"layout", "rows"}},
         {tr_in("layout of a file", "One game for each name"), {"game-column", name.number()}}});
  }
}

}  // namespace

void find_game_ends(const Sample& sample, const Table& table, Layout& layout) {
  const std::string& wanted = sample.options.game_column;
  const Column* chosen = wanted.empty() ? nullptr : table.find(wanted);
  if (!wanted.empty() && chosen == nullptr) sample.refuse_column(wanted);
  for (const Column& column : table.columns) {
    if (wanted.empty() ? !names_the_games(column, table, layout) : &column != chosen) continue;
    layout.names.push_back(column.index);
    const bool takes_turns =
        column.stretches > std::max(2 * column.different_values, table.rows.size() / 4);
    layout.interleaved = layout.interleaved || (layout.one_piece_a_cell && takes_turns);
  }
  if (!wanted.empty()) return;
  if (!layout.one_piece_a_cell) {
    find_games_of_runs(sample, table, layout);
    return;
  }
  find_move_count(table, layout);
  const bool restarts = layout.count && layout.count->restarts;
  if (!layout.names.empty() || restarts || sample.options.games != Games::as_it_shows) return;
  for (const Column& column : table.columns) doubt_order(sample, column);
  doubt_other_columns(sample, table, layout);
  std::vector<Run> blocks;
  for (const Row& row : table.rows) {
    if (row.heading || (table.header && row.text(0) == table.header->text(0))) return;
    if (blocks.empty() || row.after_blank_line) blocks.emplace_back();
    ++blocks.back().pieces;
  }
  doubt_blocks(sample, blocks, layout);
}

}  // namespace drought::recordings
