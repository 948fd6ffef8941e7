#pragma once

#include "randomizers/audit/model_set.hpp"
#include "randomizers/telemetry/tally.hpp"

namespace drought::audit {

/// A Candidate is one model's score on a recording.
struct Candidate {
  const Model* model = nullptr;
  std::optional<std::uint64_t> first_impossible;
  /// If a piece is impossible, this allows for slips. It is empty if a few slips do not help.
  std::optional<double> log2_likelihood;
  std::vector<Slip> slips;
  /// The likelihood is an estimate, because not every state was followed to the end.
  bool estimated = false;

  /// This assumes that the recording begins where the game did, and is empty if it cannot have.
  std::optional<double> log2_likelihood_from_start;
  /// If the recording cannot begin where the game did, this piece, from 1, is the first to show it.
  std::optional<std::uint64_t> impossible_from_start;
  /// This is true if the recording is known to begin with its game, or fits far better that way.
  bool from_start = false;

  /// These name the other randomizers that the pieces do not tell from this one.
  std::vector<std::string> same_as;
  /// An earlier model is the same on these pieces, and stands for this one in the verdict.
  bool duplicate = false;

  // The alternatives are tried on the first pieces only, and are assumed to match the best fit
  // after.
  /// This is the log2 likelihood if the pieces went through hold, where that was tried.
  std::optional<double> through_hold;
  /// These are the log2 likelihood with any number of slips, where that was tried, and the slips.
  std::optional<double> with_many_slips;
  std::vector<Slip> many_slips;

  const std::string& name() const { return model->randomizer.name(); }
  bool possible() const { return !first_impossible; }
  /// Returns true if a report should list the candidate. Only a duplicate built-in is left out.
  bool listed() const { return !duplicate || !model->builtin; }
};

struct Drought {
  Symbol piece = 0;
  std::uint64_t length = 0;
  /// This is the position, from 1, of the drought's first piece.
  std::uint64_t start = 0;
  /// Among several games, this is the number of the drought's game, from 1. Otherwise it is 0.
  std::size_t game = 0;
};

/// Findings are the counts and scores of one game, or of several together.
struct Findings {
  static constexpr std::size_t worst_listed = 5;

  Order order = Order::dealt;
  Tally tally;
  /// This has the number of pieces in each game.
  std::vector<std::uint64_t> lengths;
  /// Each piece's worst droughts are listed longest first, including opening and unfinished ones.
  std::array<std::vector<Drought>, Tracker::pieces> worst;
  /// The possible candidates come first, by likelihood, and then the rest by how long they lasted.
  std::vector<Candidate> candidates;
  double learner_log2_likelihood = 0;
  /// For several games, this is the log2 likelihood if some of them have a dealer of their own.
  double mixed_log2_likelihood = -HUGE_VAL;

  void note(const Drought& drought);
  void rank_candidates();
  /// Returns the likeliest candidate, allowing for slips, or null if none has a likelihood.
  const Candidate* favourite() const;
  const Candidate& candidate_for(const Model* model) const;
};

/// Adds up games that were audited apart. Those that are null do not count, but keep their number.
Findings together(std::span<const Findings* const> games);

}  // namespace drought::audit
