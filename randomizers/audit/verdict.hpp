#pragma once

#include "randomizers/audit/checks.hpp"
#include "randomizers/audit/drought_odds.hpp"

namespace drought::audit {

/// The randomizer that a file names.
struct Claim {
  /// It is empty if the file names none.
  std::string name;
  /// Drought has dealt the pieces itself, by that randomizer.
  bool certain = false;

  bool operator==(const Claim&) const = default;
};

/// What the findings come to. It points into them.
struct Verdict {
  /// Odds of 20 to 1, in bits; or of 100 to 1 through hold, where the player too is a guess.
  static constexpr double clear_margin(Order order) { return order == Order::dealt ? 4.32 : 6.64; }
  /// The true randomizer loses to a fair rival by this much at most once in a thousand.
  static constexpr double misfit_margin = 10;

  enum class Call : std::uint8_t {
    as_claimed,
    /// The file names different randomizers for its games, and each game fits its own.
    each_as_claimed,
    clear,
    family,
    too_short,
    // In each of the rest, nothing fits the pieces as they stand.
    all_ruled_out,
    misfit,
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
  const Candidate* likeliest = nullptr;
  /// One that is ruled out, but with a few slips fits better than `likeliest`; or null.
  const Candidate* with_slips = nullptr;
  /// The next after the favourite of those two, and how many bits it is behind.
  const Candidate* runner_up = nullptr;
  std::optional<double> margin;
  /// Each is null unless it is clearly likelier than the favourite.
  const Candidate* through_hold = nullptr;
  const Candidate* loosely = nullptr;

  Claim claim;
  /// It is null if the file names no randomizer, or one that was not tried.
  const Candidate* claimed = nullptr;
  /// The one that is checked, and that luck is weighed under. It is the claimed one if that fits,
  /// and otherwise the favourite.
  const Candidate* subject = nullptr;
  std::vector<Misfit> misfits;
  /// How many pieces were held against the subject's predictions one by one.
  std::uint64_t checked = 0;
  std::optional<BlindSpot> blind_spot;

  /// The worst droughts, longest first, of the pieces that are dealt at all.
  std::vector<Drought> worst;
  /// The worst drought and, if that is another piece's, the worst for I.
  std::vector<Luck> luck;
  bool luck_weighed = false;

  const Candidate* favourite() const { return with_slips ? with_slips : likeliest; }
  bool too_short() const { return call == Call::too_short || call == Call::family; }
  bool fits_nothing() const { return call > Call::too_short; }
  /// Returns true if the subject is to be held against its own predictions.
  bool wants_checks() const;
  /// Returns the name of the randomizer that dealt the pieces as they stand, if that is clear.
  std::optional<std::string> best_fit() const;
  const Family* family() const { return call == Call::family ? subject->suspect->family : nullptr; }
};

/// Compares the candidates, which is the first step. `strictness` is as for the checks.
Verdict judge(const Findings& findings, const Claim& claim = {}, double strictness = 1);

/// Adds what is wrong with the subject, and changes the call to suit.
void accuse(const Findings& findings, Verdict& verdict, const std::vector<Misfit>& misfits);

/// Lists the worst droughts, once the call is settled. Where nothing fits, a piece counts as dealt
/// if it came anywhere in the file.
void list_droughts(const Findings& findings, Verdict& verdict, const Tally& whole_file);

/// Adds the odds of the worst droughts. There are none where nothing fits, or hold has changed the
/// waits.
void weigh_luck(const Findings& findings, Verdict& verdict);

/// Accuses the subject if one of those droughts is too long to be luck.
void check_droughts(const Findings& findings, Verdict& verdict, double strictness);

}  // namespace drought::audit
