#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "randomizers/io/bad_input.hpp"

namespace drought {

/// A piece, or a die's face: an index into an Alphabet.
using Symbol = std::uint8_t;
inline constexpr int max_symbols = 8;

template <class T>
using PerSymbol = std::array<T, max_symbols>;

/// The symbols a randomizer deals, one letter each.
class Alphabet {
 public:
  /// Takes one to eight capitals or digits, which must outlive the alphabet.
  constexpr explicit Alphabet(std::string_view letters) : letters_(letters) {}

  constexpr int size() const { return static_cast<int>(letters_.size()); }
  /// The size, for what deals or counts these symbols. Throws BadInput if it is past the limit.
  int checked_size() const;
  constexpr std::string_view letters() const { return letters_; }
  constexpr char letter(int symbol) const { return letters_[symbol]; }
  std::string name(int symbol) const { return {letter(symbol)}; }

  /// The symbol for a letter in either case.
  constexpr std::optional<Symbol> find(char letter) const {
    const bool lower = letter >= 'a' && letter <= 'z';
    const auto at = letters_.find(lower ? static_cast<char>(letter - 'a' + 'A') : letter);
    if (at == std::string_view::npos) return std::nullopt;
    return static_cast<Symbol>(at);
  }

  std::string spell(std::span<const Symbol> symbols) const {
    std::string text;
    text.reserve(symbols.size());
    for (const Symbol symbol : symbols) text += letter(symbol);
    return text;
  }

  constexpr bool operator==(const Alphabet&) const = default;

 private:
  std::string_view letters_;
};

inline constexpr Alphabet tetrominoes{"IJLOSTZ"};
inline constexpr Alphabet die_faces{"123456"};

}  // namespace drought
