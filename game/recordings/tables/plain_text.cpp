// This reads the rows of a text by its layout, and gives the sink their games.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/recordings/formats.hpp"
#include "game/recordings/tables/layout.hpp"
#include "randomizers/audit/game_audits.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

/// Returns the part of a label that names the game: "Game 2" of "Game 2, bag 5:", or "Ann" of "Ann,
/// 9000:".
std::string_view name_in_label(std::string_view label) {
  if (const std::string_view game = numbered(Topic::game, label); !game.empty()) return game;
  label.remove_prefix(std::min(label.find_first_not_of('"'), label.size()));
  label = label.substr(0, label.find_first_of(",;\t\""));
  return label.substr(0, label.find_last_not_of(":.) ") + 1);
}

/// Games that come one after another stream through. Games that stand side by side or take turns
/// are held until the end, at a byte a piece.
class GameCollector {
 public:
  GameCollector(const Layout& layout, const Spelling& spelling, const std::string& name,
                const Sink& sink)
      : layout_(layout),
        spelling_(spelling),
        name_(name),
        sink_(sink),
        names_(layout.names.size()) {
    for (const Layout::PieceColumn& column : layout.pieces) games_.push_back({{column.label}});
  }

  void take(const Row& row) {
    if (row.open_quote)
      fail(row.line, row.cells.empty() ? 1 : row.cells.back().column,
           tr("a quote is never closed"));
    if (row.cells.size() > RowReader::most_cells)
      fail(row.line, row.cells.back().column, tr("this row passes the limit of 100,000 cells"));
    if (row.heading || (layout_.pieces.size() == 1 && row.repeats(layout_.header))) {
      if (!layout_.interleaved)
        begin_game({row.heading ? std::string(name_in_label(row.text(0))) : ""});
      std::ranges::fill(names_, "");
      move_.reset();
    } else if (layout_.pieces.size() == 1) {
      read_cell(row, layout_.pieces[0].index, game_of(row));
    } else {
      take_side_by_side(row);
    }
    if (games_[0].pieces.size() >= 4096) pass_on(games_[0]);
  }

  bool has_read_a_piece() const { return style_.has_value(); }

  void finish() {
    for (Game& game : games_) pass_on(game);
    if (games_.size() == 1 && games_[0].gap_line != 0 && !std::exchange(noted_a_gap_, true))
      sink_.note(
          tr("Line {line} has no piece, and ends its game.", std::to_string(games_[0].gap_line)));
  }

 private:
  struct Game {
    GameInfo info;
    std::vector<Symbol> pieces;
    bool begun = false;
    /// This is the first place where it had no piece, which is an error only if it has one later.
    std::uint64_t gap_line = 0;
    std::uint64_t gap_column = 0;
  };

  [[noreturn]] void fail(std::uint64_t line, std::uint64_t column, std::string_view cause) const {
    throw BadInput(fmt::format("{}: {}", place_in(name_, line, column), cause));
  }

  void pass_on(Game& game) {
    if (game.pieces.empty()) return;
    const bool carries_on = std::exchange(any_begun_, true) && layout_.games == Games::one;
    if (!std::exchange(game.begun, true) && !carries_on) sink_.game(game.info);
    sink_.pieces(game.pieces);
    game.pieces.clear();
  }

  void begin_game(GameInfo info) {
    if (layout_.games == Games::one) return;
    finish();
    games_.clear();
    for (const Layout::PieceColumn& column : layout_.pieces) games_.push_back({{column.label}});
    if (layout_.pieces.size() == 1 || layout_.across) games_[0].info = std::move(info);
  }

  /// Returns true if any of the names has changed.
  bool follow_names(const Row& row) {
    bool changed = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      std::string_view name = row.text(layout_.names[i]);
      if (layout_.dialect.delimiter == 0) name = name_in_label(name);
      if (name.empty() || name == names_[i] || lower_case(name) == lower_case(names_[i])) continue;
      names_[i] = name;
      changed = true;
    }
    return changed;
  }

  /// Returns the game that a row belongs to, and begins a new one if the row does.
  Game& game_of(const Row& row) {
    if (row.continued || layout_.games == Games::one) return games_[0];
    const bool renamed = follow_names(row);
    if (layout_.interleaved) return game_in_turn(row);
    const auto move = layout_.count ? number_in(row.text(layout_.count->index)) : std::nullopt;
    const auto last = move ? std::exchange(move_, move) : std::nullopt;
    const bool restarts = layout_.count && last > move && move == layout_.count->first;
    const bool jumps = last && move > *last + 1 && !renamed;
    if (jumps && !std::exchange(noted_a_jump_, true)) {
      sink_.note(tr(
          // Translators: The count is a column that numbers the moves.
          "The count jumps from {from} to {to} at line {line}, so the parts on each side of a jump "
          "count as games. If no piece is missing, set 'layout' to one.",
          std::to_string(*last), std::to_string(move.value_or(0)), std::to_string(row.line)));
    }
    const bool each_row = layout_.games == Games::rows;
    const bool new_block = layout_.games == Games::blocks && row.after_blank_line;
    if (!each_row && !new_block && !renamed && !restarts && !jumps) return games_[0];
    GameInfo info{joined(names_), layout_.claim ? std::string(row.text(*layout_.claim)) : ""};
    if (each_row && layout_.dialect.delimiter == 0)
      info.label = name_in_label(row.text(label_cell));
    if (jumps) info.from_start = false;
    if (layout_.placed && row.text(*layout_.placed) == "true") info.order = audit::Order::placed;
    begin_game(std::move(info));
    return games_[0];
  }

  Game& game_in_turn(const Row& row) {
    constexpr std::size_t most = audit::GameAudits::max_games;
    const auto [entry, added] = by_name_.try_emplace(lower_case(joined(names_)), games_.size());
    if (added) games_.push_back({{joined(names_)}});
    if (by_name_.size() > most)
      fail(row.line, 1,
           tr_n("this passes the limit of {count} game", "this passes the limit of {count} games",
                most));
    return games_[entry->second];
  }

  void take_side_by_side(const Row& row) {
    if (second_cell_ == 0 && row.cells.size() > 1) second_cell_ = row.cells[1].column;
    // Blanks cannot show which of the columns have ended, except by where the others stand.
    const bool shifted = row.cells.size() <= layout_.pieces.back().index &&
                         (row.cells[0].column >= second_cell_ ||
                          (row.cells.size() > 1 && row.cells[1].column > second_cell_));
    if (layout_.dialect.delimiter == ' ' && shifted && !layout_.across)
      fail(row.line, 1,
           tr("a column has ended, and blanks do not show which; put commas between them"));
    for (std::size_t i = 0; i < layout_.pieces.size(); ++i)
      read_cell(row, layout_.pieces[i].index, games_[layout_.across ? 0 : i]);
  }

  void read_cell(const Row& row, std::size_t index, Game& game) {
    const std::string_view text = row.text(index);
    const std::uint64_t column = row.cells[std::min(index, row.cells.size() - 1)].column;
    if (text.empty()) {
      if (!layout_.one_piece_a_cell || layout_.across || game.gap_line != 0) return;
      game.gap_line = row.line;
      game.gap_column = column;
      return;
    }
    if (game.gap_line != 0) fail(game.gap_line, game.gap_column, tr("this row has no piece"));
    // Most cells are a single letter, and need no further look.
    if (const std::optional<Symbol> piece = spelling_.piece(text[0]);
        piece && text.size() == 1 && style_) {
      game.pieces.push_back(*piece);
      return;
    }
    const std::size_t before = game.pieces.size();
    const std::optional<std::size_t> stray = spelling_.read(text, game.pieces);
    const auto column_of = [&](std::size_t at) { return column + characters(text.substr(0, at)); };
    if (layout_.one_piece_a_cell) {
      if (stray || game.pieces.size() != before + 1)
        spelling_.refuse(place_in(name_, row.line, column), text, style_.has_value());
    } else if (stray) {
      refuse_stray(text, *stray, row.line, column_of(*stray));
    } else if (const std::optional<std::size_t> words = remark_in(text, style_)) {
      fail(row.line, column_of(*words),
           tr("{text} reads as words, and not as pieces; put a # before a remark, or write these "
              "pieces as the others are written",
              in_quotes(text.substr(*words))));
    }
    if (!style_) style_ = Style(text);
  }

  [[noreturn]] void refuse_stray(std::string_view text, std::size_t at, std::uint64_t line,
                                 std::uint64_t column) const {
    const std::string_view stray = first_character(text.substr(at));
    const auto in_a_word = [&](char c) { return is_letter(c) && !spelling_.piece(c); };
    const bool starts_a_remark = layout_.dialect.delimiter == 0 && at > 0 && text[at - 1] == ' ' &&
                                 text[at] > ' ' && stray.size() == 1 && !is_digit(text[at]) &&
                                 std::ranges::any_of(text.substr(at + 1), in_a_word);
    if (starts_a_remark) {
      fail(line, column,
           tr("{text} is not a piece (IJLOSTZ); put a # before a remark", in_quotes(stray)));
    }
    const auto letters =
        std::ranges::count_if(text, [](char c) { return tetrominoes.find(c).has_value(); });
    spelling_.refuse(place_in(name_, line, column), stray,
                     style_ || letters > std::ranges::count_if(text, is_digit));
  }

  const Layout& layout_;
  const Spelling& spelling_;
  const std::string& name_;
  const Sink& sink_;
  std::vector<Game> games_;
  /// These are the last values of the columns that name the game.
  std::vector<std::string> names_;
  std::map<std::string, std::size_t> by_name_;
  std::optional<std::uint64_t> move_;
  /// This is how the first pieces of the text were written.
  std::optional<Style> style_;
  /// This is the column at which the second cell of the first row starts.
  std::uint64_t second_cell_ = 0;
  bool any_begun_ = false;
  bool noted_a_jump_ = false;
  bool noted_a_gap_ = false;
};

void read_plain_text(Source& source, const Options& options, const Sink& sink) {
  const Spelling spelling(options.order);
  const Layout layout = find_layout({source.text_head().substr(0, Source::head_size),
                                     source.head_is_all(), spelling, options, source.name()});
  for (const std::string& note : layout.notes) sink.note(note);
  const std::string_view head = source.text_head();
  const auto is_piece = [&](char c) { return spelling.piece(c).has_value(); };
  const bool has_other_words =
      5 * std::ranges::count_if(head, is_piece) < 3 * std::ranges::count_if(head, is_letter);
  RowReader rows([&] { return source.next_text(); }, layout.dialect, spelling);
  GameCollector games(layout, spelling, source.name(), sink);
  try {
    while (const Row* row = rows.next()) games.take(*row);
  } catch (const BadInput& error) {
    if (!has_other_words || games.has_read_a_piece() || typeid(error) != typeid(BadInput)) throw;
    throw NotTetrominoes(error.what());
  }
  games.finish();
}

}  // namespace

const Format plain_text{[](const Source& /*source*/) { return true; }, read_plain_text};

}  // namespace drought::recordings
