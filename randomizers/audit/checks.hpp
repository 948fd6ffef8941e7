#pragma once

#include "randomizers/audit/findings.hpp"
#include "randomizers/audit/misfit.hpp"
#include "randomizers/audit/predictions.hpp"

// These checks hold one randomizer to its own predictions. `strictness` is how many sets of checks
// share the risk of a false accusation (a Bonferroni correction), and is 1 for a lone game.
namespace drought::audit {

/// Returns at most one misfit for each piece and one for all pieces, the strongest first.
std::vector<Misfit> misfits_of(const Candidate& candidate, const Findings& findings,
                               const Predictions& predictions, double strictness);

/// Returns a misfit if a drought with this chance is too long to be bad luck.
std::optional<Misfit> drought_misfit(const Candidate& candidate, const Findings& findings,
                                     Symbol piece, double chance, double strictness);

/// Sorts the misfits so that the strongest evidence comes first.
void rank_misfits(std::vector<Misfit>& misfits);

/// A BlindSpot is how much a dealer could withhold a piece without the checks noticing.
struct BlindSpot {
  Symbol piece = 0;
  /// Withholding the piece more than this share of the time would be noticed 9 times in 10.
  double share = 1;
};
/// Returns the blind spot for the I, or for another piece if the I was never left to chance.
/// Returns nothing if no piece was left to chance.
std::optional<BlindSpot> blind_spot_of(const Predictions& predictions, double strictness);

}  // namespace drought::audit
