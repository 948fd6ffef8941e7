#pragma once

#include "tools/plots/svg.hpp"

namespace drought::plots {

/// Returns a stroke for each randomizer. Its colour follows from its name alone, so it is the same
/// in every plot. Those that share one differ in their dashes.
std::vector<Stroke> strokes_of(const std::vector<std::string>& names);

/// Returns a stroke for a curve that has no colour of its own.
Stroke nth_stroke(std::size_t n);

}  // namespace drought::plots
