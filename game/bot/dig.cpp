// Highway compiles this once for each instruction set, only to use popcount where there is one.
#include "game/bot/dig.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "game/bot/dig.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace drought::bot::dig::HWY_NAMESPACE {
namespace {

using Rows = std::uint64_t;
using Counts = std::array<int, feature_names.size()>;

/// A Shaft is a run of garbage rows that have their hole in one column.
struct Shaft {
  int x = 0;
  int floor = 0;
};

/// A Judge rates the moves on one board.
class Judge {
 public:
  Judge(const Weights& weights, int rows_waiting, const Board& board)
      : weights_(weights),
        board_(board),
        width_(board.width()),
        safe_height_(board.height() - danger_rows - rows_waiting) {
    for (int y = board.garbage() - 1; y >= 0; --y) {
      int x = 1;
      while (x < width_ && (board.columns()[x] >> y & 1) != 0) ++x;
      if (shaft_count_ == 0 || shafts_[shaft_count_ - 1].x != x) ++shaft_count_;
      shafts_[shaft_count_ - 1] = {x, y};
    }
  }

  std::size_t rate(Piece piece, Ratings& buffer) const {
    std::size_t count = 0;
    for (const Shape& shape : shapes_of(piece)) {
      for (int x = 0; x + shape.width <= width_; ++x) {
        int y = 0;
        for (int i = 0; i < shape.width; ++i)
          y = std::max(y, top_of(board_.columns()[x + 1 + i]) - shape.bottoms[i]);
        const Placement move{&shape, {x, y}};
        if (!board_.overflows(move)) buffer[count++] = rating_of(move);
      }
    }
    return count;
  }

 private:
  static HWY_INLINE int top_of(Rows column) { return static_cast<int>(std::bit_width(column)); }

  HWY_INLINE Rating rating_of(const Placement& move) const {
    Board after = board_;
    const int lines = std::popcount(after.play(move));
    double gain = weights_[landing_height] * (move.at.y - board_.garbage());
    if (lines > 0) gain += weights_[singles + lines - 1];
    Counts counts{};
    count_stack(after, counts);
    count_covers(after, counts);
    double value = 0;
    for (int feature = garbage_rows; feature < i_in_hold; ++feature)
      value += weights_[feature] * counts[feature];
    return {move, gain, value};
  }

  /// Returns how many cells of these rows are empty.
  HWY_INLINE int gaps_in(const Board& board, Rows rows) const {
    int gaps = 0;
    for (int x = 1; rows != 0 && x <= width_; ++x)
      gaps += std::popcount(rows & ~board.columns()[x]);
    return gaps;
  }

  /// Counts the features of what stands on the garbage.
  HWY_INLINE void count_stack(const Board& board, Counts& counts) const {
    const Board::Columns& columns = board.columns();
    const Rows own = ~rows_under(board.garbage());
    std::array<int, max_width + 2> tops{};
    tops[0] = tops[width_ + 1] = board.height();
    Rows filled = 0;
    Rows hole_rows = 0;
    Rows over_holes = 0;
    int lowest = 1;
    for (int x = 1; x <= width_; ++x) {
      tops[x] = top_of(columns[x]);
      filled |= columns[x];
      const Rows empty = ~columns[x] & rows_under(tops[x]) & own;
      hole_rows |= empty;
      // Negating 00100 gives 11100, which is the lowest hole and all that is above it.
      over_holes |= columns[x] & (empty | (0 - empty));
      counts[holes] += std::popcount(empty);
      counts[blocks] += std::popcount(columns[x] & own);
      const int excess = std::max(0, tops[x] - safe_height_);
      counts[danger] += excess * excess;
      if (tops[x] < tops[lowest]) lowest = x;
    }
    Rows full_but_for_lowest = ~Rows{0};
    for (int x = 0; x <= width_; ++x) {
      counts[row_transitions] += std::popcount((columns[x] ^ columns[x + 1]) & own & filled);
      if (x == 0 || x == lowest) continue;
      full_but_for_lowest &= columns[x];
      // The lowest column is where lines are cleared, so it spoils nothing by being deep.
      const int next = x + 1 == lowest ? x + 2 : x + 1;
      if (next <= width_) counts[bumpiness] += std::abs(tops[x] - tops[next]);
      const int depth = std::min(tops[x - 1], tops[x + 1]) - tops[x];
      counts[pit_depth] += std::max(0, depth - 1);
      counts[deep_pits] += depth > 2 ? 1 : 0;
    }
    counts[garbage_rows] = board.garbage();
    counts[rows_with_holes] = std::popcount(hole_rows);
    counts[gaps_over_holes] = gaps_in(board, over_holes);
    counts[height] = top_of(filled) - board.garbage();
    counts[ready_rows] = std::countr_one(full_but_for_lowest >> tops[lowest] & rows_under(4));
    counts[shaft] = std::max(0, std::min(tops[lowest - 1], tops[lowest + 1]) - tops[lowest] - 2);
  }

  /// Counts what must be cleared away to reach each shaft, from the highest down.
  HWY_INLINE void count_covers(const Board& board, Counts& counts) const {
    constexpr int followed = 5;
    const Rows own = ~rows_under(board.garbage());
    Rows counted = 0;
    int rank = 0;
    for (int i = 0; i < shaft_count_ && rank < followed; ++i) {
      if (shafts_[i].floor >= board.garbage()) continue;
      const Rows cover = board.columns()[shafts_[i].x] & own;
      counts[std::min<int>(first_cover + rank, deeper_cover)] += std::popcount(cover);
      if (first_gaps + rank <= third_gaps)
        counts[first_gaps + rank] = gaps_in(board, cover & ~counted);
      counted |= cover;
      ++rank;
    }
  }

  const Weights& weights_;
  const Board& board_;
  int width_;
  int safe_height_;
  /// A drop can only clear rows of the highest shaft, so these hold for the board after it too.
  std::array<Shaft, max_height> shafts_{};
  int shaft_count_ = 0;
};

std::size_t rate_digs(const Weights& weights, int rows_waiting, const Board& board, Piece piece,
                      Ratings& buffer) {
  return Judge(weights, rows_waiting, board).rate(piece, buffer);
}

}  // namespace
}  // namespace drought::bot::dig::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace drought::bot::dig {

HWY_EXPORT(rate_digs);

std::span<const Rating> Digger::rate(const Board& board, Piece piece, Ratings& buffer) const {
  return std::span(buffer).first(
      HWY_DYNAMIC_DISPATCH(rate_digs)(weights_, rows_waiting_, board, piece, buffer));
}

}  // namespace drought::bot::dig
#endif
