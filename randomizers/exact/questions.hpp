#pragma once

#include <optional>

#include "randomizers/exact/piece_view.hpp"

// Players' questions about the droughts of a piece or a set. Each may throw OutOfReach.
namespace drought {

/// The long-run share of its closed droughts that are at least this long; empty if it has none.
std::optional<double> tail_probability(const Chain& chain, Wanted piece, std::uint64_t length);

/// In a fresh game, counting each drought as it reaches the length, the opening wait included.
struct InGame {
  double expected_count = 0;
  double chance_of_any = 0;
};
InGame droughts_in_game(const Chain& chain, Wanted piece, std::uint64_t length,
                        std::uint64_t pieces);

/// Part of a game, dealt by a randomizer that starts afresh.
struct Stretch {
  const Chain* chain = nullptr;
  std::uint64_t pieces = 0;
};
/// The chance of such a drought in a game of several stretches. It may run across their borders.
double chance_across(std::span<const Stretch> stretches, Wanted piece, std::uint64_t length);

/// The chance of such a drought in any of some recordings, with these numbers of pieces. Unless
/// they are `from_start`, each begins at any point of an endless game.
double chance_in_recordings(const Chain& chain, Wanted piece, std::uint64_t length,
                            std::span<const std::uint64_t> pieces, bool from_start);

}  // namespace drought
