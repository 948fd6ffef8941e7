#pragma once

#include <array>
#include <map>

#include "game/recordings/words.hpp"
#include "randomizers/core/alphabet.hpp"

namespace drought::recordings {

/// How pieces are written: as letters, as the digits that an order gives them, or by name, like
/// "T-piece" and "Square". Any other symbols are written only as their alphabet names them.
class Spelling {
 public:
  /// Throws BadInput unless the order is empty or has each piece once.
  explicit Spelling(std::string_view order, const Alphabet& symbols = tetrominoes);

  std::optional<Symbol> piece(char c) const { return pieces_[static_cast<unsigned char>(c)]; }
  bool has_digits() const { return !order_.empty(); }
  /// Returns true if the symbols are not the tetrominoes.
  bool by_name() const { return !names_.empty(); }

  /// Adds the pieces of a text. If a character is no piece, this stops and returns its place.
  std::optional<std::size_t> read(std::string_view text, std::vector<Symbol>& pieces) const;
  /// Returns how many pieces the text is, or 0 if it has anything else. Letters that only look
  /// like pieces count here, so that they are found among the pieces and then refused by name.
  std::size_t count(std::string_view text) const;
  bool is_one_piece(std::string_view text) const {
    return text.size() < (by_name() ? 100 : 20) && count(text) == 1;
  }

  /// Throws BadInput that says why a character or a cell is no piece. A digit throws NeedsSetting,
  /// unless it is `among_letters` and so only a typo.
  [[noreturn]] void refuse(std::string_view place, std::string_view text, bool among_letters) const;

  /// Throws BadInput that says that the word which a text starts with is none of the symbols.
  [[noreturn]] void refuse_name(std::string_view place, std::string_view text) const;

 private:
  std::optional<std::size_t> read_names(std::string_view text, std::vector<Symbol>& pieces) const;
  std::optional<Symbol> named(std::string_view word) const;

  Alphabet symbols_;
  /// This has the names of other symbols, as they are given and in lower case.
  std::map<std::string, Symbol, std::less<>> names_;
  std::string order_;
  std::array<std::optional<Symbol>, 256> pieces_{};
};

/// How a text writes its pieces, as far as that tells them from words.
struct Style {
  explicit Style(std::string_view pieces);

  bool capitals = false;
  /// Blanks stand between groups of several pieces, as they do between words.
  bool grouped = false;
};

/// Returns where a remark like "I lost" starts, in a text that could be read as pieces. Pieces also
/// spell words by chance, so words count only if they differ in style from the `first` pieces.
std::optional<std::size_t> remark_in(std::string_view text, const std::optional<Style>& first);

/// Returns the text with each Cyrillic or Greek letter that looks like a piece changed to it.
std::string in_latin(std::string_view text);
/// Returns the first character of UTF-8 text, or its first byte if that starts no character.
std::string_view first_character(std::string_view text);

}  // namespace drought::recordings
