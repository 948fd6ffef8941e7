#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/io/bad_input.hpp"

namespace drought {

/// A Symbol is a piece or a die's face, held as an index into an Alphabet.
using Symbol = std::uint8_t;
inline constexpr int max_symbols = 32;
/// Alphabets up to this size have the fastest paths.
inline constexpr int few_symbols = 8;

template <class T>
using PerSymbol = std::array<T, max_symbols>;
using SymbolSet = std::bitset<max_symbols>;

/// An Alphabet names the symbols that a randomizer deals.
class Alphabet {
 public:
  /// Takes capitals or digits, one for each symbol, which must outlive the alphabet.
  constexpr explicit Alphabet(std::string_view letters) : letters_(letters) {}
  /// Takes names that differ in more than case, and keeps a copy until the program ends.
  static Alphabet named(const std::vector<std::string>& names);

  constexpr int size() const { return static_cast<int>(letters_.size()); }
  /// Returns the size, or throws BadInput if it is not from 1 to max_symbols.
  int checked_size() const;
  /// Returns one letter for each symbol. A, B, C and so on stand in for any other kind of name.
  constexpr std::string_view letters() const { return letters_; }
  constexpr char letter(int symbol) const { return letters_[symbol]; }
  std::string name(int symbol) const {
    return names_ ? (*names_)[symbol] : std::string{letter(symbol)};
  }

  /// Returns the symbol that has this letter, in upper or lower case.
  constexpr std::optional<Symbol> find(char letter) const {
    const bool lower = letter >= 'a' && letter <= 'z';
    const auto at = letters_.find(lower ? static_cast<char>(letter - 'a' + 'A') : letter);
    if (at == std::string_view::npos) return std::nullopt;
    return static_cast<Symbol>(at);
  }
  /// Returns the symbol that has this name, in any case.
  std::optional<Symbol> find_name(std::string_view given) const;

  /// Returns what goes between two names: a space, or nothing if every name is one character.
  std::string_view separator() const { return spaced_ ? " " : ""; }
  std::string spell(std::span<const Symbol> symbols) const;
  /// Returns the names of a set's symbols, in the alphabet's order.
  std::string spell_set(SymbolSet symbols = SymbolSet().set()) const;

  constexpr bool operator==(const Alphabet&) const = default;

 private:
  std::string_view letters_;
  const std::vector<std::string>* names_ = nullptr;
  bool spaced_ = false;
};

inline constexpr Alphabet tetrominoes{"IJLOSTZ"};
inline constexpr Alphabet die_faces{"123456"};
/// Returns the symbols 1 to 10, which are the columns that a hole in garbage can be in.
const Alphabet& hole_columns();
inline constexpr SymbolSet s_and_z{1U << *tetrominoes.find('S') | 1U << *tetrominoes.find('Z')};

}  // namespace drought
