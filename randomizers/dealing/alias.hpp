#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

// This is Walker's alias method for sampling in constant time, in integers and from 32 random bits.
namespace drought {

/// The top bits of a draw pick a column, and the whole draw picks one of its two outcomes.
template <class Outcome>
struct AliasColumn {
  std::uint32_t split = 0;
  std::array<Outcome, 2> outcomes{};

  Outcome operator()(std::uint32_t draw) const {
    return outcomes[static_cast<std::size_t>(draw >= split)];
  }
};

/// Returns the chances as whole shares of 2^32. No possible outcome is rounded to 0.
inline std::vector<std::int64_t> shares_of(std::span<const double> chances) {
  constexpr std::int64_t whole = std::int64_t{1} << 32;
  std::vector<std::int64_t> shares;
  std::int64_t total = 0;
  for (const double chance : chances) {
    shares.push_back(std::max<std::int64_t>(1, std::llround(chance * whole)));
    total += shares.back();
  }
  *std::ranges::max_element(shares) += whole - total;
  return shares;
}

/// Appends 2^`bits` columns that give each outcome with its chance.
template <class Outcome>
void append_alias_columns(std::span<const Outcome> outcomes, std::span<const double> chances,
                          int bits, std::vector<AliasColumn<Outcome>>& table) {
  const std::size_t columns = std::size_t{1} << bits;
  const std::int64_t capacity = std::int64_t{1} << (32 - bits);
  std::vector<std::int64_t> left = shares_of(chances);
  left.resize(columns);
  std::vector<std::size_t> small;
  std::vector<std::size_t> large;
  for (std::size_t i = 0; i < columns; ++i) (left[i] < capacity ? small : large).push_back(i);

  const std::size_t base = table.size();
  table.resize(base + columns);
  while (!small.empty()) {
    const std::size_t own = small.back();
    const std::size_t donor = large.back();
    small.pop_back();
    table[base + own] = {static_cast<std::uint32_t>(own * capacity + left[own]),
                         {outcomes[own < outcomes.size() ? own : donor], outcomes[donor]}};
    left[donor] -= capacity - left[own];
    if (left[donor] < capacity) {
      large.pop_back();
      small.push_back(donor);
    }
  }
  for (const std::size_t full : large) table[base + full] = {0, {outcomes[full], outcomes[full]}};
}

}  // namespace drought
