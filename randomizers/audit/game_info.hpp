#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace drought::audit {

/// A recording has its pieces as they were dealt or as they were placed. Hold makes the two differ.
enum class Order : std::uint8_t { dealt, placed };

/// GameInfo is what a file says about one of its games, apart from the pieces.
struct GameInfo {
  /// The pieces were recorded, or were dealt again from a seed. A stored queue may confirm a seed.
  enum class Basis : std::uint8_t { record, seed, seed_and_queue };

  /// The label is the game's name in the file, or else its number.
  std::string label;
  /// This is the name of the game's randomizer, if the file gives one.
  std::string claimed;
  /// The order is empty if the file does not say.
  std::optional<Order> order;
  Basis basis = Basis::record;
  /// The game's pieces are the start of another game's, and so are no further evidence.
  bool shared = false;
  /// The game is the part of one of Drought's own games that one randomizer dealt.
  bool segment = false;
  /// This is true if the recording begins with the game's first piece, and empty if not known.
  std::optional<bool> from_start;
  /// Drought has dealt these pieces itself, from the file's seed and by the randomizer it names.
  bool claim_is_certain = false;
  /// In a log of drops, the game goes on with the player before it, after some pulls that are
  /// missing.
  bool after_a_gap = false;
};

}  // namespace drought::audit
