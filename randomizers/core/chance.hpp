#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>

#include "randomizers/core/random_bits.hpp"

namespace drought {

using Weight = std::uint64_t;

/// Chance is a kind's only source of randomness. Dealing answers from random bits, and the solver
/// runs the same step again with every possible answer.
class Chance {
 public:
  virtual ~Chance() = default;
  /// Returns one of 0 to n - 1, all equally likely.
  virtual int below(int n) = 0;
  /// Returns an index, with a chance in proportion to its weight. The sum must be 1 to 2^64 - 1.
  virtual int pick(std::span<const Weight> weights) = 0;
};

/// The solver's Chance throws this when a script's step has too many paths to list. The script then
/// fills in the line.
struct TooManyBranches : std::runtime_error {
  enum class Cause : bool { too_many_numbers, too_many_draws };

  explicit TooManyBranches(Cause why) : std::runtime_error("too many branches"), cause(why) {}

  Cause cause;
  int line = 0;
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
    // Counting is faster than searching, because the end of a search is a mispredicted branch.
    for (const Weight weight : weights) {
      passed += weight;
      index += static_cast<int>(passed <= drawn);
    }
    return index;
  }

  /// A kind's fast `steps` reads these bits directly, and must use the same ones as its `step`.
  RandomBits& bits() { return bits_; }

 private:
  RandomBits bits_;
};

}  // namespace drought
