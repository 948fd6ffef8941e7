#pragma once

#include <string>
#include <vector>

#include "randomizers/audit/fit.hpp"
#include "randomizers/audit/learner.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/telemetry/meter.hpp"

namespace drought::audit {

/// The randomizers that a recording is held against.
struct Lineup {
  struct Suspect {
    Randomizer randomizer;
    Belief start;
    /// Others with the same long run, which no recording can tell from this one.
    std::vector<std::string> same_as;
  };

  /// A built-in that has the long run of an earlier one is listed under it. A user's own keeps its
  /// row.
  explicit Lineup(const std::vector<Randomizer>& randomizers);

  std::vector<Suspect> suspects;
  /// Those that cannot be solved, and so cannot be scored.
  std::vector<std::string> unscored;
};

struct Candidate {
  const Lineup::Suspect* suspect = nullptr;
  std::optional<std::uint64_t> first_impossible;
  /// Allowing for the slips, if it is impossible as it stands; empty if a few do not help.
  std::optional<double> log2_likelihood;
  std::vector<Slip> slips;

  const std::string& name() const { return suspect->randomizer.name(); }
  bool possible() const { return !first_impossible; }
};

struct Drought {
  Symbol piece = 0;
  std::uint64_t length = 0;
  /// The position, from 1, of its first piece.
  std::uint64_t start = 0;
};

struct Findings {
  Tally tally;
  /// Longest first, with the opening waits and those still running.
  std::vector<Drought> worst;
  /// The possible ones by likelihood, then the others by how long they lasted.
  std::vector<Candidate> candidates;
  double learner_log2_likelihood = 0;
};

/// Audits one unbroken recording as it streams past.
class Auditor {
 public:
  explicit Auditor(const Lineup& lineup);

  void add(std::span<const Symbol> pieces);
  Findings finish();

 private:
  void note_drought(Symbol piece);
  void fit_stretch();

  const Lineup& lineup_;
  Findings findings_;
  Meter meter_;
  Learner learner_;
  std::vector<Fit> fits_;
  std::vector<Symbol> stretch_;
  std::vector<Symbol> previous_stretch_;
};

}  // namespace drought::audit
