#pragma once

#include <string>

#include "tools/api/comparison.hpp"

namespace drought::lab {

enum class Panel { all, lengths, tails, entropy };

/// The droughts' lengths, their tails and the limit of entropy, with a note on whatever is left
/// out.
std::string drought_plot(const Findings& findings, Panel panel);
/// The first two, for the tetrominoes of one game.
std::string drought_plot(const std::vector<NamedDroughts>& all, const std::string& method);

}  // namespace drought::lab
