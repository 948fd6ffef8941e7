#pragma once

#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought {

/// Lets a watcher who came in mid-game follow a dealer of tetrominoes. It lists no states: it only
/// says where each may lead, given the piece that came.
class Tracker {
 public:
  static constexpr int pieces = tetrominoes.size();
  /// Asks for every piece; in an answer, it is a piece that has no name yet.
  static constexpr Symbol any = max_symbols;

  /// A state, as the bytes of whatever the tracker keeps.
  struct Point {
    std::array<std::uint64_t, 3> words{};

    template <class State>
    static Point of(const State& state) {
      static_assert(sizeof(State) <= sizeof(words) &&
                    std::has_unique_object_representations_v<State>);
      Point point;
      std::memcpy(point.words.data(), &state, sizeof(State));
      return point;
    }
    template <class State>
    State as() const {
      State state;
      std::memcpy(static_cast<void*>(&state), words.data(), sizeof(State));
      return state;
    }
    bool operator==(const Point& other) const {
      return words[0] == other.words[0] && words[1] == other.words[1] && words[2] == other.words[2];
    }
  };
  struct Lead {
    Point point;
    double chance = 0;
    Symbol piece = any;
  };
  /// What is drawn by lot, where there is too much to list. Likelihoods are then estimates.
  enum class Sampled : std::uint8_t { nothing, start, every_step };

  using Chances = std::array<double, pieces>;
  /// What is known of a dealer that shuffles the same bag again and again.
  struct Bag {
    /// How many pieces are dealt from each.
    int size = 0;
    /// The chance of each piece at any one place.
    Chances shares{};
    /// The most of each piece that one bag can hold.
    std::array<int, pieces> most{};
  };

  virtual ~Tracker() = default;

  /// For a bag, fresh() is also where it stands before each later one.
  virtual std::optional<Bag> bag() const { return std::nullopt; }
  virtual Sampled sampled() const { return Sampled::nothing; }
  /// Whether it is too slow to try the pieces in other orders, as slips and hold would need.
  virtual bool plain_order_only() const { return false; }
  /// Where the dealer may stand at any moment of a long game.
  virtual std::vector<Lead> start() const = 0;
  /// Where it stands before a game's first piece; empty if start() covers that as well as any.
  virtual std::optional<Point> fresh() const { return std::nullopt; }
  /// Adds where it may stand after the piece. The chances add up to that of the piece.
  virtual void follow(const Point& from, Symbol piece, RandomBits& bits,
                      std::vector<Lead>& leads) const = 0;
  virtual void follow_any(const Point& from, RandomBits& bits, std::vector<Lead>& leads) const {
    for (Symbol piece = 0; piece < pieces; ++piece) follow(from, piece, bits, leads);
  }
  /// Returns the chance of each piece. `leads` is room to work in.
  virtual Chances predict(const Point& from, std::vector<Lead>& leads) const {
    Chances chances{};
    RandomBits unused(1);
    for (Symbol piece = 0; piece < pieces; ++piece) {
      leads.clear();
      follow(from, piece, unused, leads);
      for (const Lead& lead : leads) chances[piece] += lead.chance;
    }
    return chances;
  }

 protected:
  /// Word by word: a processor stalls when it reads back in one piece what it has just written in
  /// several. For the same reason, the trackers that must be quick keep their states in whole
  /// words.
  static void add(std::vector<Lead>& leads, const Point& point, double chance, Symbol piece) {
    Lead& lead = leads.emplace_back();
    lead.point.words = {point.words[0], point.words[1], point.words[2]};
    lead.chance = chance;
    lead.piece = piece;
  }
};

using TrackerPtr = std::shared_ptr<const Tracker>;

/// From 0 up to 1.
inline double fraction(RandomBits& bits) {
  return static_cast<double>(bits.next() >> 11) * 0x1p-53;
}

}  // namespace drought
