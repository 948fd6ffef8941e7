#pragma once

#include <array>

#include "randomizers/io/symbols.hpp"

namespace drought {

/// Returns the randomizer, or throws BadInput unless it deals tetrominoes. Every randomizer from a
/// file must pass through this.
inline Randomizer playable(Randomizer randomizer) {
  require_alphabet(randomizer, tetrominoes, "the game plays only tetrominoes");
  return randomizer;
}

/// Returns the randomizer. A script deals its first pieces, so that one which cannot even begin a
/// game throws BadInput now, with its line.
inline Randomizer tried_out(const Randomizer& randomizer) {
  std::array<Symbol, piece_kinds> first{};
  if (randomizer.scripted()) randomizer.dealer(0)->deal(first);
  return randomizer;
}

}  // namespace drought
