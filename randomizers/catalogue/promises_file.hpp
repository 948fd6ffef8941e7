#pragma once

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/exact/promises.hpp"

namespace drought {

/// The rules in an `optimal` file. Those that cannot be met together throw BadInput, which names
/// them: at once where that is plain, and otherwise from table().
class PromisesFile {
 public:
  explicit PromisesFile(const Parameters& parameters);

  const Promises& promises() const { return promises_; }
  /// It can take seconds.
  std::vector<AgeChoice> table() const;

 private:
  void read_runs(const Field& limits);
  void read_repeat_rate(const Field& field);
  [[noreturn]] void refuse(const std::string& cause, const Promises& clashing) const;

  Field kind_;
  Alphabet alphabet_;
  Promises promises_;
};

}  // namespace drought
