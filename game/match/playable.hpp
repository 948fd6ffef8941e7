#pragma once

#include "randomizers/io/symbols.hpp"

namespace drought {

/// Returns the randomizer, or throws BadInput unless it deals tetrominoes. Every randomizer from a
/// file must pass through this.
inline Randomizer playable(Randomizer randomizer) {
  require_alphabet(randomizer, tetrominoes, "the game plays only tetrominoes");
  return randomizer;
}

}  // namespace drought
