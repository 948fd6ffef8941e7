#pragma once

#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought {

/// A Tracker lets an audit follow a dealer of tetrominoes from the middle of a game. It need not
/// list the dealer's states: it only says where a state may lead, given the piece that came.
class Tracker {
 public:
  static constexpr int pieces = tetrominoes.size();
  /// In a request this stands for every piece. In a Branch it is a piece not yet identified.
  static constexpr Symbol any = max_symbols;

  /// A PackedState holds the bytes of whatever type a tracker uses for its states.
  struct PackedState {
    std::array<std::uint64_t, 3> words{};

    template <class State>
    static PackedState of(const State& state) {
      static_assert(sizeof(State) <= sizeof(words) &&
                    std::has_unique_object_representations_v<State>);
      PackedState packed;
      std::memcpy(packed.words.data(), &state, sizeof(State));
      return packed;
    }
    template <class State>
    State as() const {
      State state;
      std::memcpy(static_cast<void*>(&state), words.data(), sizeof(State));
      return state;
    }
    bool operator==(const PackedState& other) const {
      return words[0] == other.words[0] && words[1] == other.words[1] && words[2] == other.words[2];
    }
  };
  /// A Branch is a state that the dealer may be in, its chance, and the piece dealt to reach it.
  struct Branch {
    PackedState packed;
    double chance = 0;
    Symbol piece = any;
  };
  /// A tracker samples what it cannot list, and its likelihoods are then only estimates.
  enum class Sampled : std::uint8_t { nothing, start, every_step };

  using Chances = std::array<double, pieces>;
  /// A Bag describes a dealer that shuffles the same bag again and again.
  struct Bag {
    /// This many pieces are dealt from each bag.
    int size = 0;
    /// Each piece has this chance of being at any one place in the bag.
    Chances shares{};
    /// One bag holds at most this many of each piece.
    std::array<int, pieces> most{};
  };

  virtual ~Tracker() = default;

  /// A dealer that has a bag is back in its initial() state before each bag.
  virtual std::optional<Bag> bag() const { return std::nullopt; }
  virtual Sampled sampled() const { return Sampled::nothing; }
  /// Returns true if the tracker is too slow to try other orders, as slips and hold would need.
  virtual bool plain_order_only() const { return false; }
  /// Returns the states that the dealer may be in at a random moment of a long game.
  virtual std::vector<Branch> mid_game() const = 0;
  /// Returns the state before a game's first piece, or nothing if mid_game() covers that too.
  virtual std::optional<PackedState> initial() const { return std::nullopt; }
  /// Appends the states that dealing `piece` may lead to. Their chances add up to the piece's.
  virtual void follow(const PackedState& from, Symbol piece, RandomBits& bits,
                      std::vector<Branch>& branches) const = 0;
  virtual void follow_any(const PackedState& from, RandomBits& bits,
                          std::vector<Branch>& branches) const {
    for (Symbol piece = 0; piece < pieces; ++piece) follow(from, piece, bits, branches);
  }
  /// Returns the chance that each piece comes next. `branches` is scratch space.
  virtual Chances predict(const PackedState& from, std::vector<Branch>& branches) const {
    Chances chances{};
    RandomBits unused(1);
    for (Symbol piece = 0; piece < pieces; ++piece) {
      branches.clear();
      follow(from, piece, unused, branches);
      for (const Branch& branch : branches) chances[piece] += branch.chance;
    }
    return chances;
  }

 protected:
  /// Appends a branch word by word, because a processor stalls on a wide load of what it has just
  /// stored in narrower parts. For the same reason, the fast trackers keep states in whole words.
  static void add(std::vector<Branch>& branches, const PackedState& packed, double chance,
                  Symbol piece) {
    Branch& branch = branches.emplace_back();
    branch.packed.words = {packed.words[0], packed.words[1], packed.words[2]};
    branch.chance = chance;
    branch.piece = piece;
  }
};

using TrackerPtr = std::shared_ptr<const Tracker>;

/// Returns a random number that is at least 0 and less than 1.
inline double fraction(RandomBits& bits) {
  return static_cast<double>(bits.next() >> 11) * 0x1p-53;
}

}  // namespace drought
