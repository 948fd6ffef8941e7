// Highway compiles this once for each instruction set, only to use popcount where there is one.
#include "game/bot/survive.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "game/bot/survive.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace drought::bot::HWY_NAMESPACE {
namespace {

using Column = std::uint64_t;

/// Sums has the features that add up over columns, so that a move need only redo those it touches.
struct Sums {
  int row_transitions = 0;
  int column_transitions = 0;
  int holes = 0;
  int wells = 0;
  int hole_depth = 0;
  /// This is a mask of the rows that have holes. A move that clears nothing only adds to them.
  Column hole_rows = 0;

  HWY_INLINE void add_inside(Column column) {
    const Column empty_below_top = ~column & rows_under(std::bit_width(column));
    column_transitions += std::popcount(column ^ (column << 1 | 1));
    holes += std::popcount(empty_below_top);
    // This counts the cells above the lowest hole: 11011 & 11100 is 11000, which has two.
    hole_depth += std::popcount(column & (column + 1));
    hole_rows |= empty_below_top;
  }

  HWY_INLINE void add_wells(Column left, Column column, Column right) {
    for (Column cells = left & ~column & right; cells != 0; cells = cells >> 1 & ~column) {
      wells += std::popcount(cells);
    }
  }

  /// Adds everything that depends on the columns from `first` up to `end`.
  HWY_INLINE void add_around(const Board::Columns& columns, int first, int end, int width) {
    row_transitions += std::popcount(columns[first - 1] ^ columns[first]);
    for (int x = first; x < end; ++x) {
      add_inside(columns[x]);
      row_transitions += std::popcount(columns[x] ^ columns[x + 1]);
    }
    for (int x = std::max(first - 1, 1); x <= std::min(end, width); ++x) {
      add_wells(columns[x - 1], columns[x], columns[x + 1]);
    }
  }
};

struct Value {
  double gain = 0;
  /// `whole` is the gain plus the board's value. The default is for a move that overflows.
  double whole = -std::numeric_limits<double>::infinity();
};

class Chooser {
 public:
  Chooser(const Board& board, const Weights& weights)
      : board_(board), weights_(weights), columns_(board.columns()) {
    const int width = board.width();
    before_[0] = after_[width + 1] = columns_[0];
    for (int x = 1; x <= width; ++x) {
      Sums& sums = up_to_[x] = up_to_[x - 1];
      sums.add_inside(columns_[x]);
      sums.add_wells(columns_[x - 1], columns_[x], columns_[x + 1]);
      sums.row_transitions += std::popcount(columns_[x - 1] ^ columns_[x]);
      tops_[x] = std::bit_width(columns_[x]);
      before_[x] = before_[x - 1] & columns_[x];
      after_[width + 1 - x] = after_[width + 2 - x] & columns_[width + 1 - x];
    }
    up_to_[width + 1] = up_to_[width];
    up_to_[width + 1].row_transitions += std::popcount(columns_[width] ^ columns_[width + 1]);
  }

  /// Calls `take(move, value)` for every move.
  template <class Take>
  void try_all(Piece piece, Take take) {
    for (const Shape& shape : shapes_of(piece)) {
      switch (shape.width) {
        case 1: try_shape<1>(shape, take); break;
        case 2: try_shape<2>(shape, take); break;
        case 3: try_shape<3>(shape, take); break;
        default: try_shape<4>(shape, take);
      }
    }
  }

 private:
  template <int Width, class Take>
  void try_shape(const Shape& shape, Take& take) {
    for (int first = 1; first + Width <= board_.width() + 1; ++first) {
      int y = 0;
      for (int i = 0; i < Width; ++i) y = std::max(y, tops_[first + i] - shape.bottoms[i]);
      const Placement move{&shape, {first - 1, y}};
      take(move, board_.overflows(move) ? Value() : value_of<Width>(move));
    }
  }

  template <int Width>
  HWY_INLINE Value value_of(const Placement& move) {
    const int first = move.at.x + 1;
    const int end = first + Width;
    Column full = before_[first - 1] & after_[end];
    for (int i = 0; i < Width; ++i)
      full &= columns_[first + i] |= move.shape->columns[i] << move.at.y;
    Sums sums = without(first, end);
    sums.add_around(columns_, first, end, board_.width());
    for (int x = first; x < end; ++x) columns_[x] = board_.columns()[x];
    return full == 0 ? weigh(move, 0, sums) : value_after_clear(move);
  }

  HWY_INLINE Sums without(int first, int end) const {
    const Sums& all = up_to_[board_.width() + 1];
    const Sums& left = up_to_[first - 1];
    const Sums& last = up_to_[end - 1];
    return {all.row_transitions - up_to_[end].row_transitions + left.row_transitions,
            all.column_transitions - last.column_transitions + left.column_transitions,
            all.holes - last.holes + left.holes,
            all.wells - up_to_[end].wells + up_to_[std::max(first - 2, 0)].wells,
            all.hole_depth - last.hole_depth + left.hole_depth,
            all.hole_rows};
  }

  Value value_after_clear(const Placement& move) const {
    Board cleared = board_;
    const Column rows = cleared.play(move);
    int own_cells = 0;
    for (const Column column : move.shape->columns)
      own_cells += std::popcount(column << move.at.y & rows);
    Sums sums;
    sums.add_around(cleared.columns(), 1, cleared.width() + 1, cleared.width());
    return weigh(move, std::popcount(rows) * own_cells, sums);
  }

  HWY_INLINE Value weigh(const Placement& move, int eroded, const Sums& sums) const {
    const Weights& w = weights_;
    const double gain =
        w[landing_height] * (move.at.y + (move.shape->height - 1) * 0.5) + w[eroded_cells] * eroded;
    return {gain, gain + w[row_transitions] * sums.row_transitions +
                      w[column_transitions] * sums.column_transitions + w[holes] * sums.holes +
                      w[wells] * sums.wells + w[hole_depth] * sums.hole_depth +
                      w[rows_with_holes] * std::popcount(sums.hole_rows)};
  }

  const Board& board_;
  const Weights& weights_;
  Board::Columns columns_;
  /// These have the rows that are full in every column up to x, and in every column from x on.
  Board::Columns before_{};
  Board::Columns after_{};
  std::array<int, max_width + 2> tops_{};
  std::array<Sums, max_width + 2> up_to_{};
};

Placement choose_move(const Board& board, Piece piece, const Weights& weights) {
  Placement best;
  double best_value = 0;
  Chooser(board, weights).try_all(piece, [&](const Placement& move, Value value) {
    if (best.shape && value.whole <= best_value) return;
    best = move;
    best_value = value.whole;
  });
  return best;
}

std::size_t rate_moves(const Board& board, Piece piece, const Weights& weights, Ratings& buffer) {
  std::size_t count = 0;
  Chooser(board, weights).try_all(piece, [&](const Placement& move, Value value) {
    if (!board.overflows(move)) buffer[count++] = {move, value.gain, value.whole - value.gain};
  });
  return count;
}

}  // namespace
}  // namespace drought::bot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace drought::bot {

HWY_EXPORT(choose_move);
HWY_EXPORT(rate_moves);

Placement choose(const Board& board, Piece piece, const Weights& weights) {
  return HWY_DYNAMIC_DISPATCH(choose_move)(board, piece, weights);
}

std::span<const Rating> Survivor::rate(const Board& board, Piece piece, Ratings& buffer) const {
  return std::span(buffer).first(HWY_DYNAMIC_DISPATCH(rate_moves)(board, piece, weights_, buffer));
}

}  // namespace drought::bot
#endif
