#pragma once

#include <array>
#include <string_view>

#include "game/bot/search.hpp"

// The digging bot knows which rows are garbage, and what it would take to uncover their holes.
namespace drought::bot::dig {

/// The stack is what stands on the garbage. Rows with their holes in one column count as one hole.
enum Feature : std::uint8_t {
  /// These four count the clears of one to four lines.
  singles,
  doubles,
  triples,
  tetrises,
  /// This is how far above the garbage a piece lands.
  landing_height,
  /// This counts the rows of garbage that are left.
  garbage_rows,
  /// This counts the filled cells of the stack.
  blocks,
  /// These four count the cells of the stack over the highest hole, over each of the next two, and
  /// over the two after those.
  first_cover,
  second_cover,
  third_cover,
  deeper_cover,
  /// These three count the empty cells in the rows that must go to uncover the first three holes.
  first_gaps,
  second_gaps,
  third_gaps,
  /// This is how far the lowest column lies below both neighbours, less 2.
  shaft,
  /// These three count the covered cells of the stack, their rows, and the empty cells in the rows
  /// that cover them.
  holes,
  rows_with_holes,
  gaps_over_holes,
  /// This counts the changes between filled and empty along the stack's rows.
  row_transitions,
  /// This sums the differences in height between neighbours, apart from the lowest column.
  bumpiness,
  /// These two are how far the other columns lie below both neighbours, less 1, and how many lie 3
  /// or more below.
  pit_depth,
  deep_pits,
  /// This is the stack's height above the garbage.
  height,
  /// This sums the squares of how far the columns reach into the top eight rows, counting any
  /// garbage that is waiting.
  danger,
  /// This counts the rows, up to four, that are full but for the lowest column.
  ready_rows,
  /// This is 1 if the I is held.
  i_in_hold,
};
inline constexpr std::array<std::string_view, i_in_hold + 1> feature_names{
    "singles",      "doubles",         "triples",         "tetrises",        "landing_height",
    "garbage_rows", "blocks",          "first_cover",     "second_cover",    "third_cover",
    "deeper_cover", "first_gaps",      "second_gaps",     "third_gaps",      "shaft",
    "holes",        "rows_with_holes", "gaps_over_holes", "row_transitions", "bumpiness",
    "pit_depth",    "deep_pits",       "height",          "danger",          "ready_rows",
    "i_in_hold"};
using Weights = std::array<double, feature_names.size()>;

// drought-tune found these weights. They are whole numbers, so their sums are exact in any order.
/// These clear garbage in the fewest pieces.
inline constexpr Weights for_digging{35,   -32, -29,  -23,   -71, -2391, -29,  -948,  -194,
                                     -85,  -30, -67,  -87,   -13, -138,  -402, -1000, -375,
                                     -308, 52,  -205, -1071, 633, -61,   454,  31};
/// These send the most rows in versus, and dig as much as it takes to stay alive.
inline constexpr Weights for_versus{-905, -1016, -1140, 4057, -108, -851, 22,    -597,  -342,
                                    -142, 30,    -49,   -37,  -19,  -88,  -1206, -1000, -295,
                                    -152, -32,   -217,  -395, 304,  -112, 626,   762};

/// A column is in danger within this many rows of the top.
inline constexpr int danger_rows = 8;

class Digger final : public Evaluator {
 public:
  /// Danger begins lower by `rows_waiting`, which are about to rise.
  explicit Digger(const Weights& weights, int rows_waiting = 0)
      : weights_(weights), rows_waiting_(rows_waiting) {}

  std::span<const Rating> rate(const Board& board, Piece piece, Ratings& buffer) const override;
  double worth_in_hold(Piece piece) const override {
    return piece == Piece::I ? weights_[i_in_hold] : 0;
  }
  /// Few lines of play dig well, and they often look poor until their last piece.
  std::size_t lines_followed() const override { return widest_beam; }

 private:
  Weights weights_;
  int rows_waiting_;
};

}  // namespace drought::bot::dig
