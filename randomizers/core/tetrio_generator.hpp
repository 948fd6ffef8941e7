#pragma once

#include <span>
#include <utility>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought {

/// This is TETR.IO's random number generator, which both its 7-bag and its replays need.
struct TetrioGenerator {
  static constexpr std::uint64_t modulus = 2147483647;

  std::uint32_t state = 0;

  static TetrioGenerator from(Seed seed) {
    return {static_cast<std::uint32_t>(seed % modulus == 0 ? modulus - 1 : seed % modulus)};
  }

  int below(int n) {
    state = state * std::uint64_t{16807} % modulus;
    return static_cast<int>((state - 1) / static_cast<double>(modulus - 1) * n);
  }

  void shuffle(std::span<Symbol> pieces) {
    for (int i = static_cast<int>(pieces.size()) - 1; i > 0; --i)
      std::swap(pieces[i], pieces[below(i + 1)]);
  }
};

}  // namespace drought
