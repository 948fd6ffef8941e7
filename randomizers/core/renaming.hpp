#pragma once

#include <cstdint>

#include "randomizers/core/alphabet.hpp"

namespace drought {

/// A Renaming is a permutation of the symbols. By default it changes nothing.
class Renaming {
 public:
  constexpr Symbol operator()(int from) const { return from ^ changes_[from]; }
  constexpr void set(int from, int to) { changes_[from] = from ^ to; }

  /// Returns the renaming that does this one and then `next`.
  constexpr Renaming then(const Renaming& next) const {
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
  /// Each element is the new name XOR the old, so that all zeroes is the identity.
  PerSymbol<Symbol> changes_{};
};

}  // namespace drought
