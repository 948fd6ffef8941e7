#pragma once

#include <string>

#include "randomizers/core/randomizer.hpp"

namespace drought {

/// A randomizer of this name only shows what another would be with no memory. Links hold the name.
inline constexpr const char* plain_chance_name = "plain chance";

/// Returns a randomizer's name for a person to read. Files, links and colours go by name(). The
/// names of the built-in randomizers are English words, so another language has their titles
/// instead.
std::string shown_name(const Randomizer& randomizer);

}  // namespace drought
