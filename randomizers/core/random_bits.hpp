#pragma once

#include <cstdint>

namespace drought {

using Seed = std::uint64_t;
__extension__ using Wide = unsigned __int128;

/// RandomBits is SplitMix64. Word n depends only on the seed and n, so a caller can read ahead.
class RandomBits {
 public:
  constexpr explicit RandomBits(Seed seed) : counter_(mix(seed)) {}

  constexpr std::uint64_t next() { return mix(counter_ += stride); }
  /// Returns what next() would return after skipping `ahead` words.
  constexpr std::uint64_t peek(std::uint64_t ahead) const {
    return mix(counter_ + (ahead + 1) * stride);
  }
  constexpr void skip(std::uint64_t words) { counter_ += words * stride; }

  /// Returns one of 0 to n - 1, with no bias (Lemire's multiply and reject).
  constexpr std::uint64_t below(std::uint64_t n) {
    Wide product = Wide{next()} * n;
    if (static_cast<std::uint64_t>(product) < n) {
      const std::uint64_t surplus = (0 - n) % n;
      while (static_cast<std::uint64_t>(product) < surplus) product = Wide{next()} * n;
    }
    return static_cast<std::uint64_t>(product >> 64);
  }

  static constexpr std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
  }

 private:
  static constexpr std::uint64_t stride = 0x9E3779B97F4A7C15;
  std::uint64_t counter_;
};

/// Returns the seed of a numbered part of a job, such as a game. Part 0 keeps the seed itself.
constexpr Seed derive_seed(Seed seed, std::uint64_t part) {
  return part == 0 ? seed : RandomBits(~seed).peek(part);
}

}  // namespace drought
