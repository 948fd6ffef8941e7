#pragma once

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/exact/constraints.hpp"
#include "randomizers/exact/max_entropy.hpp"

namespace drought {

/// Reads the constraints in an `optimal` file. If they cannot all be met, it throws a BadInput that
/// names them: from the constructor where that is obvious, and otherwise from table().
class ConstraintsFile {
 public:
  explicit ConstraintsFile(const Parameters& parameters);

  const Constraints& constraints() const { return constraints_; }
  /// Builds the table of choices, which can take seconds.
  std::vector<AgeChoice> table() const;

 private:
  void read_runs(const Field& limits);
  void read_repeat_rate(const Field& field);
  [[noreturn]] void refuse(const std::string& cause, const Constraints& clashing) const;

  Field kind_;
  Alphabet alphabet_;
  Constraints constraints_;
};

}  // namespace drought
