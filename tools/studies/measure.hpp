#pragma once

#include "randomizers/core/randomizer.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought::studies {

/// A longer job is made of independent runs of this many pieces. Part of every seed's result.
inline constexpr std::uint64_t run_length = 1 << 24;
inline constexpr std::uint64_t max_pieces = 1'000'000'000'000'000;

/// Deals and meters. If interrupted, the tally has fewer pieces than were asked for.
Tally measure(const Randomizer& randomizer, Seed seed, std::uint64_t pieces, int threads);

}  // namespace drought::studies
