#pragma once

#include <vector>

#include "game/match/log.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

struct Wait {
  /// This is the position of the drought's first piece, from 0.
  std::uint64_t start = 0;
  std::uint64_t length = 0;
};

inline constexpr std::size_t most_i_droughts = 40;

/// Returns the I droughts worth showing among the first `count` pieces, in the order they came: the
/// three longest, and up to 40 that reached 13. The opening wait and a running one count too.
std::vector<Wait> longest_i_droughts(const Log<Symbol>& pieces, std::uint64_t count);

/// How often a game of the same length, with the same switches, has an I drought of some length.
struct Luck {
  double as_long = 0;
  double longer = 0;
  /// This is the number of games sampled, or 0 if the chances are exact.
  std::uint64_t sampled = 0;
};

/// Weighs an I drought in a game in which each randomizer deals its number of `pieces`, in turn.
/// What cannot be solved in `steps` is sampled.
Luck weigh_luck(const std::vector<Randomizer>& randomizers,
                const std::vector<std::uint64_t>& pieces, std::uint64_t drought,
                double steps = 3e9);

}  // namespace drought
