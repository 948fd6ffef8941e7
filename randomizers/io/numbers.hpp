#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "randomizers/core/random_bits.hpp"

namespace drought {

/// Reads 1000000, 1_000_000, 1e6 or 1M. Throws BadInput that names `what`.
std::uint64_t parse_count(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most);
/// Reads 0.25, 2.5e-1 or 25%. Throws BadInput that names `what`.
double parse_number(std::string_view what, std::string_view text);
/// Reads a width and a height, such as 10x20.
std::pair<int, int> parse_size(std::string_view what, std::string_view text,
                               std::pair<int, int> least, std::pair<int, int> most);
/// Reads 64 bits, in decimal or after 0x in hex.
Seed parse_seed(std::string_view text);
/// Returns a new seed that is short enough to read aloud.
Seed fresh_seed();

/// Rounds a step up to 1, 2 or 5 times a power of ten, as the ticks of an axis need.
double round_step(double step);

// The functions below write numbers for people to read, in the language that is in use.

/// Returns text like "1,234,567".
std::string grouped(std::uint64_t number);
/// Returns text like "12.50".
std::string decimal(double number, int places);
/// Gives the language's decimal mark to a number that fmt has written, such as "+2.5e-07".
std::string with_decimal_mark(std::string number);
/// Writes up to six digits of a number, and no trailing zeros, as in "2.5" or "40".
std::string brief_text(double number);
/// Puts a percent sign to a number that is already written.
std::string with_percent_sign(std::string_view number);
/// Returns "1 piece" or "1,200 pieces". It is English, for text that only the command line shows.
std::string counted(std::uint64_t number, std::string_view noun);
/// Returns text like "14.29 %". Rounding never turns a chance into none, or into a certainty.
std::string percent(double share, int decimals = 2);
/// Returns text like "1 in 142", "41 in 42", "never" or "always".
std::string one_in(double chance);

}  // namespace drought
