#pragma once

#include <vector>

#include "game/match/log.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

struct Wait {
  /// The position of its first piece, from 0.
  std::uint64_t start = 0;
  std::uint64_t length = 0;
};

inline constexpr std::size_t most_i_droughts = 40;

/// Among the first `count` pieces, in the order they came: the three longest, and up to 40 that
/// reached 13. The opening wait and the one still running count, as they do on screen.
std::vector<Wait> longest_i_droughts(const Log<Symbol>& pieces, std::uint64_t count);

/// How often a game of the same length, with the same switches, has an I drought of some length.
struct Luck {
  double as_long = 0;
  double longer = 0;
  /// The number of games sampled, or 0 if the chances are exact.
  std::uint64_t sampled = 0;
};

/// Each randomizer deals so many pieces, in turn. What cannot be solved in `steps` is sampled.
Luck weigh_luck(const std::vector<Randomizer>& randomizers,
                const std::vector<std::uint64_t>& pieces, std::uint64_t drought,
                double steps = 3e9);

}  // namespace drought
