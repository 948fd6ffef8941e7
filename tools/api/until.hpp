#pragma once

#include "randomizers/figures/estimate.hpp"
#include "tools/api/request.hpp"
#include "tools/studies/until_sample.hpp"

namespace drought::api {

struct UntilRequest {
  static constexpr std::uint64_t max_within = 1'000'000'000'000'000;

  std::vector<Randomizer> randomizers;
  /// The symbols are spelt as a user would. If there are none, `each` means all of them, and
  /// otherwise a randomizer of tetrominoes is asked about the I.
  std::string pieces;
  std::uint64_t copies = 1;
  /// Each of the symbols must come so many times. Otherwise any of them counts.
  bool each = false;
  /// These have been drawn so far, and are spelt as read_draws() takes them.
  std::string after;
  /// Unless this is 0, it asks for the chance of needing so many draws or fewer.
  std::uint64_t within = 0;

  /// If this is false, what cannot be solved is refused.
  bool may_sample = true;
  Seed seed = 0;
  /// A sample has this many players, or if this is 0 as many as take a few seconds.
  std::uint64_t players = 0;
};

struct UntilAnswer {
  Randomizer randomizer;
  UntilQuestion question;
  UntilFigures figures;
  /// These two are 0 if the figures are exact. studies::UntilSample describes them.
  std::uint64_t players = 0;
  std::uint64_t patience = 0;

  bool exact() const { return players == 0; }
  // Each of these has an interval if it was sampled, and is empty if it is unbounded or unknown.
  std::optional<Estimate> mean() const;
  std::optional<Estimate> percentile(double share) const;
  std::optional<Estimate> chance_within(std::uint64_t draws) const;
};

struct UntilResult {
  std::uint64_t within = 0;
  Seed seed = 0;
  std::vector<UntilAnswer> answers;
  std::vector<Note> notes;
};

UntilResult run(const UntilRequest& request, const Host& host = {});
/// The list of `draws` can be long, and may be left out.
ResultsDocument json_of(const UntilResult& result, bool with_draws = true);

}  // namespace drought::api
