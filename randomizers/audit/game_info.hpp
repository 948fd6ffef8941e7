#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace drought::audit {

/// The order in which a recording has its pieces. Hold makes the two differ.
enum class Order : std::uint8_t { dealt, placed };

/// What a file says of one of its games, apart from the pieces.
struct GameInfo {
  /// Where the pieces come from. Those worked out from a seed may have a stored queue to confirm
  /// them.
  enum class Basis : std::uint8_t { record, seed, seed_and_queue };

  /// Its number, if the file gives it no name.
  std::string label;
  /// The name of its randomizer, if the file gives one.
  std::string claimed;
  /// Empty if the file does not say.
  std::optional<Order> order;
  Basis basis = Basis::record;
  /// Its pieces are the start of another game's, and so are no further evidence.
  bool shared = false;
  /// It is the part of one of Drought's own games that one randomizer dealt.
  bool segment = false;
  /// Whether the recording begins with the game's first piece. It is empty if the file does not
  /// say.
  std::optional<bool> from_start;
  /// Drought has dealt these pieces itself, from the file's seed and by the randomizer it names.
  bool claim_is_certain = false;
};

}  // namespace drought::audit
