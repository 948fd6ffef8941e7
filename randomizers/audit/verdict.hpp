#pragma once

#include "randomizers/audit/checks.hpp"
#include "randomizers/audit/drought_odds.hpp"

namespace drought::audit {

/// A Claim is the randomizer that a file names.
struct Claim {
  /// The name is empty if the file names no randomizer.
  std::string name;
  /// The claim is certain if Drought has dealt the pieces itself, by that randomizer.
  bool certain = false;

  bool operator==(const Claim&) const = default;
};

/// A Verdict is what the findings come to. It points into them, so they must outlive it.
struct Verdict {
  /// Returns the lead in bits that is clear: 20 to 1, or 100 to 1 where hold must be guessed too.
  static constexpr double clear_margin(Order order) { return order == Order::dealt ? 4.32 : 6.64; }
  /// The true randomizer loses to a fair rival by this many bits at most once in a thousand.
  static constexpr double misfit_margin = 10;

  enum class Conclusion : std::uint8_t {
    as_claimed,
    /// The file names different randomizers for its games, and each game fits its own.
    each_as_claimed,
    clear,
    family,
    too_short,
    // In each of the remaining conclusions, nothing fits the pieces as they stand.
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

  Conclusion conclusion = Conclusion::clear;
  /// This is the likeliest candidate for the recording as it stands, or null if all are ruled out.
  const Candidate* likeliest = nullptr;
  /// This candidate, if any, is ruled out, but with a few slips fits better than `likeliest`.
  const Candidate* with_slips = nullptr;
  /// The runner-up is the next best after favourite(), and is `margin` bits behind it.
  const Candidate* runner_up = nullptr;
  std::optional<double> margin;
  /// Each of these is null unless its alternative is clearly likelier than favourite().
  const Candidate* through_hold = nullptr;
  const Candidate* with_many_slips = nullptr;

  Claim claim;
  /// The claimed candidate is null if the file names no randomizer, or one that was not tried.
  const Candidate* claimed = nullptr;
  /// The subject is the candidate that is checked, and under which the droughts' odds are given. It
  /// is the claimed one if that fits, and otherwise the favourite.
  const Candidate* subject = nullptr;
  std::vector<Misfit> misfits;
  /// This many pieces were checked one by one against the subject's predictions.
  std::uint64_t checked = 0;
  std::optional<BlindSpot> blind_spot;

  /// These are the worst droughts, longest first, of the pieces that are dealt at all.
  std::vector<Drought> worst;
  /// These are the worst drought and, if that is another piece's, the worst for the I.
  std::vector<Luck> luck;
  bool luck_weighed = false;

  const Candidate* favourite() const { return with_slips ? with_slips : likeliest; }
  bool too_short() const {
    return conclusion == Conclusion::too_short || conclusion == Conclusion::family;
  }
  bool fits_nothing() const { return conclusion > Conclusion::too_short; }
  /// Returns true if the subject is to be held against its own predictions.
  bool wants_checks() const;
  /// Returns the name of the randomizer that dealt the pieces as they stand, if that is clear.
  std::optional<std::string> best_fit() const;
  const Family* family() const {
    return conclusion == Conclusion::family ? subject->model->family : nullptr;
  }
};

/// Begins a verdict by comparing the candidates. checks.hpp explains `strictness`.
Verdict judge(const Findings& findings, const Claim& claim = {}, double strictness = 1);

/// Adds the subject's misfits to the verdict, and changes the conclusion to suit.
void accuse(const Findings& findings, Verdict& verdict, const std::vector<Misfit>& misfits);

/// Lists the worst droughts, once the conclusion is settled. Where nothing fits, a piece counts as
/// dealt if it came anywhere in the file.
void list_droughts(const Findings& findings, Verdict& verdict, const Tally& whole_file);

/// Adds the odds of the worst droughts, unless nothing fits or hold has changed the waits.
void weigh_luck(const Findings& findings, Verdict& verdict);

/// Accuses the subject if a drought that weigh_luck() has weighed is too long to be luck.
void check_droughts(const Findings& findings, Verdict& verdict, double strictness);

}  // namespace drought::audit
