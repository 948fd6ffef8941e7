#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>

#include "randomizers/core/random_bits.hpp"

namespace drought {

using Weight = std::uint64_t;

/// The only randomness a kind has. Dealing answers from random bits; the solver replays the same
/// step with every possible answer.
class Chance {
 public:
  virtual ~Chance() = default;
  /// One of 0 to n - 1, all equally likely.
  virtual int below(int n) = 0;
  /// An index, with chance proportional to its weight. The sum must be from 1 to 2^64 - 1.
  virtual int pick(std::span<const Weight> weights) = 0;
};

/// What the solver's Chance throws when a step's paths cannot be listed. It reads as in "line 3
/// draws...".
class TooManyBranches : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class RandomChance final : public Chance {
 public:
  explicit RandomChance(Seed seed) : bits_(seed) {}

  int below(int n) override { return static_cast<int>(bits_.below(n)); }

  int pick(std::span<const Weight> weights) override {
    Weight total = 0;
    for (const Weight weight : weights) total += weight;
    const Weight drawn = bits_.below(total);
    int index = 0;
    Weight passed = 0;
    // Counting, not searching: the processor could never predict where the search stops.
    for (const Weight weight : weights) {
      passed += weight;
      index += static_cast<int>(passed <= drawn);
    }
    return index;
  }

  /// For a kind's `steps`, which must take from it just what its `step` would.
  RandomBits& bits() { return bits_; }

 private:
  RandomBits bits_;
};

}  // namespace drought
