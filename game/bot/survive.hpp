#pragma once

#include <string_view>

#include "game/bot/search.hpp"

// The survival bot tries every orientation and column, drops straight from above, and plays the
// move with the highest weighted sum of eight features.
namespace drought::bot {

enum Feature : std::uint8_t {
  landing_height,
  eroded_cells,
  row_transitions,
  column_transitions,
  holes,
  wells,
  hole_depth,
  rows_with_holes
};
inline constexpr int feature_count = 8;
inline constexpr std::array<std::string_view, feature_count> feature_names{
    "landing_height", "eroded_cells", "row_transitions", "column_transitions",
    "holes",          "wells",        "hole_depth",      "rows_with_holes"};
using Weights = std::array<double, feature_count>;

inline constexpr Weights dellacherie{-1, 1, -1, -1, -4, -1, 0, 0};
inline constexpr Weights bcts{-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04};

/// Returns the first of the best moves, with no lookahead. It overflows only if every move does.
Placement choose(const Board& board, Piece piece, const Weights& weights);

/// A Survivor is this bot for search(). A move's landing height and eroded cells are its gain.
class Survivor final : public Evaluator {
 public:
  explicit Survivor(const Weights& weights) : weights_(weights) {}
  std::span<const Rating> rate(const Board& board, Piece piece, Ratings& buffer) const override;

 private:
  Weights weights_;
};

}  // namespace drought::bot
