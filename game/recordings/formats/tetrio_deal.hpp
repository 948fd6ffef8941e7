#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought::recordings {

struct TetrioDeal {
  /// There are at least as many pieces as were asked for.
  std::vector<Symbol> pieces;
  /// This built-in randomizer deals with the same chances.
  std::string_view randomizer;
};

/// Returns what TETR.IO deals, or nothing for a `bagtype` whose pieces do not follow from a seed.
std::optional<TetrioDeal> tetrio_deal(std::string_view bagtype, Seed seed, bool no_szo,
                                      std::size_t count);

}  // namespace drought::recordings
