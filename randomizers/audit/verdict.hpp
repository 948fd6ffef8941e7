#pragma once

#include "randomizers/audit/drought_odds.hpp"
#include "randomizers/audit/findings.hpp"

namespace drought::audit {

/// What the findings come to. It points into them.
struct Verdict {
  /// Odds of 20 to 1, in bits; or of 100 to 1 through hold, where the player too is a guess.
  static constexpr double clear_margin(Order order) { return order == Order::dealt ? 4.32 : 6.64; }
  /// The true randomizer loses to a fair rival by this much at most once in a thousand.
  static constexpr double misfit_margin = 10;

  enum class Call : std::uint8_t {
    clear,
    too_short,
    // Nothing fits as it stands, since:
    all_ruled_out,
    learner_wins,
    hold_wins,
    many_slips_win,
    games_differ
  };
  struct Luck {
    Symbol piece = 0;
    std::uint64_t drought = 0;
    std::optional<DroughtOdds> odds;
  };

  Call call = Call::clear;
  /// The likeliest as the recording stands; null if all are ruled out.
  const Candidate* best = nullptr;
  /// One that is ruled out, but with a few slips fits better than `best`; or null.
  const Candidate* with_slips = nullptr;
  /// The next after the favourite of those two, and how many bits it is behind.
  const Candidate* runner_up = nullptr;
  std::optional<double> margin;
  /// Each is null unless it is clearly likelier than the favourite.
  const Candidate* through_hold = nullptr;
  const Candidate* loosely = nullptr;
  /// The worst drought and, if that is another piece's, the worst for I.
  std::vector<Luck> luck;
  /// Whose odds those are.
  const Candidate* luck_under = nullptr;

  const Candidate* favourite() const { return with_slips ? with_slips : best; }
  bool too_short() const { return call == Call::too_short; }
  bool fits_nothing() const { return call > Call::too_short; }
};

Verdict judge(const Findings& findings);

/// Adds the odds of the worst droughts, under the randomizer that is `known` by name or else under
/// the favourite. There are none where nothing fits, or hold has changed the waits.
void weigh_luck(const Findings& findings, Verdict& verdict, std::string_view known = {});

}  // namespace drought::audit
