#pragma once

#include "randomizers/figures/figures.hpp"
#include "randomizers/telemetry/set_meter.hpp"
#include "tools/jobs/host.hpp"

namespace drought::studies {

/// A longer job is made of independent runs of this many pieces, or of more where waits are long.
inline constexpr std::uint64_t run_length = 1 << 24;
inline constexpr std::uint64_t max_pieces = 1'000'000'000'000'000;

struct Measurement {
  Tally tally;
  SetTally of_set;

  Measurement& operator+=(const Measurement& other);
  /// Returns `of_set` as figures.
  SetFigures answers() const;
};

/// Deals pieces and counts them. If the host stops it, the tally has fewer pieces than were asked
/// for.
Measurement measure(const Randomizer& randomizer, Seed seed, std::uint64_t pieces,
                    const jobs::Host& host, const std::optional<SetQuestion>& question = {});

}  // namespace drought::studies
