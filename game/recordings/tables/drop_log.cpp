// This reads the rows of a log of drops by its layout, and gives the sink each player's in order.
#include <fmt/format.h>

#include <unordered_map>

#include "game/recordings/formats.hpp"
#include "game/recordings/tables/log_layout.hpp"
#include "randomizers/audit/logs/log_audit.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

struct LoggedPlayer {
  using Rows = std::vector<std::pair<double, Symbol>>;

  std::string name;
  std::vector<Symbol> drops;
  /// If the log has a column that orders it, this has that column's value for each drop.
  std::vector<double> places;

  void reverse() {
    std::ranges::reverse(drops);
    std::ranges::reverse(places);
  }
  void reverse_ties() {
    for (std::size_t start = 0, end = 1; end <= drops.size(); ++end) {
      if (end < drops.size() && places[end] == places[start]) continue;
      std::ranges::reverse(std::span(drops).subspan(start, end - start));
      start = end;
    }
  }
  /// Rows with the same place keep their order.
  Rows sorted_rows() const {
    Rows rows(drops.size());
    for (std::size_t n = 0; n < rows.size(); ++n) rows[n] = {places[n], drops[n]};
    std::ranges::stable_sort(rows, {}, &Rows::value_type::first);
    return rows;
  }
  void set_rows(const Rows& rows) {
    drops.resize(rows.size());
    places.resize(rows.size());
    for (std::size_t n = 0; n < rows.size(); ++n) std::tie(places[n], drops[n]) = rows[n];
  }
  void sort() { set_rows(sorted_rows()); }
  void sort_without_copies() {
    Rows rows = sorted_rows();
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    set_rows(rows);
  }
  /// Returns how many sorted rows have the place of the row before, and how many have its drop too.
  std::pair<std::size_t, std::size_t> ties() const {
    const Rows rows = sorted_rows();
    std::pair<std::size_t, std::size_t> counts;
    for (std::size_t n = 1; n < rows.size(); ++n) {
      counts.first += rows[n].first == rows[n - 1].first ? 1 : 0;
      counts.second += rows[n] == rows[n - 1] ? 1 : 0;
    }
    return counts;
  }
};

/// This is a second order that a log's rows could be in, and the note to give if it is taken.
struct OtherOrder {
  void (LoggedPlayer::*arrange)() = nullptr;
  std::string note;
};

/// A player may come back anywhere in a log, so all of it is held until its end.
class LogCollector {
 public:
  LogCollector(const LogLayout& layout, const Sample& sample)
      : layout_(layout),
        sample_(sample),
        games_(sample.options.games),
        order_(layout.order),
        names_(layout.names.size()) {}

  void take(const Row& row) {
    if (row.open_quote) fail(row, tr("a quote is never closed"));
    if (row.cells.size() > RowReader::most_cells)
      fail(row, tr("this row passes the limit of 100,000 cells"));
    if (row.repeats(layout_.header) || is_code_fence(row)) return;
    if (row.heading) {
      turn_to(std::string(trimmed(row.text(0))), row);
    } else if (layout_.dialect.delimiter == 0) {
      take_line(row);
    } else {
      take_cells(row);
    }
  }

  void finish(const Sink& sink) {
    std::erase_if(players_, [](const LoggedPlayer& player) { return player.drops.empty(); });
    if (order_) put_in_order(sink);
    pass_on(sink);
    if (!other_order_ || !sink.wants_other_order()) return;
    std::ranges::for_each(players_, other_order_->arrange);
    sink.note(other_order_->note);
    pass_on(sink);
  }

 private:
  void pass_on(const Sink& sink) const {
    const bool numbered = order_ && !order_->is_time && counts_each_players_pulls();
    std::uint64_t gaps = 0;
    for (const LoggedPlayer& player : players_) {
      GameInfo info{player.name.empty() ? std::to_string(&player - players_.data() + 1)
                                        : player.name};
      if (numbered && player.places[0] > 1) info.from_start = false;
      for (std::size_t start = 0, end = 1; end <= player.drops.size(); ++end) {
        if (end < player.drops.size() &&
            (!numbered || player.places[end] <= player.places[end - 1] + 1))
          continue;
        report_progress({});
        sink.game(info);
        sink.pieces(std::span(player.drops).subspan(start, end - start));
        gaps += std::exchange(start, end) > 0 ? 1 : 0;
        info.from_start = false;
        info.after_a_gap = true;
      }
    }
    if (gaps == 0) return;
    sink.note(
        tr_n("Column {column} skips some pulls, in {count} place. The audit starts afresh after "
             "each gap.",
             "Column {column} skips some pulls, in {count} places. The audit starts afresh after "
             "each gap.",
             gaps, in_quotes(order_->heading)));
  }

  [[noreturn]] void fail(const Row& row, std::string_view cause) const {
    throw BadInput(fmt::format("{}: {}", place_in(sample_.name, row.line), cause));
  }

  /// Makes this player the current one. An empty name stands for a new player.
  void turn_to(const std::string& name, const Row& row) {
    if (games_ == Games::one) return;
    current_ = name.empty() ? players_.size()
                            : by_name_.try_emplace(lower_case(name), players_.size()).first->second;
    if (current_ == players_.size()) players_.push_back({name});
    if (players_.size() > audit::LogAudit::max_players + 1)
      fail(row, tr_n("this passes the limit of {count} player",
                     "this passes the limit of {count} players", audit::LogAudit::max_players));
  }

  /// A fence stands alone on its line, so a player's name may start as one does.
  bool is_code_fence(const Row& row) const {
    const std::size_t first = layout_.dialect.delimiter == 0 ? pieces_cell : 0;
    const std::string_view text = trimmed(row.text(first));
    return row.cells.size() == first + 1 && text.starts_with("```") &&
           std::ranges::all_of(text, [](char c) { return c == '`' || is_letter(c); });
  }

  bool begins_a_player(const Row& row) const {
    return !row.continued &&
           (games_ == Games::rows || (games_ == Games::blocks && row.after_blank_line));
  }

  void take_line(const Row& row) {
    const std::string_view line = row.text(pieces_cell);
    const std::size_t size =
        layout_.named_lines && !row.continued ? size_of_name(line, sample_.spelling) : 0;
    if (size > 0 || begins_a_player(row))
      turn_to(size > 0 ? std::string(trimmed(line.substr(0, size - 1))) : "", row);
    read(line.substr(size), row, row.cells[pieces_cell].column + characters(line.substr(0, size)));
  }

  void take_cells(const Row& row) {
    bool renamed = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const std::string_view name = row.text(layout_.names[i]);
      if (name.empty() || name == names_[i]) continue;
      names_[i] = name;
      renamed = true;
    }
    if (renamed || (names_.empty() && begins_a_player(row))) turn_to(joined(names_), row);
    for (const std::size_t index : layout_.drops) {
      if (row.text(index).empty() && layout_.drops.size() == 1)
        fail(row, tr("this row has no drop"));
      if (row.text(index).empty()) continue;
      if (games_ == Games::columns)
        turn_to(
            layout_.header ? std::string(layout_.header->text(index)) : std::to_string(index + 1),
            row);
      read(row.text(index), row, row.cells[index].column);
    }
    if (!order_) return;
    const std::optional<double> place = place_in_order(row.text(order_->index));
    if (!place) order_.reset();
    if (place) players_[current_].places.resize(players_[current_].drops.size(), *place);
  }

  void read(std::string_view text, const Row& row, std::uint64_t column) {
    if (const auto stray = sample_.spelling.read(text, players_[current_].drops)) {
      sample_.spelling.refuse_name(
          place_in(sample_.name, row.line, column + characters(text.substr(0, *stray))),
          text.substr(*stray));
    }
  }

  /// A count that only falls now and then starts again with each session, and orders nothing.
  void put_in_order(const Sink& sink) {
    std::uint64_t steps = 0;
    std::uint64_t rises = 0;
    std::uint64_t falls = 0;
    for (const LoggedPlayer& player : players_) {
      for (std::size_t n = 1; n < player.places.size(); ++n) {
        ++steps;
        rises += player.places[n] > player.places[n - 1] ? 1 : 0;
        falls += player.places[n] < player.places[n - 1] ? 1 : 0;
      }
    }
    if (rises == steps) return;
    const std::string heading = in_quotes(order_->heading);
    const bool rising = rises >= 5 * falls;
    const std::string sorted_note = tr("The rows were put in the order of {column}.", heading);
    if (rising && order_->is_time) {
      // Where a time falls, a clock may have been set back, or two files joined the wrong way.
      if (falls > 0 && order_->can_sort) other_order_ = {&LoggedPlayer::sort, sorted_note};
      return;
    }
    std::uint64_t ties = 0;
    std::uint64_t copies = 0;
    for (const LoggedPlayer& player : players_) {
      report_progress({Activity::reading});
      const auto [own_ties, own_copies] = player.ties();
      ties += own_ties;
      copies += own_copies;
    }
    const bool only_copies = !order_->is_time && ties == copies && 20 * ties <= rises + falls + 20;
    if (order_->can_sort && (ties == 0 || only_copies)) {
      std::ranges::for_each(players_, &LoggedPlayer::sort_without_copies);
      if (falls > 0) sink.note(sorted_note);
      if (copies > 0)
        sink.note(
            tr_n("Left out {count} row that repeated an earlier one, with the same {column}.",
                 "Left out {count} rows that repeated an earlier one, with the same {column}.",
                 copies, heading));
    } else if (falls > 5 * rises) {
      std::ranges::for_each(players_, &LoggedPlayer::reverse);
      sink.note(
          tr("The rows were read from the last to the first, since {column} falls.", heading));
      // A log that was sorted newest first may have kept the order of rows with the same time.
      if (ties > 0)
        other_order_ = {&LoggedPlayer::reverse_ties,
                        tr("Rows with the same {column} were kept in the file's order.", heading)};
    } else if (rising || !order_->can_sort) {
      order_.reset();
    } else {
      throw BadInput(
          tr("{file}: the rows are not in the order of {column}, which has too many ties to sort "
             "them by; give them in the order in which they were drawn",
             sample_.name, heading));
    }
  }

  /// Returns false for a number that runs through the whole log, or that seldom rises by 1.
  bool counts_each_players_pulls() const {
    std::uint64_t steps = 0;
    std::uint64_t steps_of_one = 0;
    std::vector<double> firsts;
    for (const LoggedPlayer& player : players_) {
      firsts.push_back(player.places[0]);
      steps += player.places.size() - 1;
      for (std::size_t n = 1; n < player.places.size(); ++n)
        steps_of_one += player.places[n] == player.places[n - 1] + 1 ? 1 : 0;
    }
    std::ranges::sort(firsts);
    const bool shared = firsts.size() == 1 || std::ranges::adjacent_find(firsts) != firsts.end();
    return shared && 4 * steps_of_one >= 3 * steps;
  }

  const LogLayout& layout_;
  const Sample& sample_;
  Games games_;
  std::optional<LogLayout::Order> order_;
  /// These are the last values of the columns that name the player.
  std::vector<std::string> names_;
  std::vector<LoggedPlayer> players_{1};
  std::unordered_map<std::string, std::size_t> by_name_;
  std::size_t current_ = 0;
  std::optional<OtherOrder> other_order_;
};

void read_drop_log(Source& source, const Options& options, const Sink& sink) {
  const Spelling spelling(options.order, options.symbols);
  const std::string head(source.text_head().substr(0, Source::head_size));
  const Sample sample{head, source.head_is_all(), spelling, options, source.name()};
  const LogLayout layout = find_log_layout(sample);
  for (const std::string& note : layout.notes) sink.note(note);
  RowReader rows([&] { return source.next_text(); }, layout.dialect, spelling);
  LogCollector players(layout, sample);
  while (const Row* row = rows.next()) players.take(*row);
  players.finish(sink);
}

}  // namespace

const Format drop_log{[](const Source& /*source*/) { return true; }, read_drop_log};

}  // namespace drought::recordings
