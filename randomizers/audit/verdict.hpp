#pragma once

#include "randomizers/audit/audit.hpp"

namespace drought::audit {

/// What the findings come to.
struct Verdict {
  /// The likeliest as the recording stands; null if all are ruled out.
  const Candidate* best = nullptr;
  /// One that is ruled out, but with a few slips fits better than `best`; or null.
  const Candidate* with_slips = nullptr;
  /// How many bits the favourite of those two leads the next by; empty if there is no next.
  std::optional<double> margin;
  bool too_short = false;
  bool fits_nothing = false;
  /// Under the favourite, that a game of this length has such a drought of the same piece.
  std::optional<double> worst_drought_chance;
  /// The same in plain words, a paragraph each.
  std::vector<std::string> sentences;
};

/// The verdict points into the findings.
Verdict judge(const Findings& findings);

/// "missing", "extra" or "wrong"
std::string slip_name(Slip::Kind kind);

}  // namespace drought::audit
