#pragma once

#include "tools/race/rules/table_rules.hpp"
#include "tools/race/simulate/outcomes.hpp"

// This plays games with fair dice, 64 at a time in SIMD lanes. The rules are compiled into a table,
// so that every lane does the same few operations whatever is happening in its game.
namespace drought::race {

namespace lane {

/// Neither number depends on the processor, so neither does a seed's result.
inline constexpr int count = 64;
inline constexpr int steps_per_burst = 8;

/// A player is one word: a row of the table in the low bits, and a count of traps above. An entry
/// is what to add to the word, with flags in the three low bits, which rows leave free. A row is
/// this long, or a higher power of two if there are more rolls.
inline constexpr std::uint32_t row_size = 8;
inline constexpr std::uint32_t flags = row_size - 1;
inline constexpr int trap_shift = 24;
inline constexpr std::uint32_t row_mask = (1U << trap_shift) - 1;
/// With this bit set the count must be moved out, before a burst could overflow it.
inline constexpr std::uint32_t traps_nearly_full = 1U << 31;
inline constexpr int most_traps_in_a_step = 127 / steps_per_burst;

/// This is the only flag under table rules.
inline constexpr std::uint32_t ends_turn = 1;

/// The Habr program recurses. Each lane keeps its calls on a stack, two bits a frame, that say
/// after which of its steps the caller resumes. An entry's two low bits are the frame to push, or 0
/// to return; returning to a frame moves the player that many rows on.
enum Frame : std::uint8_t { none, after_roll_again, after_roll_back, after_skip };
inline constexpr std::uint32_t at_finish = 4;

/// This is the state of every lane's game. players[0] is whoever moves next.
struct alignas(64) State {
  using Words = std::array<std::uint32_t, count>;
  std::array<Words, max_players> players{};
  Words turns_taken{};
  Words stack{};
};

}  // namespace lane

struct LaneTable {
  Rulebook rules = Rulebook::table;
  int players = 0;
  std::vector<std::uint32_t> entries;
  /// Rows from here on have won, and from `instant_row` on, instantly. They lead to themselves.
  std::uint32_t finish_row = 0;
  std::uint32_t instant_row = 0;
};

/// Returns nothing if the race cannot be played in lanes.
std::optional<LaneTable> compile_lanes(const Race& race, const TableRules& rules);

/// Takes every lane one burst on, with the index of a roll for each lane and step. Returns a
/// bit for each lane that needs attention: a winner, a full trap count or a deep stack.
std::uint64_t run_burst(const LaneTable& table, const Symbol* rolls, lane::State& games);

/// Plays the games. Once it is cancelled it starts no more, but finishes those in play, which keeps
/// them unbiased. If they go on too long, it throws Cancelled.
Outcomes play_in_lanes(const LaneTable& table, const Rolls& rolls, Seed seed, std::uint64_t games);

}  // namespace drought::race
