#pragma once

#include <set>

#include "randomizers/audit/findings.hpp"
#include "randomizers/audit/fit.hpp"
#include "randomizers/audit/learner.hpp"
#include "randomizers/telemetry/meter.hpp"

namespace drought::audit {

/// What is known of a recording, and so what is worth trying.
struct Scope {
  /// Empty if it is taken for the order dealt, but may not be.
  std::optional<Order> order;
  /// If given, only these are tried with slips, or given a second opinion.
  const std::set<const Suspect*>* shortlist = nullptr;
  bool from_start = false;
};

/// Audits one unbroken recording as it streams past.
class Auditor {
 public:
  explicit Auditor(const Lineup& lineup, Scope scope = {});

  void add(std::span<const Symbol> pieces);
  Findings finish();

 private:
  bool shortlisted(std::size_t suspect) const;
  void note_drought(Symbol piece);
  void fit_stretch();
  Candidate candidate(std::size_t suspect, double best) const;
  void weigh_opening(const Fit& fit, Candidate& one) const;
  void ask_second_opinions(const Fit& leader);

  const Lineup& lineup_;
  Scope scope_;
  Findings findings_;
  Meter meter_;
  Learner learner_;
  std::vector<Fit> fits_;
  std::vector<Symbol> opening_;
  std::vector<Symbol> stretch_;
  std::vector<Symbol> previous_stretch_;
};

}  // namespace drought::audit
