#pragma once

#include <algorithm>
#include <vector>

#include "game/match/setup.hpp"

namespace drought {

/// Something the player did, between two ticks.
struct Move {
  enum class Kind : std::uint8_t { release, press, randomizer, handling };

  /// This many ticks had passed.
  std::uint32_t tick = 0;
  Kind kind = Kind::press;
  /// In versus, this is set for a move in the bot's well.
  bool by_opponent = false;
  /// This is an Action, or an index into the replay's randomizers or handlings.
  std::uint16_t value = 0;
};

/// Where a game stood when it was saved.
struct Outcome {
  std::int64_t score = 0;
  std::int64_t lines = 0;
  std::int64_t pieces = 0;
  std::int64_t ticks = 0;
  Ending ending = Ending::none;
  /// This is a hash of the well, the falling and held pieces, and every piece dealt.
  std::uint64_t hash = 0;
  Dug dug;

  bool operator==(const Outcome&) const = default;
};

/// A whole game, needing nothing else to be played again.
struct Replay {
  static constexpr std::int64_t max_ticks = 1'000'000'000;
  static constexpr std::size_t max_moves = 32'000'000;
  static constexpr std::size_t max_table = 4096;
  /// A plan may have all of a game's switches, and the randomizer that it began with.
  static constexpr std::size_t max_planned = max_table + 1;

  Setup setup;
  /// These two tables hold what the player changed to during the game. A randomizer that deals
  /// holes is for the garbage, and any other is for the pieces.
  std::vector<Randomizer> randomizers;
  std::vector<Handling> handlings;
  Log<Move> moves;
  Outcome outcome;
};

/// Returns true if a dealer that watches the well has any part in a replay.
inline bool has_a_watcher(const Replay& replay) {
  return std::ranges::any_of(randomizers_in(replay.setup), &Randomizer::watches_well) ||
         std::ranges::any_of(replay.randomizers, &Randomizer::watches_well);
}

}  // namespace drought
