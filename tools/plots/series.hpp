#pragma once

#include "randomizers/core/randomizer.hpp"
#include "tools/plots/svg.hpp"

namespace drought::plots {

/// Returns a stroke for each randomizer. Its colour follows from its name alone, so it is the same
/// in every plot, and plain chance is grey. Those that share one differ in their dashes.
std::vector<Stroke> strokes_of(const std::vector<std::string>& names);

/// Draws a key to the curves in rows, from the level `top`, and returns the level under it.
double draw_legend(Svg& svg, double top, const std::vector<std::string>& names,
                   const std::vector<Stroke>& strokes);

std::string legend_name(const Randomizer& randomizer, const Frame& frame);

/// Returns a stroke for a curve that has no colour of its own.
Stroke nth_stroke(std::size_t n);

}  // namespace drought::plots
