#pragma once

#include <array>

#include "game/rules/piece.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

inline bool deals_holes(const Randomizer& randomizer) {
  return randomizer.alphabet() == hole_columns();
}

// Each of the next three returns the randomizer, or throws BadInput if it has the wrong symbols.
// Every randomizer from a file must pass through one of them.

inline Randomizer playable(Randomizer randomizer) {
  if (deals_holes(randomizer))
    throw BadInput(tr("{randomizer} places the holes in garbage, and deals no pieces",
                      in_quotes(randomizer.name())));
  require_alphabet(randomizer, tetrominoes, tr("the game plays only tetrominoes"));
  return randomizer;
}

inline Randomizer fit_for_holes(Randomizer randomizer) {
  require_alphabet(randomizer, hole_columns(), tr("holes need the symbols 1 to 10, in that order"));
  return randomizer;
}

inline Randomizer playable_or_holes(Randomizer randomizer) {
  return deals_holes(randomizer) ? randomizer : playable(std::move(randomizer));
}

/// Returns the randomizer. A script deals its first pieces, so that one which cannot even begin a
/// game throws BadInput now, with its line.
inline Randomizer tried_out(const Randomizer& randomizer) {
  std::array<Symbol, piece_kinds> first{};
  if (randomizer.scripted()) randomizer.dealer(0)->deal(first);
  return randomizer;
}

}  // namespace drought
