// Each lane of a vector takes one column of the board, or one place for a piece across it. Sums are
// made in a fixed order, so that every processor plays the same moves.
#include "game/bot/stack.hpp"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "game/bot/stack.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace drought::bot::stack::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 8>;
using Words = hn::RebindToUnsigned<Floats>;
using Numbers = hn::Vec<Floats>;
using Rows = hn::Vec<Words>;
constexpr int lanes = hn::MaxLanes(Floats());
/// A lane holds 32 rows, and needs room for one more piece above the stack.
constexpr int highest_in_lanes = 27;

HWY_INLINE Numbers number(float value) { return hn::Set(Floats(), value); }
HWY_INLINE Rows rows(std::uint64_t bits) {
  return hn::Set(Words(), static_cast<std::uint32_t>(bits));
}
HWY_INLINE Numbers from(const PerColumn<float>& values, int x) {
  return hn::LoadU(Floats(), &values[x]);
}
HWY_INLINE Rows from(const PerColumn<std::uint32_t>& values, int x) {
  return hn::LoadU(Words(), &values[x]);
}
HWY_INLINE Rows whole(Numbers value) {
  return hn::BitCast(Words(), hn::ConvertTo(hn::RebindToSigned<Floats>(), value));
}
HWY_INLINE Numbers count_of(Rows bits) {
  return hn::ConvertTo(Floats(),
                       hn::BitCast(hn::RebindToSigned<Floats>(), hn::PopulationCount(bits)));
}
/// Fills an array by vectors. g++ would use a string instruction, which is slow to start.
template <class Tag>
HWY_INLINE void fill(PerColumn<hn::TFromD<Tag>>& values, Tag tag, hn::TFromD<Tag> value) {
  for (std::size_t x = 0; x < values.size(); x += lanes)
    hn::StoreU(hn::Set(tag, value), tag, &values[x]);
}

/// An Outline scores the columns' heights. Each method takes one vector of columns, from x on.
struct Outline {
  HWY_INLINE Numbers weight(Feature feature, int x) const {
    return from(tables.per_column[feature], x);
  }

  HWY_INLINE Numbers level(int x, Numbers top) const {
    const Numbers excess = hn::Max(top - number(safe_height), number(0));
    return (weight(height, x) * top + weight(left_edge, x) + weight(rim, x)) * top +
           weight(danger, x) * excess * excess;
  }

  /// Scores the step from each column to the next.
  HWY_INLINE Numbers step(int x, Numbers top, Numbers next) const {
    const Numbers size = hn::Abs(next - top);
    return weight(bumpiness, x) * size + hn::IfThenElseZero(size > number(2), weight(cliffs, x)) +
           weight(well_overhang, x) * hn::Max(next - top, number(0));
  }

  HWY_INLINE Numbers pit(int x, Numbers left, Numbers top, Numbers right) const {
    return weight(pit_depth, x) * hn::Max(hn::Min(left, right) - top - number(1), number(0));
  }

  const WeightTables& tables;
  float safe_height;
};

/// A Survey is a board's value, in parts, so that a move need redo only the parts that it changes.
struct Survey {
  HWY_INLINE Survey(const Outline& outline, const Board& board) {
    const auto& weights = outline.tables.weights;
    for (PerColumn<float>* per_column : {&tops, &pits, &edges, &columns})
      fill(*per_column, Floats(), 0);
    const int well = board.width() + 1;
    std::uint64_t complete = ~std::uint64_t{0};
    int hole_count = 0;
    int cells_over_holes = 0;
    tops[1] = static_cast<float>(board.height());
    for (int x = 2; x < well; ++x) {
      const std::uint64_t column = board.columns()[x - 1];
      const int top = std::bit_width(column);
      tops[x] = static_cast<float>(top);
      hole_rows |= column ^ rows_under(top);
      complete &= column;
      hole_count += top - std::popcount(column);
      // This counts the cells above the lowest hole: 11011 & 11100 is 11000, which has two.
      cells_over_holes += std::popcount(column & (column + 1));
    }
    const int well_top = std::bit_width(board.columns()[well - 1]);
    const int in_well = std::popcount(board.columns()[well - 1]);
    tops[well] = static_cast<float>(well_top);

    for (int x = 2; x < well; x += lanes) {
      const Numbers top = from(tops, x);
      const Numbers pit = outline.pit(x, from(tops, x - 1), top, from(tops, x + 1));
      const Numbers edge = pit + outline.step(x, top, from(tops, x + 1));
      hn::StoreU(pit, Floats(), &pits[x]);
      hn::StoreU(edge, Floats(), &edges[x]);
      hn::StoreU(edge + outline.level(x, top), Floats(), &columns[x]);
    }
    local = weights[holes] * hole_count + weights[hole_depth] * cells_over_holes +
            weights[well_cells] * in_well;
    for (int x = 2; x < well; ++x) local += columns[x];
    const int rows_ready = std::countr_one(complete >> well_top & rows_under(4));
    board_value = local + weights[rows_with_holes] * std::popcount(hole_rows) +
                  weights[ready_rows] * rows_ready + weights[ready] * (rows_ready >> 2);
  }

  PerColumn<float> tops;
  /// `pits` scores each column's pit. `edges` adds its step to the next, and `columns` its level.
  PerColumn<float> pits;
  PerColumn<float> edges;
  PerColumn<float> columns;
  std::uint64_t hole_rows = 0;
  /// `local` leaves out the rows with holes and the rows that are ready, which belong to no column.
  float local = 0;
  float board_value = 0;
};

/// A Rater rates the moves on one board. One that clears nothing redoes only the columns around it.
class Rater {
 public:
  Rater(const WeightTables& tables, const Board& board)
      : tables_(tables),
        outline_{tables, static_cast<float>(board.height() - tables.rows_in_danger)},
        board_(board),
        well_(board.width() + 1),
        too_high_(board.peak() > highest_in_lanes),
        now_(outline_, board) {
    for (auto* per_column : {&filled_, &full_before_, &full_onwards_})
      fill(*per_column, Words(), ~0U);
    for (int x = 2; x < well_; ++x) {
      filled_[x] = static_cast<std::uint32_t>(column(x));
      full_before_[x + 1] = full_before_[x] & filled_[x];
    }
    for (int x = well_ - 1; x >= 2; --x) full_onwards_[x] = full_onwards_[x + 1] & filled_[x];
  }

  Rating* rate(Piece piece, Rating* out) const {
    for (const WeightTables::Profile& profile : tables_.profiles[index_of(piece)]) {
      switch (profile.shape->width) {
        case 1: out = rate_shape<1>(profile, out); break;
        case 2: out = rate_shape<2>(profile, out); break;
        case 3: out = rate_shape<3>(profile, out); break;
        default: out = rate_shape<4>(profile, out);
      }
    }
    return out;
  }

 private:
  /// Drops has an element for each place of one shape, rated as if it cleared no row.
  struct Drops {
    PerColumn<std::uint32_t> y;
    PerColumn<std::uint32_t> full_rows;
    PerColumn<float> board_value;
  };

  std::uint64_t column(int x) const { return board_.columns()[x - 1]; }
  HWY_INLINE Numbers weight(Feature feature) const { return number(tables_.weights[feature]); }

  template <int Width>
  Rating* rate_shape(const WeightTables::Profile& profile, Rating* out) const {
    const int end = well_ + 2 - Width;
    Drops drops;
    for (int x = 2; x < end; x += lanes) drop<Width>(profile, x, drops);
    for (int x = 2; x < end; ++x) {
      const Placement move{profile.shape, {x - 2, static_cast<int>(drops.y[x])}};
      if (board_.overflows(move)) continue;
      *out++ = drops.full_rows[x] != 0 || too_high_ ? played(move)
                                                    : Rating{move, 0, drops.board_value[x]};
    }
    return out;
  }

  HWY_NOINLINE Rating played(const Placement& move) const {
    Board after = board_;
    const int lines = std::popcount(after.play(move));
    return {move, lines == 4 ? tables_.weights[tetrises] : tables_.weights[burned_lines] * lines,
            Survey(outline_, after).board_value};
  }

  /// Rates the shape with its left column at x in the first lane, at x + 1 in the next, and so on.
  template <int Width>
  HWY_INLINE void drop(const WeightTables::Profile& piece, int x, Drops& drops) const {
    // These run from two columns before the piece to two after it. On Arm a std::array could not
    // construct them, since it is compiled without the vector instructions.
    Numbers tops[Width + 4];  // NOLINT(modernize-avoid-c-arrays)
    for (int i = 0; i < Width + 4; ++i) tops[i] = from(now_.tops, x - 2 + i);
    Numbers y = number(0);
    for (int i = 0; i < Width; ++i) y = hn::Max(y, tops[i + 2] - number(piece.bottoms[i]));
    const Rows shift = hn::And(whole(y), rows(31));

    Numbers sum = number(now_.local) - from(now_.edges, x - 1) - from(now_.pits, x + Width);
    Rows complete = hn::And(from(full_before_, x), from(full_onwards_, x + Width));
    Rows hole_rows = rows(now_.hole_rows);
    for (int i = 0; i < Width; ++i) {
      const int at = x + i;
      const Numbers bottom = y + number(piece.bottoms[i]);
      const Rows gaps =
          hn::AndNot(from(filled_, at), (rows(piece.lowest_row[i]) << shift) - rows(1));
      const Numbers over_holes =
          hn::IfThenZeroElse(hn::RebindMask(Floats(), gaps == rows(0)), number(piece.cells[i]));
      const Numbers top = bottom + number(piece.cells[i]);
      sum += outline_.level(at, top) - from(now_.columns, at) +
             outline_.weight(holes, at) * (bottom - tops[i + 2]) + weight(hole_depth) * over_holes;
      hole_rows = hn::Or(hole_rows, gaps);
      complete = hn::And(complete, hn::Or(from(filled_, at), rows(piece.rows[i]) << shift));
      tops[i + 2] = top;
    }
    for (int i = -1; i < Width; ++i) sum += outline_.step(x + i, tops[i + 2], tops[i + 3]);
    for (int i = -1; i <= Width; ++i)
      sum += outline_.pit(x + i, tops[i + 1], tops[i + 2], tops[i + 3]);

    const int last = Width - 1;
    const auto in_well = hn::Iota(Words(), 0) == rows(well_ - x - last);
    const Rows well =
        hn::Or(rows(column(well_)), hn::IfThenElseZero(in_well, rows(piece.rows[last]) << shift));
    const Rows well_top =
        hn::IfThenElse(in_well, whole(tops[last + 2]), rows(std::bit_width(column(well_))));
    sum += outline_.weight(well_cells, x + last) * number(piece.cells[last]) +
           weight(rows_with_holes) * count_of(hole_rows) +
           readiness(complete >> hn::And(well_top, rows(31)));
    hn::StoreU(whole(y), Words(), &drops.y[x]);
    hn::StoreU(hn::And(complete, well), Words(), &drops.full_rows[x]);
    hn::StoreU(sum, Floats(), &drops.board_value[x]);
  }

  /// `complete` has the rows that are full but for the well, counted from the well's top.
  HWY_INLINE Numbers readiness(Rows complete) const {
    // This keeps the run of ones at the bottom: 1011 + 1 is 1100, and 1011 AND NOT 1100 is 0011.
    const Numbers count = count_of(hn::And(hn::AndNot(complete + rows(1), complete), rows(15)));
    return weight(ready_rows) * count + hn::IfThenElseZero(count == number(4), weight(ready));
  }

  const WeightTables& tables_;
  Outline outline_;
  const Board& board_;
  int well_;
  bool too_high_;
  Survey now_;
  /// This has the rows that each column fills. The well and the walls count as full.
  PerColumn<std::uint32_t> filled_;
  /// These have the rows that are full in all the stack's columns before x, and in all from x on.
  PerColumn<std::uint32_t> full_before_;
  PerColumn<std::uint32_t> full_onwards_;
};

std::size_t rate_drops(const WeightTables& tables, const Board& board, Piece piece,
                       Ratings& buffer) {
  return Rater(tables, board).rate(piece, buffer.data()) - buffer.data();
}

}  // namespace
}  // namespace drought::bot::stack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace drought::bot::stack {

HWY_EXPORT(rate_drops);

Stacker::Stacker(const Weights& weights, int board_width, int rows_out_of_reach) {
  tables_.rows_in_danger += rows_out_of_reach;
  std::ranges::copy(weights, tables_.weights.begin());
  const int well = board_width + 1;
  const auto apply = [&](std::initializer_list<Feature> features, int first, int last) {
    for (const Feature feature : features) {
      for (int x = first; x <= last; ++x) tables_.per_column[feature][x] = tables_.weights[feature];
    }
  };
  apply({holes, pit_depth, height, danger}, 2, well - 1);
  apply({bumpiness, cliffs}, 2, well - 2);
  apply({left_edge}, 2, 2);
  apply({rim, well_overhang}, well - 1, well - 1);
  apply({well_cells}, well, well);

  for (int piece = 0; piece < piece_kinds; ++piece) {
    for (const Shape& shape : shapes_of(static_cast<Piece>(piece))) {
      WeightTables::Profile& profile =
          tables_.profiles[piece].emplace_back(WeightTables::Profile{&shape});
      for (int i = 0; i < shape.width; ++i) {
        profile.bottoms[i] = static_cast<float>(shape.bottoms[i]);
        profile.cells[i] = static_cast<float>(std::popcount(shape.columns[i]));
        profile.rows[i] = static_cast<std::uint32_t>(shape.columns[i]);
        profile.lowest_row[i] = 1U << shape.bottoms[i];
      }
    }
  }
}

std::span<const Rating> Stacker::rate(const Board& board, Piece piece, Ratings& buffer) const {
  return std::span(buffer).first(HWY_DYNAMIC_DISPATCH(rate_drops)(tables_, board, piece, buffer));
}

}  // namespace drought::bot::stack
#endif
