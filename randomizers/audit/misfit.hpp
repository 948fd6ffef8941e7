#pragma once

#include <optional>

#include "randomizers/audit/model_set.hpp"

namespace drought::audit {

/// A Misfit is something that happened far more often, or far less, than a randomizer predicts.
struct Misfit {
  /// The kind says what `observed` and `expected` count.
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
  /// The piece is empty if the misfit is about all the pieces alike.
  std::optional<Symbol> piece;
  std::uint64_t observed = 0;
  double expected = 0;
  /// This is the p-value: the chance that the randomizer strays at least this far, on this side.
  double chance = 1;

  /// The event could have happened this many times.
  std::uint64_t trials = 0;
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  Symbol previous = 0;

  const Model* model = nullptr;
  /// If the misfit is in only one of several games, this is that game's number, from 1.
  std::size_t game = 0;

  bool too_few() const { return static_cast<double>(observed) < expected; }
};

}  // namespace drought::audit
