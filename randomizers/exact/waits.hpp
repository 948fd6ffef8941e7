#pragma once

#include "randomizers/exact/piece_view.hpp"
#include "randomizers/figures/figures.hpp"

namespace drought {

/// Moments are the mean of some droughts' lengths, and the mean of their squares.
struct Moments {
  double mean = 0;
  double square = 0;

  void write_to(DroughtFigures& figures) const;
};

/// Droughts that are too long for the histogram are only summed, or are followed band by band.
enum class Tail : std::uint8_t { summed, followed };

/// Fills in the distribution of the droughts that begin at `open`, which must not be all 0.
Moments solve_droughts(const PieceView& view, PieceView::Mass open, DroughtFigures& figures,
                       Tail tail);

}  // namespace drought
