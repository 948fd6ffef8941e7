#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought::recordings {

struct TetrioDeal {
  /// At least as many as were asked for.
  std::vector<Symbol> pieces;
  /// The name of the built-in that has the same law.
  std::string_view randomizer;
};

/// What TETR.IO deals with these options; empty for a `bagtype` that a seed does not settle.
std::optional<TetrioDeal> tetrio_deal(std::string_view bagtype, Seed seed, bool no_szo,
                                      std::size_t count);

}  // namespace drought::recordings
