#pragma once

#include "randomizers/io/symbols.hpp"

namespace drought {

/// Whatever comes from a file passes through this. Throws BadInput unless it deals tetrominoes.
inline Randomizer playable(Randomizer randomizer) {
  require_alphabet(randomizer, tetrominoes, "the game plays only tetrominoes");
  return randomizer;
}

}  // namespace drought
