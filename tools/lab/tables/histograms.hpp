#pragma once

#include <string>
#include <vector>

#include "randomizers/figures/figures.hpp"
#include "tools/lab/tables/table.hpp"

namespace drought::lab {

struct NamedDroughts {
  std::string name;
  DroughtFigures droughts;
};

/// A bar up to `width` characters long, in eighths. Anything above zero shows.
std::string bar(double value, double full, int width);

/// The drought histograms side by side on one scale; for many randomizers, one line each.
/// `pieces` names those whose droughts they are, unless that is all of them.
std::string drought_histograms(const std::vector<NamedDroughts>& all, const Pen& pen,
                               const std::string& pieces = {});

}  // namespace drought::lab
