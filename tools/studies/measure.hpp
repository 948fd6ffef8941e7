#pragma once

#include "randomizers/figures/figures.hpp"
#include "randomizers/telemetry/set_meter.hpp"

namespace drought::studies {

/// A longer job is made of independent runs of this many pieces, or of more where waits are long.
inline constexpr std::uint64_t run_length = 1 << 24;
inline constexpr std::uint64_t max_pieces = 1'000'000'000'000'000;

struct Measurement {
  Tally tally;
  SetTally of_set;

  Measurement& operator+=(const Measurement& other);
  /// `of_set` as figures.
  SetFigures answers() const;
};

/// Deals and meters. If interrupted, the tally has fewer pieces than were asked for.
Measurement measure(const Randomizer& randomizer, Seed seed, std::uint64_t pieces, int threads,
                    const std::optional<SetQuestion>& question = {});

}  // namespace drought::studies
