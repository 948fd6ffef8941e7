#pragma once

#include "randomizers/audit/findings.hpp"
#include "randomizers/audit/misfit.hpp"
#include "randomizers/audit/predictions.hpp"

// The checks of one randomizer against its own predictions. `strictness` is how many sets of checks
// share the risk of a false accusation, and is 1 for a lone game.
namespace drought::audit {

/// Returns at most one finding for each piece, and one about them all, with the most telling first.
std::vector<Misfit> misfits_of(const Candidate& candidate, const Findings& findings,
                               const Predictions& predictions, double strictness);

/// Returns a finding if a drought with this chance is too long to be bad luck.
std::optional<Misfit> drought_misfit(const Candidate& candidate, const Findings& findings,
                                     Symbol piece, double chance, double strictness);

/// Puts the most telling first.
void rank_misfits(std::vector<Misfit>& misfits);

/// What could have been done to a piece without the checks noticing.
struct BlindSpot {
  Symbol piece = 0;
  /// Holding back any more of it than this share would be noticed 9 times in 10.
  double share = 1;
};
/// It is about the I, unless the randomizer leaves nothing to chance there. It is empty if the
/// randomizer left nothing to chance at all.
std::optional<BlindSpot> blind_spot_of(const Predictions& predictions, double strictness);

}  // namespace drought::audit
