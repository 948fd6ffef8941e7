#pragma once

#include <cstdint>
#include <string_view>

#include "randomizers/core/random_bits.hpp"

namespace drought {

/// A 64-bit hash of values, not of their layout in memory. It catches damage, not forgery.
/// Saved files hold its results, so it must never change.
class Digest {
 public:
  template <class... Numbers>
  Digest& add(Numbers... numbers) {
    ((value_ = RandomBits::mix(value_ + static_cast<std::uint64_t>(numbers)) + 1), ...);
    return *this;
  }

  Digest& add_text(std::string_view text) {
    for (const char c : text) add(static_cast<unsigned char>(c));
    return add(text.size());
  }

  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace drought
