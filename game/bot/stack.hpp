#pragma once

#include <string_view>
#include <vector>

#include "game/bot/search.hpp"

// The stacking bot keeps the rightmost column, the well, open for the I. The others are the stack.
namespace drought::bot::stack {

/// docs/bot.md explains each feature.
enum Feature : std::uint8_t {
  tetrises,
  burned_lines,
  ready_rows,
  ready,
  i_in_hold,
  holes,
  rows_with_holes,
  hole_depth,
  well_cells,
  well_overhang,
  bumpiness,
  cliffs,
  pit_depth,
  left_edge,
  rim,
  height,
  danger,
};
inline constexpr std::array<std::string_view, danger + 1> feature_names{
    "tetrises",        "burned_lines", "ready_rows", "ready",         "i_in_hold", "holes",
    "rows_with_holes", "hole_depth",   "well_cells", "well_overhang", "bumpiness", "cliffs",
    "pit_depth",       "left_edge",    "rim",        "height",        "danger"};
using Weights = std::array<double, feature_names.size()>;

/// A column is in danger within this many rows of the top.
inline constexpr int danger_rows = 8;

/// drought-tune found these weights. They are whole numbers, so their sums are exact in any order.
inline constexpr Weights tuned{1596, -1000, 286,  565,  151, -1553, -3978, 21, -162,
                               -423, -225,  -148, -877, 242, -200,  -3,    -22};

/// A PerColumn has a value for each column, with the leftmost at index 2. It is padded so that a
/// whole vector can be read from any column.
template <class T>
using PerColumn = std::array<T, max_width + 8>;

/// WeightTables lay the weights out for vectors, for one width of board.
struct WeightTables {
  /// A Profile has a shape's columns, in the types that the vectors' lanes have.
  struct Profile {
    const Shape* shape = nullptr;
    std::array<float, 4> bottoms{};
    std::array<float, 4> cells{};
    std::array<std::uint32_t, 4> rows{};
    std::array<std::uint32_t, 4> lowest_row{};
  };

  int rows_in_danger = danger_rows;
  std::array<float, feature_names.size()> weights{};
  /// This has each feature's weight in each column, which is 0 where the feature does not apply.
  std::array<PerColumn<float>, feature_names.size()> per_column{};
  std::array<std::vector<Profile>, piece_kinds> profiles;
};

class Stacker final : public Evaluator {
 public:
  /// A Stacker is for boards of one width. Danger begins lower by `rows_out_of_reach`, which are
  /// the rows at the top that a piece falls through before it can be steered.
  Stacker(const Weights& weights, int board_width, int rows_out_of_reach = 0);

  std::span<const Rating> rate(const Board& board, Piece piece, Ratings& buffer) const override;
  double worth_in_hold(Piece piece) const override {
    return piece == Piece::I ? tables_.weights[i_in_hold] : 0;
  }

 private:
  WeightTables tables_;
};

}  // namespace drought::bot::stack
