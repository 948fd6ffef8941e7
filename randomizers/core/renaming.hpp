#pragma once

#include <cstdint>

#include "randomizers/core/alphabet.hpp"

namespace drought {

/// A permutation of the symbols; at first, the one that changes nothing.
class Renaming {
 public:
  constexpr Symbol operator()(int from) const { return (packed_ >> (4 * from)) & 0xF; }

  constexpr void set(int from, int to) {
    packed_ &= ~(0xFU << (4 * from));
    packed_ |= static_cast<std::uint32_t>(to) << (4 * from);
  }

  /// This renaming, then `next`.
  constexpr Renaming then(Renaming next) const {
    if (next == Renaming{}) return *this;
    Renaming both;
    for (int symbol = 0; symbol < max_symbols; ++symbol) both.set(symbol, next((*this)(symbol)));
    return both;
  }

  constexpr Renaming inverse() const {
    Renaming back;
    for (int symbol = 0; symbol < max_symbols; ++symbol) back.set((*this)(symbol), symbol);
    return back;
  }

  constexpr auto operator<=>(const Renaming&) const = default;

 private:
  std::uint32_t packed_ = 0x76543210;
};

}  // namespace drought
