#pragma once

#include "tools/api/comparison.hpp"
#include "tools/plots/svg.hpp"

namespace drought::lab {

/// Entropy against the longest possible drought, under the limit that no randomizer can pass.
class EntropyChart {
 public:
  explicit EntropyChart(const Findings& findings);

  bool empty() const { return dots_.empty(); }
  /// Which are left out and why, and why any that is optimal lies under the limit.
  const std::vector<std::string>& notes() const { return notes_; }
  void draw(Svg& svg, const Box& area) const;

 private:
  struct Dot {
    std::optional<std::uint64_t> drought;
    double bits = 0;
    std::string label;
    std::string_view colour;
  };

  void explain_gap(const Finding& one);

  /// The limit is for so many symbols.
  int symbols_ = 0;
  std::vector<Dot> dots_;
  std::vector<std::string> notes_;
};

}  // namespace drought::lab
