#pragma once

#include <array>
#include <span>

#include "tools/race/rules/race.hpp"
#include "tools/race/rules/step.hpp"

namespace drought::race {

/// These are the counts of simulated games. They are all integers, so they add up the same in any
/// order.
struct Outcomes {
  std::uint64_t games = 0;
  /// Element n counts the games that lasted n rounds.
  std::vector<std::uint64_t> rounds;
  std::array<std::uint64_t, max_players> wins{};
  std::uint64_t any_trap = 0;
  std::uint64_t unequal_traps = 0;
  std::uint64_t more_traps_lost = 0;
  std::uint64_t instant_wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t unequal_draws = 0;

  /// `turns_taken` counts every player's turns before the winning one. `traps` has the winner's
  /// first.
  void add_game(std::uint64_t turns_taken, std::span<const std::uint64_t> traps, bool instant);
  void add_draw(std::span<const std::uint64_t> traps);
  /// Adds a win or a draw, by how the last move left its player. `traps` is by seat, and is
  /// reordered.
  void add_ending(Stance last, std::uint64_t turns_taken, std::span<std::uint64_t> traps);
  Outcomes& operator+=(const Outcomes& other);
  bool operator==(const Outcomes&) const = default;

  /// Returns the figures. There must be at least one game.
  Summary summary(int players) const;
  /// Returns the share of won games that lasted at least so long, or nothing if none was won.
  std::optional<Estimate> tail(std::uint64_t length) const;
};

/// Throws the BadInput for a game that has passed max_rounds or max_rolls.
[[noreturn]] void refuse_endless_game();

}  // namespace drought::race
