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

/// A piece, or a die's face: an index into an Alphabet.
using Symbol = std::uint8_t;
inline constexpr int max_symbols = 32;
/// Alphabets up to this size have the fastest paths.
inline constexpr int few_symbols = 8;

template <class T>
using PerSymbol = std::array<T, max_symbols>;
using SymbolSet = std::bitset<max_symbols>;

/// The symbols that a randomizer deals, by name.
class Alphabet {
 public:
  /// Takes capitals or digits, one for each symbol, which must outlive the alphabet.
  constexpr explicit Alphabet(std::string_view letters) : letters_(letters) {}
  /// Takes names that differ in more than case, and keeps a copy until the program ends.
  static Alphabet named(const std::vector<std::string>& names);

  constexpr int size() const { return static_cast<int>(letters_.size()); }
  /// The size, for what deals or counts these symbols. Throws BadInput if it is past the limit.
  int checked_size() const;
  /// Where the names are not just capitals or digits, A, B, C and so on stand in for them.
  constexpr std::string_view letters() const { return letters_; }
  constexpr char letter(int symbol) const { return letters_[symbol]; }
  std::string name(int symbol) const {
    return names_ ? (*names_)[symbol] : std::string{letter(symbol)};
  }

  /// The symbol for a letter in either case.
  constexpr std::optional<Symbol> find(char letter) const {
    const bool lower = letter >= 'a' && letter <= 'z';
    const auto at = letters_.find(lower ? static_cast<char>(letter - 'a' + 'A') : letter);
    if (at == std::string_view::npos) return std::nullopt;
    return static_cast<Symbol>(at);
  }
  /// The symbol for a name in any case.
  std::optional<Symbol> find_name(std::string_view given) const;

  /// What stands between two names: a space, or nothing if each is one character.
  std::string_view separator() const { return spaced_ ? " " : ""; }
  std::string spell(std::span<const Symbol> symbols) const;
  /// In the alphabet's order.
  std::string spell_set(SymbolSet symbols = SymbolSet().set()) const;

  constexpr bool operator==(const Alphabet&) const = default;

 private:
  std::string_view letters_;
  const std::vector<std::string>* names_ = nullptr;
  bool spaced_ = false;
};

inline constexpr Alphabet tetrominoes{"IJLOSTZ"};
inline constexpr Alphabet die_faces{"123456"};
/// Of the tetrominoes.
inline constexpr SymbolSet s_and_z{1U << *tetrominoes.find('S') | 1U << *tetrominoes.find('Z')};

}  // namespace drought
