#include "game/recordings/tables/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/recordings/words.hpp"
#include "randomizers/audit/game_audits.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

/// What names the game in a line's label: "Game 2" of "Game 2, bag 5:", and "Ann" of "Ann, 9000:".
std::string_view name_in_label(std::string_view label) {
  if (const std::string_view game = numbered(Topic::game, label); !game.empty()) return game;
  label.remove_prefix(std::min(label.find_first_not_of('"'), label.size()));
  label = label.substr(0, label.find_first_of(",;\t\""));
  return label.substr(0, label.find_last_not_of(":.) ") + 1);
}

std::string_view character_at(std::string_view text, std::size_t at) {
  std::size_t length = 1;
  while (at + length < text.size() && length < 4 && (text[at + length] & 0xC0) == 0x80) ++length;
  return text.substr(at, length);
}

}  // namespace

Scanner::Scanner(const Layout& layout, const Spelling& spelling, const Sink& sink)
    : layout_(layout), spelling_(spelling), sink_(sink), names_(layout.names.size()) {
  for (const Layout::Column& column : layout.pieces) games_.push_back({{column.label}});
}

void Scanner::pass_on(Game& game) {
  if (game.pieces.empty()) return;
  const bool carries_on = std::exchange(any_begun_, true) && layout_.games == Games::one;
  if (!std::exchange(game.begun, true) && !carries_on) sink_.game(game.info);
  sink_.pieces(game.pieces);
  game.pieces.clear();
}

void Scanner::begin_game(GameInfo info) {
  if (layout_.games == Games::one) return;
  finish();
  games_.assign(1, {std::move(info)});
  if (layout_.pieces.size() == 1 || layout_.across) return;
  games_.clear();
  for (const Layout::Column& column : layout_.pieces) games_.push_back({{column.label}});
}

/// Returns whether any of the names has changed.
bool Scanner::renames(const Row& row) {
  bool changed = false;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    std::string_view name = row.text(layout_.names[i]);
    if (layout_.delimiter == 0) name = name_in_label(name);
    if (name.empty() || name == names_[i] || lower_case(name) == lower_case(names_[i])) continue;
    names_[i] = name;
    changed = true;
  }
  return changed;
}

Scanner::Count Scanner::follow_count(const Row& row, bool renamed) {
  const std::optional<std::uint64_t> move = number_in(row.text(layout_.count->index));
  if (!move) return Count::goes_on;
  const std::optional<std::uint64_t> last = std::exchange(move_, move);
  if (move == layout_.count->first && last > move) return Count::restarts;
  if (!last || *move <= *last + 1 || renamed) return Count::goes_on;
  if (!std::exchange(noted_a_jump_, true)) {
    sink_.note(fmt::format(
        "The count jumps from {} to {} at line {}, so the parts on each side of a jump count as "
        "games. If no piece is missing, add --layout one.",
        *last, *move, row.line));
  }
  return Count::jumps;
}

std::size_t Scanner::game_of(const Row& row) {
  if (row.continued || layout_.games == Games::one) return 0;
  const bool renamed = renames(row);
  if (layout_.interleaved) {
    const auto [entry, added] = by_name_.try_emplace(lower_case(joined(names_)), games_.size());
    if (added) games_.push_back({{joined(names_)}});
    if (by_name_.size() > audit::GameAudits::max_games) {
      throw Fault{row.line, 1,
                  "this passes the limit of " + counted(audit::GameAudits::max_games, "game")};
    }
    return entry->second;
  }
  const Count count = layout_.count ? follow_count(row, renamed) : Count::goes_on;
  const bool each_row = layout_.games == Games::rows;
  if (each_row || renamed || count != Count::goes_on ||
      (layout_.games == Games::blocks && row.after_gap)) {
    const bool own_label = each_row && layout_.delimiter == 0;
    begin_game(
        {own_label ? std::string(name_in_label(row.text(LineSplitter::label))) : joined(names_),
         layout_.claim ? std::string(row.text(*layout_.claim)) : ""});
    if (count == Count::jumps) games_[0].info.from_start = false;
    if (layout_.placed && row.text(*layout_.placed) == "true")
      games_[0].info.order = audit::Order::placed;
  }
  return 0;
}

void Scanner::read_cell(const Row& row, std::size_t column, Game& game) const {
  const std::string_view text = row.text(column);
  const std::uint64_t place = row.cells[std::min(column, row.cells.size() - 1)].column;
  if (text.empty()) {
    if (layout_.piece_a_cell && !game.ended)
      game.ended = {row.line, place, spelling_.complaint({}, false)};
    return;
  }
  if (game.ended) throw Fault(*game.ended);
  const std::size_t before = game.pieces.size();
  const std::optional<std::size_t> odd = spelling_.read(text, game.pieces);
  if (layout_.piece_a_cell && (odd || game.pieces.size() != before + 1))
    throw Fault{row.line, place, spelling_.complaint(text, layout_.mostly_letters)};
  if (odd) {
    const auto in_a_word = [&](char c) { return is_letter(c) && !spelling_.piece(c); };
    const bool remark = layout_.delimiter == 0 && *odd > 0 && text[*odd - 1] == ' ' &&
                        (text[*odd] & 0x80) == 0 && !is_digit(text[*odd]) &&
                        std::ranges::any_of(text.substr(*odd + 1), in_a_word);
    throw Fault{row.line, place + characters(text.substr(0, *odd)),
                spelling_.complaint(character_at(text, *odd), layout_.mostly_letters) +
                    (remark ? "; put a # before a remark" : "")};
  }
}

void Scanner::take(const Row& row) {
  const bool header_again = std::ranges::equal(row.cells, layout_.header, {}, &Row::Cell::text);
  if (row.heading || header_again) {
    if (!layout_.interleaved)
      begin_game({row.heading ? std::string(name_in_label(row.text(0))) : ""});
    std::ranges::fill(names_, "");
    return;
  }
  if (layout_.pieces.size() == 1) {
    read_cell(row, layout_.pieces[0].index, games_[game_of(row)]);
  } else if (layout_.across) {
    games_[0].info.label.clear();
    for (const Layout::Column& column : layout_.pieces) {
      if (!row.text(column.index).empty()) read_cell(row, column.index, games_[0]);
    }
  } else {
    if (second_cell_ == 0 && row.cells.size() > 1) second_cell_ = row.cells[1].column;
    // Blanks cannot show which of the columns have ended, except by where the rest stand.
    const bool shifted = row.cells.size() <= layout_.pieces.back().index &&
                         (row.cells[0].column >= second_cell_ ||
                          (row.cells.size() > 1 && row.cells[1].column > second_cell_));
    if (layout_.delimiter == ' ' && shifted)
      throw Fault{row.line, 1,
                  "a column has ended, and blanks do not show which; put commas between them"};
    for (std::size_t i = 0; i < games_.size(); ++i)
      read_cell(row, layout_.pieces[i].index, games_[i]);
  }
  if (games_[0].pieces.size() >= 4096) pass_on(games_[0]);
}

void Scanner::finish() {
  for (Game& game : games_) pass_on(game);
  if (games_.size() == 1 && games_[0].ended && !std::exchange(noted_an_end_, true))
    sink_.note(fmt::format("Line {} has no piece, and ends its game.", games_[0].ended->line));
}

}  // namespace drought::recordings
