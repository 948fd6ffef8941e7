// TGM3 uses TGM2's history, and draws from a pool of 35 that is refilled with the piece that has
// waited longest. Sources differ; this six-roll form, with the original's bug of sometimes writing
// back the piece just dealt, gives the published variance.
#include <algorithm>
#include <bit>
#include <utility>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/original_games.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::kinds {
namespace {

constexpr int slots = 35;

/// Draws lists the slots that the next random words pick, up to any word that might be rejected.
struct Draws {
  static constexpr std::size_t most_a_piece = 10;

  Draws(RandomBits ahead, std::size_t pieces) {
    std::uint8_t* value = values.data();
    for (const auto* last = value + std::min(values.size(), most_a_piece + 4 * pieces);
         value != last; ++value) {
      const Wide product = Wide{ahead.next()} * slots;
      if (static_cast<std::uint64_t>(product) < slots) break;
      *value = static_cast<std::uint8_t>(product >> 64);
    }
    end = value;
  }

  std::array<std::uint8_t, 2048> values;
  const std::uint8_t* end = nullptr;
};

struct Tgm3 {
  struct State {
    std::array<std::uint32_t, 7> ages{};
    TgmHistory history;
    std::array<std::uint8_t, slots> pool{};
    std::uint8_t opened = 0;

    int oldest() const { return static_cast<int>(std::ranges::max_element(ages) - ages.begin()); }
  };

  State start(Chance& /*chance*/) const {
    State state;
    for (int slot = 0; slot < slots; ++slot) state.pool[slot] = slot / 5;
    return state;
  }

  Symbol step(State& state, Chance& chance) const {
    if (std::exchange(state.opened, 1) == 0) {
      return state.history.deal(TgmHistory::openers[chance.below(4)]);
    }
    const int was_oldest = state.oldest();
    const std::uint32_t greatest_age = state.ages[was_oldest];
    bool rejected = false;
    int slot = 0;
    for (int roll = 0; roll < 5; ++roll) {
      slot = chance.below(slots);
      if (!state.history.holds(state.pool[slot])) break;
      rejected = true;
      state.pool[slot] = was_oldest;
      slot = chance.below(slots);
    }
    const int code = state.pool[slot];
    for (std::uint32_t& age : state.ages) ++age;
    state.ages[code] = 0;
    const int oldest = state.oldest();
    const bool quirk = rejected && state.ages[oldest] <= greatest_age;
    state.pool[slot] = quirk ? was_oldest : oldest;
    return state.history.deal(code);
  }

  /// The number of rolls for a piece is a branch that is often mispredicted. To make that cheap,
  /// the draws are made ahead, and the pieces are kept in order so that the oldest needs no search.
  bool steps(State& state, RandomChance& chance, std::span<Symbol> pieces) const {
    while (!pieces.empty()) {
      const std::size_t done = steps_from_draws(state, chance.bits(), pieces);
      if (done == 0) pieces.front() = step(state, chance);
      pieces = pieces.subspan(std::max<std::size_t>(done, 1));
    }
    return true;
  }

  /// Returns how many pieces it dealt. That is none while two ages are equal, as early in a game.
  static std::size_t steps_from_draws(State& state, RandomBits& bits, std::span<Symbol> pieces) {
    std::array<std::uint32_t, 7> by_age{0, 1, 2, 3, 4, 5, 6};
    const auto age_of = [&](std::uint32_t code) { return state.ages[code]; };
    std::ranges::sort(by_age, {}, age_of);
    if (std::ranges::adjacent_find(by_age, {}, age_of) != by_age.end()) return 0;
    // `order` has a hex digit for each piece, with the oldest at the top. `history` has a byte for
    // each recent piece, in which that piece's bit is set.
    std::uint32_t order = 0;
    for (int i = 7; i-- > 0;) order = order << 4 | by_age[i];
    std::uint32_t history = 0;
    for (int i = 4; i-- > 0;) history = history << 8 | 1U << state.history.codes[i];

    Draws draws(bits, pieces.size());
    std::array<std::uint8_t, slots> pool = state.pool;
    std::array<std::uint32_t, 7> dealt_at{};
    for (int code = 0; code < 7; ++code) dealt_at[code] = -state.ages[code];
    std::uint32_t done = 0;
    const std::uint8_t* next = draws.values.data();
    for (; done < pieces.size() && next + Draws::most_a_piece <= draws.end; ++done) {
      const std::uint32_t oldest = order >> 24;
      int rejected = 0;
      for (; rejected < 5 && (history >> pool[*next] & 0x01010101) != 0; ++rejected) {
        pool[*next] = oldest;
        next += rejected < 4 ? 2 : 1;
      }
      std::uint8_t& held = pool[*next++];
      const std::uint32_t code = held;
      // The original's bug writes the oldest piece back if it was dealt after a rejection.
      held = (order >> (24 - 4 * static_cast<int>(((code ^ oldest) | rejected) == 0))) & 7;

      // Move the code's digit to the bottom. With order 0x6543210 and code 2, XOR makes that digit
      // the only 0. Adding 7 sets bit 3 of all the others, so `place` is 0x100, and order
      // 0x6543102.
      const std::uint32_t others = ((order ^ code * 0x1111111) + 0x7777777) & 0x8888888;
      const std::uint32_t place = (others ^ 0x8888888) >> 3;
      order = (order & -(place << 4)) | (order & (place - 1)) << 4 | code;
      history = history << 8 | 1U << code;
      dealt_at[code] = done + 1;
      pieces[done] = TgmHistory::pieces[code];
    }
    bits.skip(next - draws.values.data());
    state.pool = pool;
    for (int code = 0; code < 7; ++code) state.ages[code] = done - dealt_at[code];
    for (int i = 0; i < 4; ++i) state.history.codes[i] = std::countr_zero(history >> 8 * i);
    return done;
  }
};

}  // namespace

KindPtr tgm3(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  return make_kind(Tgm3{}, {.sampled_only = true, .tracker = trackers::of_tgm3()});
}

}  // namespace drought::kinds
