#pragma once

#include "randomizers/figures/figures.hpp"
#include "tools/lab/output/table.hpp"

namespace drought::lab {

/// One randomizer's sample, beside its exact figures if it has them.
struct Compared {
  std::string name;
  Figures sampled;
  Interval repeats;
  std::optional<Figures> exact;
};

std::string measure_table(const std::vector<Compared>& all, const Pen& pen);
std::string measure_plot(const std::vector<Compared>& all, const std::string& method);

}  // namespace drought::lab
