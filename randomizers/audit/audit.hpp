#pragma once

#include <set>

#include "randomizers/audit/findings.hpp"
#include "randomizers/audit/fit.hpp"
#include "randomizers/audit/learner.hpp"
#include "randomizers/telemetry/meter.hpp"

namespace drought::audit {

/// A Scope says what is known of a recording, and so which explanations are worth trying.
struct Scope {
  /// If the order is not known, the pieces are scored as dealt, and hold is tried as well.
  std::optional<Order> order;
  /// If this is set, only these models are tried with slips or through hold.
  const std::set<const Model*>* shortlist = nullptr;
  bool from_start = false;
};

/// An Auditor scores every model on one unbroken recording, as it streams past.
class Auditor {
 public:
  explicit Auditor(const ModelSet& model_set, Scope scope = {});

  void add(std::span<const Symbol> pieces);
  Findings finish();

 private:
  bool shortlisted(std::size_t model) const;
  void note_drought(Symbol piece);
  void fit_chunk();
  Candidate candidate(std::size_t model, double best) const;
  void weigh_opening(const Fit& fit, Candidate& one) const;
  void try_alternatives(const Fit& leader);

  const ModelSet& model_set_;
  Scope scope_;
  Findings findings_;
  Meter meter_;
  Learner learner_;
  std::vector<Fit> fits_;
  std::vector<Symbol> opening_;
  std::vector<Symbol> chunk_;
  std::vector<Symbol> previous_chunk_;
};

}  // namespace drought::audit
