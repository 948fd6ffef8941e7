// The NES rolls 0 to 7, and rolls once more on a 7 or a repeat. The models differ in that second
// roll. On a console the player's timing decides the rolls, so no seed reproduces a real game.
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/original_games.hpp"

namespace drought::kinds {
namespace {

/// The two rolls are independent. The second is uniform in the ideal model, and as biased as the
/// cartridge's arithmetic makes it in the other.
struct Nes {
  using State = NesMemory;
  bool ideal = false;

  State start(Chance& /*chance*/) const { return {}; }

  Symbol step(State& memory, Chance& chance) const {
    const int roll = chance.below(8);
    if (!memory.rejects(roll)) return memory.deal(roll);
    return memory.deal(ideal ? chance.below(7) : memory.second_index(chance.below(8)));
  }
};

/// On a console the two rolls share their bits, and a count of the pieces is added to the first.
struct NesConsole {
  struct State {
    NesMemory memory;
    std::uint8_t count = 0;
  };

  State start(Chance& chance) const {
    return {.count = static_cast<std::uint8_t>(chance.below(8))};
  }

  Symbol step(State& state, Chance& chance) const {
    state.count = (state.count + 1) % 8;
    const int bits = chance.below(16);
    const int roll = (bits + state.count) % 8;
    return state.memory.deal(state.memory.rejects(roll) ? state.memory.second_index(bits / 2)
                                                        : roll);
  }
};

}  // namespace

KindPtr nes(const Parameters& parameters) {
  parameters.keys({"second_roll"});
  parameters.require_tetrominoes();
  const auto model = parameters.file().at("second_roll").choice({"uniform", "biased", "shared"});
  return model == 2 ? make_kind(NesConsole{}) : make_kind(Nes{.ideal = model == 0});
}

}  // namespace drought::kinds
