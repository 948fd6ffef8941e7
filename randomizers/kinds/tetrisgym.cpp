// This copies TetrisGYM's set seeds piece for piece. Of a seed's low six hex digits, four are the
// NES's shift register and two are its piece count.
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/original_games.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::kinds {
namespace {

std::uint16_t register_of(Seed seed) { return static_cast<std::uint16_t>(seed >> 8); }
bool sticks(Seed seed) { return register_of(seed) <= 1; }

struct TetrisGym {
  struct State {
    std::uint16_t bits = 0;
    std::uint16_t shifts_per_piece = 0;
    std::uint8_t count = 0;
    NesMemory memory;

    void shift() { bits = nes_shifted(bits); }
    int high_byte() const { return bits >> 8; }
  };

  State start(Seed seed) const {
    const int digit = static_cast<int>(seed >> 4 & 0xF);
    return {sticks(seed) ? nes_first_bits : register_of(seed),
            static_cast<std::uint16_t>((digit == 0 ? 16 : digit) + 3),
            static_cast<std::uint8_t>(seed)};
  }

  Symbol step(State& state, Chance& /*chance*/) const {
    for (int i = 0; i < state.shifts_per_piece; ++i) state.shift();
    state.count = (state.count + 1) % 8;
    const int roll = (state.high_byte() + state.count) % 8;
    if (!state.memory.rejects(roll)) return state.memory.deal(roll);
    state.shift();
    return state.memory.deal(state.memory.second_index(state.high_byte() % 8));
  }
};

std::string seed_note(Seed seed) {
  return sticks(seed) ? "this seed's register would stick at 0, so 0x8988 is used in its place"
                      : "";
}

}  // namespace

KindPtr tetrisgym(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  return make_kind(
      TetrisGym{},
      {.hex_seeds = true, .seed_note = seed_note, .tracker = trackers::of_set_seeds()});
}

}  // namespace drought::kinds
