#pragma once

#include "randomizers/exact/piece_view.hpp"
#include "randomizers/exact/visits.hpp"
#include "randomizers/figures/figures.hpp"

namespace drought {

/// Sets the mean and the deviation of some droughts from the moments of their lengths.
void write_moments(const Moments& moments, DroughtFigures& figures);

/// Droughts that are too long for the histogram are only summed, or are followed band by band.
enum class Tail : std::uint8_t { summed, followed };

/// Fills in the distribution of the droughts that begin at `open`, which must not be all 0.
Moments solve_droughts(const PieceView& view, const PieceView::Mass& open, DroughtFigures& figures,
                       Tail tail);

}  // namespace drought
