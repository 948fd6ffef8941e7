#pragma once

#include <algorithm>

#include "game/rules/well.hpp"

// These are what the value network sees of a board that is 10 wide. A feature is a question with a
// few answers, such as "how high is the third column?", and each answer has a row of weights.
// board_features_inl.hpp finds the answers, and tools/bench/plain_network.hpp says the same
// plainly.
namespace drought::bot::features {

/// Element x is the height of the highest stack that an upright I can be taken over in column x.
using Ceilings = std::array<int, Well::width>;

/// A Group is the rows of one feature.
struct Group {
  int first;
  int size;

  constexpr Group next(int rows) const { return {first + size, rows}; }
  /// An answer that is out of range counts as the nearest.
  constexpr int row(int answer) const { return first + std::clamp(answer, 0, size - 1); }
};

/// Each column has a row for each height.
inline constexpr Group heights{0, Well::width * 21};
/// These are the two steps between three neighbours, from -4 to 4, at five kinds of place.
inline constexpr Group steps = heights.next(5 * 9 * 9);
/// A column with holes has its kind of place, its holes, the cells over the top one, and how far
/// that one is open to the side for a tuck.
inline constexpr Group holed_column = steps.next(4 * 3 * 4 * 3);
inline constexpr Group rows_with_holes = holed_column.next(11);
inline constexpr Group rows_over_holes = rows_with_holes.next(13);
/// These are the empty cells of the rows that must clear to open the top hole.
inline constexpr Group cells_to_uncover = rows_over_holes.next(25);
/// The well is the lowest column. Its zone is the four rows from its floor up.
inline constexpr Group well_column = cells_to_uncover.next(Well::width);
inline constexpr Group well_floor = well_column.next(16);
/// This says which rows of the zone are full but for the well, or that eight rows are.
inline constexpr Group ready_rows = well_floor.next(3 * 17);
inline constexpr Group cells_to_ready = ready_rows.next(21);
inline constexpr Group holes_in_zone = cells_to_ready.next(16);
/// These three are the rows to spare under the ceilings, from -3 up.
inline constexpr Group room_at_left_wall = holes_in_zone.next(16);
inline constexpr Group room_going_left = room_at_left_wall.next(16);
inline constexpr Group room_going_right = room_going_left.next(16);
inline constexpr Group mean_height = room_going_right.next(40);
/// The last two are of modern rules, and are the caller's to add.
inline constexpr Group held_piece = mean_height.next(piece_kinds + 1);
inline constexpr Group back_to_back = held_piece.next(2);

inline constexpr int count = back_to_back.first + back_to_back.size;
/// No position has more rows than this.
inline constexpr int most_active = 42;

}  // namespace drought::bot::features
