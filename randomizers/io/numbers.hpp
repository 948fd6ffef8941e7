#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "randomizers/core/random_bits.hpp"

namespace drought {

/// Reads 1000000, 1_000_000, 1e6 or 1M. Throws BadInput that names `what`.
std::uint64_t parse_count(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most);
/// Reads 64 bits, in decimal or after 0x in hex.
Seed parse_seed(std::string_view text);
/// A seed short enough to read aloud.
Seed fresh_seed();

/// The smallest of 1, 2 and 5 times a power of ten that is at least `step`: an axis's tick.
double round_step(double step);

/// "1,234,567"
std::string grouped(std::uint64_t number);
/// "1 piece", "1,200 pieces"
std::string counted(std::uint64_t number, std::string_view noun);
/// "14.29 %". A share too small for the decimals keeps two significant digits.
std::string percent(double share, int decimals = 2);
/// "1 in 142", or "never"
std::string one_in(double chance);

}  // namespace drought
