// What the other columns of a table say of where its games end.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "game/recordings/tables/table.hpp"
#include "game/recordings/words.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

/// Stretches of a column that are shorter than this, on average, are not taken for games unless its
/// heading says so.
constexpr std::size_t fewest_in_a_game = 20;

/// The cells of a column that are not empty, and not its heading again.
std::vector<std::string_view> values_of(const Table& table, std::size_t column) {
  std::vector<std::string_view> values;
  for (const Row& row : table.rows()) {
    if (!row.text(column).empty() && row.text(column) != table.heading(column))
      values.push_back(row.text(column));
  }
  return values;
}

/// How a column's values come.
struct Stretches {
  /// The first value of each stretch of equal ones.
  std::vector<std::string_view> starts;
  std::size_t different = 0;

  explicit Stretches(const std::vector<std::string_view>& values)
      : different(std::set(values.begin(), values.end()).size()) {
    std::ranges::unique_copy(values, std::back_inserter(starts));
  }
};

/// If it rises by 1, apart from falls to its first value and a few skips: how often it falls.
std::optional<std::size_t> restarts_of(const std::vector<std::string_view>& values) {
  std::size_t restarts = 0;
  std::size_t skips = 0;
  std::uint64_t last = 0;
  for (const std::string_view& value : values) {
    const std::optional<std::uint64_t> read = number_in(value);
    if (!read) return std::nullopt;
    const std::uint64_t number = *read;
    if (&value != values.data() && number != last + 1)
      ++(value == values[0] && number < last ? restarts : skips);
    last = number;
  }
  return values.size() > 1 && 20 * skips < values.size() ? std::optional(restarts) : std::nullopt;
}

/// One that restarts often counts a bag or a drought. Of the rest, the one that restarts most is
/// meant.
void find_count(const Table& table, Layout& layout) {
  std::size_t most = 0;
  for (std::size_t column = 0; column < table.width(); ++column) {
    const std::vector<std::string_view> values = values_of(table, column);
    const std::optional<std::size_t> restarts = restarts_of(values);
    const Topic topic = topic_of(table.heading(column));
    if (!restarts || column == layout.pieces[0].index || values.size() * 2 < table.rows().size() ||
        topic == Topic::figure || topic == Topic::part_of_game)
      continue;
    const bool of_bags = *restarts > 1 && values.size() > 7 && values[7] == values[0] &&
                         (values.size() - 1) / 7 == *restarts;
    const bool often = values.size() < (*restarts + 1) * fewest_in_a_game && *restarts > 0;
    if (of_bags || (often && topic != Topic::move)) continue;
    if (layout.count && (*restarts < most || (*restarts == most && topic != Topic::move))) continue;
    layout.count = {column, number_in(values[0]).value_or(0), *restarts > 0};
    most = *restarts;
  }
}

void find_names(const Table& table, Layout& layout) {
  const std::size_t rows = table.rows().size();
  for (std::size_t column = 0; column < table.width(); ++column) {
    const std::vector<std::string_view> values = values_of(table, column);
    const auto numbers_a_game = [](std::string_view value) {
      return !numbered(Topic::game, value).empty();
    };
    const bool says_so = topic_of(table.heading(column)) == Topic::game ||
                         (values.size() > 1 && std::ranges::all_of(values, numbers_a_game));
    // "Round" may be a word for a move, or for a bag.
    const std::size_t least = lower_case(table.heading(column)).starts_with("round") ? 7 : 1;
    const std::size_t different = Stretches(values).different;
    if (says_so && column != layout.pieces[0].index &&
        (!layout.piece_a_cell || different == 1 || rows > least * different))
      layout.names.push_back(column);
  }
}

/// Whether a few values come round and round, and are not just the places in a bag.
bool go_round(const std::vector<std::string_view>& values, std::size_t different) {
  const std::size_t round =
      different == tetrominoes.size() && is_digit(values[0][0]) ? 0 : different;
  std::size_t kept = 0;
  for (std::size_t i = round; round > 1 && i < values.size(); ++i)
    kept += values[i] == values[i - round] ? 1 : 0;
  return different <= 8 && 2 * kept > values.size();
}

/// Rows that have been sorted in some other way would be audited as nonsense.
void doubt_order(const Head& head, const Table& table) {
  for (std::size_t column = 0; column < table.width(); ++column) {
    const std::vector<std::string_view> values = values_of(table, column);
    if (topic_of(table.heading(column)) != Topic::move ||
        Stretches(values).different != values.size())
      continue;
    std::size_t falls = 0;
    for (std::size_t i = 1; i < values.size(); ++i)
      falls += number_in(values[i]) < number_in(values[i - 1]) ? 1 : 0;
    if (falls < 3 || 25 * falls < values.size()) continue;
    head.ask(
        fmt::format("the rows are not in the order of {}", in_quotes(table.name_of(column))),
        "sort them by it, from the lowest number up, or read them as they stand with --layout one",
        {{"Read them as they stand", [](Options& options) { options.games = Games::one; }}});
  }
}

/// A column of unknown purpose that changes as a game's name would: seldom, or in turns.
void doubt_other_columns(const Head& head, const Table& table, Layout& layout) {
  for (std::size_t column = 0; column < table.width(); ++column) {
    const std::vector<std::string_view> values = values_of(table, column);
    const Stretches stretches(values);
    if (column == layout.pieces[0].index || topic_of(table.heading(column)) != Topic::other ||
        stretches.different < 2 || values.size() < stretches.different * fewest_in_a_game)
      continue;
    const bool in_turns = go_round(values, stretches.different);
    if (stretches.starts.size() != stretches.different && !in_turns) continue;
    const std::string name = shortened(table.name_of(column), 30);
    const std::string doubt =
        fmt::format("column {} changes as if it named the games", in_quotes(name));
    const std::string flag = fmt::format("if it does, add --game-column {}", column + 1);
    if (layout.count && !in_turns) {
      layout.notes.push_back(
          fmt::format("The rows were read as one game, but {}; {}.", doubt, flag));
      return;
    }
    head.ask(doubt, flag + ", and if not, --layout one",
             {{"A game for each value",
               [column](Options& options) { options.game_column = std::to_string(column + 1); }},
              {"All one game", [](Options& options) { options.games = Games::one; }}});
  }
}

void find_borders_of_runs(const Head& head, const Table& table, Layout& layout) {
  const std::size_t pieces = layout.pieces[0].index;
  const std::size_t label = pieces == 0 ? 1 : 0;
  const auto headed = [&](std::size_t column, std::string_view name) {
    return lower_case(table.heading(column)) == name;
  };
  for (std::size_t column = 0; column < table.width(); ++column) {
    if (headed(column, "randomizer")) layout.claim = column;
    if (headed(column, "placed")) layout.placed = column;
  }
  std::vector<Run> runs;
  for (const Row& row : table.rows())
    runs.push_back({std::string(row.text(label)), head.spelling.count(row.text(pieces))});
  if (layout.claim && headed(pieces, "sequence")) {
    layout.games = Games::rows;  // as Drought writes it
  } else if (layout.names.empty() && labels_are_games(head, runs, table.heading(label), layout)) {
    layout.games = Games::rows;
    layout.names = {label};
  } else if (layout.names.size() == 1 && head.options.games == Games::as_it_shows) {
    const std::size_t name = layout.names[0];
    const bool repeated =
        Stretches(values_of(table, name)).starts.size() < values_of(table, name).size();
    if (!repeated || std::ranges::min(runs, {}, &Run::pieces).pieces < Run::a_whole_game) return;
    head.ask(fmt::format("rows with the same {} could be one game, or several",
                         in_quotes(table.name_of(name))),
             fmt::format("say which with --layout rows or --game-column {}", name + 1),
             {{"A game to a row", [](Options& options) { options.games = Games::rows; }},
              {"One game for each name",
               [name](Options& options) { options.game_column = std::to_string(name + 1); }}});
  }
}

bool take_turns(const Table& table, std::size_t column) {
  const Stretches stretches(values_of(table, column));
  return stretches.starts.size() > 2 * stretches.different &&
         stretches.starts.size() * 4 > table.rows().size();
}

}  // namespace

void find_borders(const Head& head, const Table& table, Layout& layout) {
  const Options& options = head.options;
  if (table.header()) {
    for (const Row::Cell& cell : table.header()->cells) layout.header.push_back(cell.text);
  }
  if (options.game_column.empty()) {
    find_names(table, layout);
  } else if (const auto column = table.named(options.game_column)) {
    layout.names = {*column};
  } else {
    throw BadInput(fmt::format("{} has no column {}", head.name, in_quotes(options.game_column)));
  }
  layout.interleaved =
      layout.piece_a_cell && std::ranges::any_of(layout.names, [&](std::size_t column) {
        return take_turns(table, column);
      });
  if (!options.game_column.empty()) return;
  if (!layout.piece_a_cell) {
    find_borders_of_runs(head, table, layout);
    return;
  }
  find_count(table, layout);
  const bool restarts = layout.count && layout.count->restarts;
  if (!layout.names.empty() || restarts || options.games != Games::as_it_shows) return;
  doubt_order(head, table);
  doubt_other_columns(head, table, layout);
  std::vector<Run> blocks;
  for (const Row& row : table.rows()) {
    if (row.heading || (table.header() && row.text(0) == table.heading(0))) return;
    if (blocks.empty() || row.after_gap) blocks.emplace_back();
    ++blocks.back().pieces;
  }
  doubt_blocks(head, blocks, layout);
}

}  // namespace drought::recordings
