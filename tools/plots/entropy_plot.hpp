#pragma once

#include "tools/api/comparison.hpp"
#include "tools/plots/svg.hpp"

namespace drought::plots {

/// This charts entropy against the longest possible drought, under the limit that no randomizer can
/// pass.
class EntropyChart {
 public:
  /// There is one stroke for each randomizer.
  EntropyChart(const api::Comparison& comparison, const std::vector<Stroke>& strokes);

  bool empty() const { return dots_.empty(); }
  /// These say which randomizers are left out, and why an optimal one lies under the limit.
  const std::vector<std::string>& notes() const { return notes_; }
  void draw(Svg& svg, const Box& area) const;

 private:
  struct Dot {
    std::optional<std::uint64_t> drought;
    double bits = 0;
    std::string label;
    std::string_view colour;
  };

  void explain_gap(const api::RandomizerAnalysis& one);

  /// The number of symbols that the limit is drawn for.
  int symbols_ = 0;
  std::vector<Dot> dots_;
  std::vector<std::string> notes_;
};

}  // namespace drought::plots
