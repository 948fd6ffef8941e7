#pragma once

#include <optional>

#include "randomizers/audit/lineup.hpp"

namespace drought::audit {

/// Something that happened far more often, or far less, than a randomizer predicts.
struct Misfit {
  enum class Kind : std::uint8_t {
    count,    ///< how often the piece came
    repeats,  ///< how often a piece came twice running
    place,    ///< how often the piece came at the places from `first` to `last` of a bag
    drought,  ///< the longest wait for the piece, beside the mean wait
    waits,    ///< how often the piece came, once it had been missing for `first` pieces
    follows,  ///< how often the piece came straight after `previous`
    timing,   ///< how often the piece came, beside the sum of the chances that it was given
    lost,     ///< how many of the recording's slips left the piece out
    added,    ///< how many of the recording's slips put the piece in
  };

  Kind kind = Kind::count;
  /// It is empty if the finding is about all the pieces alike.
  std::optional<Symbol> piece;
  std::uint64_t observed = 0;
  double expected = 0;
  /// The chance that the randomizer strays at least so far, in this direction.
  double chance = 1;

  /// How many times it could have happened.
  std::uint64_t trials = 0;
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  Symbol previous = 0;

  const Suspect* suspect = nullptr;
  /// If it was found in only one of several games, this is that game's number, from 1.
  std::size_t game = 0;

  bool too_few() const { return static_cast<double>(observed) < expected; }
};

}  // namespace drought::audit
