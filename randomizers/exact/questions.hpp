#pragma once

#include <optional>

#include "randomizers/exact/piece_view.hpp"

// These answer questions about the droughts of a piece or a set. Each may throw OutOfReach.
namespace drought {

/// Returns the long-run share of closed droughts that are at least this long, if any ever close.
std::optional<double> tail_probability(const Chain& chain, Wanted piece, std::uint64_t length);

/// InGame counts the droughts of a new game as each reaches the length. The opening wait is one.
struct InGame {
  double expected_count = 0;
  double chance_of_any = 0;
};
InGame droughts_in_game(const Chain& chain, Wanted piece, std::uint64_t length,
                        std::uint64_t pieces);

/// A Stretch is a part of a game that is dealt by one randomizer, which starts afresh.
struct Stretch {
  const Chain* chain = nullptr;
  std::uint64_t pieces = 0;
};
/// Returns the chance of a drought this long in a game of several stretches, even across two.
double chance_across(std::span<const Stretch> stretches, Wanted piece, std::uint64_t length);

/// Returns the chance of a drought this long in any of some recordings, of these numbers of pieces.
/// Unless they are `from_start`, each begins at a random point of an endless game.
double chance_in_recordings(const Chain& chain, Wanted piece, std::uint64_t length,
                            std::span<const std::uint64_t> pieces, bool from_start);

}  // namespace drought
