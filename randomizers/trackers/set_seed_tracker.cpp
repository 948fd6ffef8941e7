// A TetrisGYM set seed leaves nothing to chance, but a recording may begin in any of four million
// states: a place in the register's cycle, a count and a stride. So the first five pieces are only
// noted. The states that fit them are then found with bitsets, and only those are followed.
#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>
#include <utility>

#include "randomizers/core/original_games.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {
namespace {

class SetSeedTracker final : public Tracker {
 public:
  SetSeedTracker() {
    std::uint16_t bits = nes_first_bits;
    for (std::size_t place = 0; place < cycle; ++place, bits = nes_shifted(bits)) {
      rolls_[place] = (bits >> 8) % sides;
      rolling_[rolls_[place]].set(place);
    }
  }

  /// The first piece is assumed to say nothing of the state, and fewer than five count as uniform.
  Sampled sampled() const override { return Sampled::start; }
  bool plain_order_only() const override { return true; }
  std::vector<Branch> mid_game() const override { return {{PackedState::of(State{}), 1}}; }

  void follow(const PackedState& from, Symbol piece, RandomBits& /*bits*/,
              std::vector<Branch>& branches) const override {
    auto state = from.as<State>();
    if (state.stride != 0) {
      if (step(state) == piece) add(branches, PackedState::of(state), 1, piece);
      return;
    }
    state.noted[state.count++] = piece;
    if (state.count < state.noted.size()) {
      add(branches, PackedState::of(state), 1.0 / pieces, piece);
      return;
    }
    // This undoes the chance of 1 in 7 that was given to the second, third and fourth pieces.
    const double chance = std::pow(pieces, state.count - 2) / (cycle * sides * strides);
    for_each_fitting(state, [&](const Places& places, State found) {
      // A bitset has no quick way to list its bits. Its words hold them in order, from the lowest.
      const auto words = std::bit_cast<std::array<std::uint64_t, sizeof(Places) / 8>>(places);
      for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::uint64_t left = words[word]; left != 0; left &= left - 1) {
          found.place = 64 * word + std::countr_zero(left);
          add(branches, PackedState::of(found), chance, piece);
        }
      }
    });
  }

 private:
  static constexpr std::uint32_t cycle = 32'767;
  /// The register moves on by the seed's stride for each piece, and by one more for a second roll.
  static constexpr int least_stride = 4;
  static constexpr int strides = 16;
  static constexpr int sides = 8;
  using Places = std::bitset<cycle>;

  /// While `stride` is 0 the state is not known yet, and `count` is the number of noted pieces.
  struct State {
    std::uint32_t place = 0;
    std::uint8_t stride = 0;
    std::uint8_t count = 0;
    NesMemory memory;
    std::array<Symbol, 5> noted{};
  };

  Symbol step(State& state) const {
    state.place = (state.place + state.stride) % cycle;
    state.count = (state.count + 1) % sides;
    const int roll = (rolls_[state.place] + state.count) % sides;
    if (!state.memory.rejects(roll)) return state.memory.deal(roll);
    state.place = (state.place + 1) % cycle;
    return state.memory.deal(state.memory.second_index(rolls_[state.place]));
  }

  static NesMemory memory_after(Symbol piece) {
    return {NesMemory::spawn_ids[std::ranges::find(NesMemory::pieces, piece) -
                                 NesMemory::pieces.begin()]};
  }

  static Places moved(const Places& places, std::size_t by) {
    return places << by | places >> (cycle - by);
  }

  /// Returns the places in the cycle at which the first roll gives the piece, and the second does.
  std::pair<Places, Places> giving(NesMemory memory, Symbol piece, int count) const {
    Places at_once;
    Places rejected;
    Places second;
    for (int roll = 0; roll < sides; ++roll) {
      const int first = (roll + count) % sides;
      if (memory.rejects(first)) {
        rejected |= rolling_[roll];
      } else if (NesMemory::pieces[first] == piece) {
        at_once |= rolling_[roll];
      }
      if (NesMemory::pieces[memory.second_index(roll)] == piece) second |= rolling_[roll];
    }
    return {at_once, rejected & moved(second, cycle - 1)};
  }

  void for_each_fitting(const State& seen,
                        const std::function<void(const Places&, State)>& use) const {
    for (int count = 0; count < sides; ++count) {
      std::vector<Places> by_stride(strides, Places().set());
      for (int i = 1; i < seen.count; ++i) {
        const auto [at_once, after_two] =
            giving(memory_after(seen.noted[i - 1]), seen.noted[i], count + i);
        std::size_t stride = least_stride;
        for (Places& places : by_stride) {
          places = moved(places, stride++);
          places = (places & at_once) | moved(places & after_two, 1);
        }
      }
      State found{.stride = least_stride,
                  .count = static_cast<std::uint8_t>((count + seen.count - 1) % sides),
                  .memory = memory_after(seen.noted[seen.count - 1])};
      for (const Places& places : by_stride) {
        use(places, found);
        ++found.stride;
      }
    }
  }

  /// This has the roll, from 0 to 7, at each place in the register's cycle.
  std::array<std::uint8_t, cycle> rolls_{};
  /// Element r has the places in the cycle that give the roll r.
  std::array<Places, sides> rolling_;
};

}  // namespace

TrackerPtr of_set_seeds() { return std::make_shared<SetSeedTracker>(); }

}  // namespace drought::trackers
