#pragma once

#include <string>
#include <vector>

#include "randomizers/figures/figures.hpp"
#include "tools/lab/output/table.hpp"

namespace drought::lab {

struct NamedFigures {
  std::string name;
  Figures figures;
};

/// A bar up to `width` characters long, in eighths. Anything above zero shows.
std::string bar(double value, double full, int width);

/// The drought histograms side by side on one scale; for many randomizers, one line each.
std::string drought_histograms(const std::vector<NamedFigures>& all, const Pen& pen);

}  // namespace drought::lab
