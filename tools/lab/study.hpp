#pragma once

#include "tools/lab/output.hpp"
#include "tools/lab/reports/csv_rows.hpp"
#include "tools/plots/drought_plot.hpp"

namespace drought::lab {

/// What exact and measure share: their questions, and how they write what they find.
class Study {
 public:
  /// Adds the shared options to a command's own.
  static std::vector<cli::Option> options(std::vector<cli::Option> own);

  /// Refuses bad arguments before any work is done.
  Study(const cli::Arguments& arguments, const std::vector<Randomizer>& randomizers,
        std::uint64_t longest_drought);

  bool for_eyes() const { return report_.for_eyes(); }
  /// `result` has the fields that come before the answers.
  void add(Finding finding, Json result);
  void note(const Randomizer& randomizer, const std::string& remark);
  /// Returns the exit status.
  int write(std::string (*table)(const Findings&, const Pen&));

  Findings findings;
  Report::Content content;

 private:
  Rows rows_;
  Panel panel_;
  Report report_;
};

}  // namespace drought::lab
