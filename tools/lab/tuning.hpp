#pragma once

#include "tools/api/tuning.hpp"
#include "tools/lab/output.hpp"

// These are the flags that change a randomizer's parameters: --set, --sweep and --solve.
namespace drought::lab {

inline const cli::Option set_option{"--set", "NAME=VALUE,...",
                                    "Change parameters of the randomizer"};
std::vector<cli::Option> with_tuning_options(std::vector<cli::Option> own);

/// Returns the randomizers with the values that --set gives.
std::vector<Randomizer> with_set_params(std::vector<Randomizer> randomizers,
                                        const cli::Arguments& arguments);

/// Tuning is what --sweep or --solve asks for, if either is given.
class Tuning {
 public:
  /// Throws BadInput if the flags disagree.
  explicit Tuning(const cli::Arguments& arguments);

  bool sweeps() const { return range_ && !wanted_; }
  /// Runs the sweep and writes it. The request needs only its randomizers and its two functions.
  /// `about` says what was asked, and is called once the sweep has run.
  int write_sweep(api::SweepRequest request, const std::function<std::string()>& about,
                  const std::function<Json(const Json&)>& csv_rows, const Output& output) const;
  /// Replaces the randomizers with those that --solve finds, and returns lines that give them.
  std::string solve(std::vector<Randomizer>& randomizers, const api::Evaluate& evaluate) const;

 private:
  std::optional<api::ParamRange> range_;
  std::uint64_t steps_ = 0;
  std::string field_;
  std::optional<double> wanted_;
};

}  // namespace drought::lab
