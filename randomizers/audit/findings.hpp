#pragma once

#include "randomizers/audit/lineup.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought::audit {

struct Candidate {
  const Suspect* suspect = nullptr;
  std::optional<std::uint64_t> first_impossible;
  /// Allowing for the slips, if it is impossible as it stands; empty if a few do not help.
  std::optional<double> log2_likelihood;
  std::vector<Slip> slips;
  /// Not every state was followed to the end.
  bool estimated = false;

  /// The log2 likelihood if the recording begins where the game did; empty if it cannot.
  std::optional<double> from_the_start;
  /// If it cannot, this is the first piece that is then impossible, from 1.
  std::optional<std::uint64_t> impossible_from_start;
  /// The recording is known to begin where the game did, or that explains it far better.
  bool from_start = false;

  /// The others that these pieces do not tell from it.
  std::vector<std::string> same_as;
  /// One of those is earlier in the lineup, and stands for it in the verdict.
  bool stood_for = false;

  // Second opinions, where they were asked. Each goes by the game's opening, and is taken to be as
  // good as the best fit from there on.
  /// The log2 likelihood if the pieces went through hold.
  std::optional<double> through_hold;
  /// The same with any number of slips, and those slips.
  std::optional<double> loosely;
  std::vector<Slip> loose_slips;

  const std::string& name() const { return suspect->randomizer.name(); }
  bool possible() const { return !first_impossible; }
  /// A built-in that another stands for gets no row in a report. A user's own always does.
  bool listed() const { return !stood_for || !suspect->builtin; }
};

struct Drought {
  Symbol piece = 0;
  std::uint64_t length = 0;
  /// The position, from 1, of its first piece.
  std::uint64_t start = 0;
  /// Among several games: which, from 1.
  std::size_t game = 0;
};

/// Of one game, or of several together.
struct Findings {
  static constexpr std::size_t worst_listed = 5;

  Order order = Order::dealt;
  Tally tally;
  /// Of each game.
  std::vector<std::uint64_t> lengths;
  /// Each piece's worst droughts, longest first, with the opening waits and those still running.
  std::array<std::vector<Drought>, Tracker::pieces> worst;
  /// The possible ones by likelihood, then the others by how long they lasted.
  std::vector<Candidate> candidates;
  double learner_log2_likelihood = 0;
  /// Of several games, if some have a dealer of their own.
  double mixed_log2_likelihood = -HUGE_VAL;

  void note(const Drought& drought);
  void rank_candidates();
  /// The likeliest, slips and all; null if none has a likelihood.
  const Candidate* favourite() const;
  const Candidate& candidate_for(const Suspect* suspect) const;
};

/// Adds up games that were audited apart. Those that are null do not count, but keep their number.
Findings together(std::span<const Findings* const> games);

}  // namespace drought::audit
