#include "game/recordings/tables/log_layout.hpp"

#include <set>

#include "game/recordings/tables/table.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

bool speaks_of_time(const Column& column) {
  return has_word_among(column.heading, "time timestamp ts date datetime when at created day");
}

bool speaks_of_counting(const Column& column) {
  return column.heading == "#" ||
         has_word_among(
             column.heading,
             "pull pulls draw roll wish turn move step n no nr num number seq index idx id count");
}

/// Returns how surely a heading says that its column names the players, or 0 if it does not.
int speaks_of_players(const Column& column) {
  constexpr std::string_view people =
      "player playerid user userid username uid account customer member nick nickname person who "
      "jogador jugador joueur spieler";
  if (has_word_among(column.heading, "level lvl count pull pulls rank score pity gold")) return 0;
  if (has_word_among(column.heading, people)) return 2;
  return column.topic == Topic::game && !has_word_among(column.heading, "session round attempt")
             ? 1
             : 0;
}

const Column& column_named(const Sample& sample, const Table& table, const std::string& wanted) {
  if (const Column* found = table.find(wanted)) return *found;
  std::vector<std::string> names(table.columns.size());
  std::ranges::transform(table.columns, names.begin(), &Column::name);
  sample.refuse_column(wanted, names);
}

/// Where the symbols are numbers, the players and the pulls may be numbered in the same digits.
Columns drop_columns(const Sample& sample, const Table& table) {
  Columns found;
  for (const Column& column : table.columns) {
    const auto is_drop = [&](std::string_view value) { return sample.spelling.count(value) > 0; };
    if (2 * std::ranges::count_if(column.values, is_drop) > std::ssize(column.values))
      found.push_back(&column);
  }
  // A column that is surely meant as the drops is read, so that its first stray name is refused.
  for (const Column& column : table.columns) {
    if (found.empty() && table.delimiter != ' ' &&
        has_word_among(column.heading, "drop result rarity outcome reward"))
      found.push_back(&column);
  }
  const auto of_another_thing = [](const Column* column) {
    return speaks_of_players(*column) > 0 ||
           has_word_among(column->heading, "turn n no index id pity level game");
  };
  if (!std::ranges::all_of(found, of_another_thing)) std::erase_if(found, of_another_thing);
  return found;
}

/// A column may name the players if its values come again and again, and are not times, counts, or
/// names of items, each of which goes with one symbol.
bool may_name_players(const Column& column, const Table& table, std::size_t drops) {
  const std::vector<std::string_view>& values = column.values;
  if (column.different_values < 2 || 2 * column.different_values > values.size() ||
      speaks_of_time(column) || has_word_among(column.heading, "session round attempt pity"))
    return false;
  std::size_t counting = 0;
  std::size_t dated = 0;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const auto number = number_in(values[i]);
    counting += number && number_in(values[i - 1]) == *number - 1 ? 1 : 0;
    dated += number && values[i].find_first_of(":/-") != std::string_view::npos ? 1 : 0;
  }
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  for (const Row& row : table.rows) pairs.emplace(row.text(column.index), row.text(drops));
  return 2 * std::max(counting, dated) < values.size() &&
         pairs.size() > column.different_values + 1;
}

void find_players(const Sample& sample, const Table& table, LogLayout& layout) {
  const Options& options = sample.options;
  if (!options.game_column.empty()) {
    const bool one = table.find(options.game_column) != nullptr;
    for (const std::string& name :
         one ? std::vector{options.game_column} : split(options.game_column, ','))
      layout.names.push_back(column_named(sample, table, name).index);
    return;
  }
  if (options.games != Games::as_it_shows && options.games != Games::rows) return;
  Columns others;
  for (const Column& column : table.columns) {
    if (std::ranges::count(layout.drops, column.index) == 0) others.push_back(&column);
  }
  const auto surest = std::ranges::max_element(
      others, {}, [](const Column* one) { return speaks_of_players(*one); });
  if (surest != others.end() && speaks_of_players(**surest) > 0) {
    layout.names = {(*surest)->index};
    return;
  }
  for (const Column* column : others) {
    if (options.games == Games::rows || !may_name_players(*column, table, layout.drops[0]))
      continue;
    if (!table.header && column->index == 0) {
      layout.names = {0};
      return;
    }
    sample.ask(
        tr("column {column} changes as if it named the players", in_quotes(column->name())),
        {{tr_in("layout of a file", "A player for each value"), {"game-column", column->number()}},
         {tr_in("layout of a file", "All one player"), {"layout", "one"}}});
  }
}

/// A count that never repeats for one player is the surest order. Times come next.
void find_order(const Table& table, LogLayout& layout) {
  for (const Column& column : table.columns) {
    const bool taken = std::ranges::count(layout.drops, column.index) +
                           std::ranges::count(layout.names, column.index) >
                       0;
    const auto sortable = [](std::string_view value) { return place_in_order(value).has_value(); };
    if (taken || column.values.empty() || !std::ranges::all_of(column.values, sortable)) continue;
    std::set<std::pair<std::string, std::string_view>> pulls;
    for (const Row& row : table.rows) {
      std::string player;
      for (const std::size_t index : layout.names) player += row.text(index);
      pulls.emplace(player, row.text(column.index));
    }
    if (speaks_of_time(column)) {
      const bool year_first = column.values[0].find_first_not_of("0123456789") >= 4;
      if (!layout.order) layout.order = {column.index, column.name(), true, year_first};
    } else if (speaks_of_counting(column) && 20 * (pulls.size() + 1) >= 19 * table.rows.size() &&
               (!layout.order || layout.order->is_time || !has_word_among(column.heading, "id"))) {
      layout.order = {column.index, column.name(), false};
    }
  }
}

/// Several columns may be players, or one player's drops in rows. Returns false for plain lines.
bool choose_among(const Sample& sample, const Table& table, const Columns& columns,
                  LogLayout& layout) {
  const Options& options = sample.options;
  const bool named_rows = std::ranges::any_of(
      table.columns, [](const Column& one) { return speaks_of_players(one) > 0; });
  const bool numbered_pulls = std::ranges::all_of(
      columns, [](const Column* one) { return std::ranges::any_of(one->heading, is_digit); });
  const bool as_told = options.games == Games::columns || options.games == Games::rows ||
                       is_among(options.column, "all");
  if (options.games != Games::columns && (!table.header || table.delimiter == ' ')) return false;
  if (!as_told && !(named_rows && numbered_pulls)) {
    std::vector<Choice> choices;
    for (const Column* column : std::span(columns).first(2))
      choices.push_back({tr_in("layout of a file", "Only column {column}", column->name()),
                         {"column", column->number()}});
    choices.insert(choices.end(),
                   {{tr_in("layout of a file", "A player to a column"), {"layout", "columns"}},
                    {tr_in("layout of a file", "Across the rows"), {"column", "all"}}});
    sample.ask(tr("more than one column could be the drops"), choices);
  }
  for (const Column* column : columns) layout.drops.push_back(column->index);
  return true;
}

/// Lines such as "Ann: rare" can be cut at their spaces, but they name their players themselves.
bool is_named_lines(const Table& table, const Options& options) {
  const auto is_name = [](std::string_view value) {
    return value.ends_with(':') && !is_digit(value[0]);
  };
  return table.delimiter == ' ' && !table.header && table.columns.size() == 2 &&
         options.column.empty() && options.game_column.empty() &&
         std::ranges::all_of(table.columns[0].values, is_name);
}

std::optional<LogLayout> layout_of_table(const Sample& sample, const Table& table) {
  const std::string& wanted = sample.options.column;
  if (table.rows.empty() || table.columns.size() < 2 || is_named_lines(table, sample.options))
    return std::nullopt;
  const Columns columns = drop_columns(sample, table);
  const bool chosen = !wanted.empty() && !is_among(wanted, "all");
  const bool has_the_chosen = chosen && table.header && table.find(wanted) != nullptr;
  if (columns.empty() && !has_the_chosen) return std::nullopt;
  LogLayout layout{.dialect = {.delimiter = table.delimiter, .first_line = table.rows[0].line},
                   .header = table.header,
                   .drops = {}};
  if (chosen || columns.size() == 1) {
    layout.drops = {chosen ? column_named(sample, table, wanted).index : columns[0]->index};
  } else if (!choose_among(sample, table, columns, layout)) {
    return std::nullopt;
  }
  // Without a header, rows that are wider than the rest are lines of drops.
  const auto is_wide = [&](const Row& row) {
    return sample.spelling.count(row.text(table.columns.size())) > 0;
  };
  if (!table.header && !chosen && std::ranges::any_of(table.rows, is_wide)) return std::nullopt;
  find_players(sample, table, layout);
  if (layout.drops.size() == 1) find_order(table, layout);
  if (layout.drops.size() > 1 || layout.names.empty()) return layout;
  std::vector<std::string> names;
  names.reserve(layout.names.size());
  for (const std::size_t index : layout.names) names.push_back(table.columns[index].name());
  layout.notes.push_back(tr("The drops are in column {column}, and the players in {names}.",
                            in_quotes(table.columns[layout.drops[0]].name()),
                            in_quotes(joined(names))));
  return layout;
}

LogLayout layout_of_log_lines(const Sample& sample) {
  const Spelling& spelling = sample.spelling;
  const std::vector<Row> rows = sample.rows({});
  const auto drops_in = [&](const Row& row) {
    const std::string_view line = row.text(pieces_cell);
    std::vector<Symbol> drops;
    const auto stray = spelling.read(line.substr(size_of_name(line, spelling)), drops);
    return stray && drops.size() < 3 ? 0 : drops.size();
  };
  const auto is_named = [&](const Row& row) {
    return size_of_name(row.text(pieces_cell), spelling) > 0 && drops_in(row) > 0;
  };
  LogLayout layout;
  layout.named_lines =
      std::ranges::count_if(rows, is_named) > std::min<std::ptrdiff_t>(1, std::ssize(rows) - 1) &&
      2 * std::ranges::count_if(rows, is_named) >= std::ssize(rows) - 1;
  layout.named_lines =
      layout.named_lines || std::ranges::any_of(rows, [&](const Row& row) {
        return is_named(row) && row.text(pieces_cell).find(':') != std::string_view::npos;
      });
  const auto leading = std::span(rows).first(std::min(rows.size(), most_titles + 1));
  const auto first = std::ranges::find_if(leading, [&](const Row& row) {
    return (row.heading && !numbered(Topic::game, row.text(label_cell)).empty()) ||
           (drops_in(row) > 0 && (layout.named_lines || !is_named(row) || drops_in(row) > 2));
  });
  // If no line has drops, the last of those that could be titles is read, and refused with the
  // cause.
  if (!rows.empty())
    layout.dialect.first_line = first == leading.end() ? leading.back().line : first->line;
  return layout;
}

}  // namespace

std::size_t size_of_name(std::string_view line, const Spelling& spelling) {
  line = line.substr(0, 100);
  std::size_t end = line.find(':');
  if (end == std::string_view::npos) end = line.find_first_of(",;\t");
  if (end == std::string_view::npos) end = line.find(' ');
  if (end == std::string_view::npos) return 0;
  const bool has_colon =
      line[end] == ':' && spelling.count(line.substr(0, line.find_first_of(" ,", end))) == 0;
  std::vector<Symbol> drops;
  spelling.read(line.substr(0, end), drops);
  return has_colon || drops.empty() ? end + 1 : 0;
}

std::optional<double> place_in_order(std::string_view cell) {
  const std::size_t digits = std::min(cell.find_first_not_of("0123456789"), cell.size());
  const std::optional<std::uint64_t> first = number_in(cell);
  if (!first) return std::nullopt;
  if (digits == cell.size()) return static_cast<double>(*first);
  if (std::string_view("-/.").find(cell[digits]) == std::string_view::npos) return std::nullopt;
  const std::string lower = lower_case(cell);
  std::array<std::uint64_t, 6> parts{};
  for (std::uint64_t& part : parts) {
    part = number_in(cell).value_or(0);
    cell.remove_prefix(std::min(cell.find_first_not_of("0123456789"), cell.size()));
    cell.remove_prefix(std::min(cell.find_first_of("0123456789"), cell.size()));
  }
  if (parts[0] == 0 || parts[1] == 0 || parts[2] == 0) return std::nullopt;
  if (digits < 4) std::rotate(parts.begin(), parts.begin() + 2, parts.begin() + 3);
  if (lower.ends_with("am") || lower.ends_with("pm"))
    parts[3] = parts[3] % 12 + (lower.ends_with("pm") ? 12 : 0);
  // A year, month, day, hour, minute and second become the digits of one number.
  double place = 0;
  for (const std::uint64_t part : parts) place = 100 * place + static_cast<double>(part);
  return place;
}

LogLayout find_log_layout(const Sample& sample) {
  std::optional<LogLayout> layout;
  for (const char delimiter : {',', ';', '\t', ' '}) {
    if (!layout) layout = layout_of_table(sample, Table(sample, delimiter));
  }
  const Options& options = sample.options;
  if (!layout && (!options.game_column.empty() || options.games == Games::columns))
    throw BadInput(
        tr("{file} has no columns, with the drops in one and the players in another", sample.name));
  if (!layout) layout = layout_of_log_lines(sample);
  for (const Row& row : sample.rows({})) {
    if (row.line >= layout->dialect.first_line) break;
    if (layout->header && row.line == layout->header->line) continue;
    layout->notes.push_back(skipped_title_note(row));
  }
  return *layout;
}

}  // namespace drought::recordings
