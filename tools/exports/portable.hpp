#pragma once

#include <string>
#include <vector>

#include "randomizers/core/randomizer.hpp"

namespace drought::exports {

/// A randomizer's law as small tables, which a few lines in any language can deal from. The manual
/// describes them.
struct Portable {
  struct Move {
    double weight = 0;
    int place = 0;
    std::uint32_t next = 0;
    std::uint32_t order = 0;
  };

  Randomizer::Info info;
  /// At the start of a game, each symbol stands at its own place.
  std::vector<std::string> symbols;
  /// Before the first draw, the symbols within each of these sets of places are shuffled.
  std::vector<std::vector<int>> shuffles;
  /// A game that opens with one of these symbols starts again.
  std::vector<std::string> never_first;
  /// An order gives, for each place, the place whose symbol comes to stand there. There are no
  /// orders if no symbol ever moves.
  std::vector<std::vector<int>> orders;
  std::vector<std::vector<Move>> states;

  /// Returns a fingerprint of the symbols and the tables, in 16 hex digits. Players' saves hold it
  /// beside a state's number, so neither may ever change for a design that has not.
  std::string design() const;
};

/// Throws BadInput if the randomizer cannot be solved.
Portable portable(const Randomizer& randomizer);

}  // namespace drought::exports
