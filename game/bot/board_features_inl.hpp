// This finds the features of board_features.hpp for several moves at once, one in each lane. Only
// value_network_rate.cpp includes it, once for each instruction set, so it has no include guard.

HWY_BEFORE_NAMESPACE();
namespace drought::bot::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Ints = hn::CappedTag<std::int32_t, 8>;
using Lanes = hn::Vec<Ints>;
inline constexpr int lanes = hn::MaxLanes(Ints());

HWY_INLINE Lanes all(int value) { return hn::Set(Ints(), value); }
HWY_INLINE Lanes within(Lanes value, int least, int most) {
  return hn::Min(hn::Max(value, all(least)), all(most));
}
HWY_INLINE Lanes row_in(features::Group group, Lanes answer) {
  return all(group.first) + within(answer, 0, group.size - 1);
}
HWY_INLINE Lanes if_then(hn::Mask<Ints> mask, int value) {
  return hn::IfThenElseZero(mask, all(value));
}
HWY_INLINE Lanes count_of(Lanes bits) {
  const hn::RebindToUnsigned<Ints> words;
  return hn::BitCast(Ints(), hn::PopulationCount(hn::BitCast(words, bits)));
}

/// A Top is the first row above the highest bit of a mask that is under 2^30.
struct Top {
  Lanes row;
  Lanes bit;
};

/// A float's exponent is the place of its highest bit. For 101, twice that plus one is 1011, whose
/// exponent is 3. Clearing each bit that has a neighbour above it keeps the float from rounding up.
HWY_INLINE Top top_of(Lanes bits) {
  const hn::Rebind<float, Ints> floats;
  const Lanes marked = bits + bits + all(1);
  const auto number = hn::ConvertTo(floats, hn::AndNot(hn::ShiftRight<1>(marked), marked));
  const Lanes exponent = hn::And(hn::BitCast(Ints(), number), all(0x7F800000));
  return {hn::ShiftRight<23>(exponent) - all(127),
          hn::ConvertTo(Ints(), hn::BitCast(floats, exponent))};
}

/// A Batch has the rows of the features that some moves on one board lead to.
struct Batch {
  static constexpr int most = 8;
  /// Every board has this many features. One with holes has three more, and one for each column.
  static constexpr int common = 27;
  using PerMove = std::array<std::int32_t, most>;

  HWY_INLINE Batch(const Board& board, std::span<const Placement> moves,
                   const features::Ceilings& ceilings);

  std::array<PerMove, Well::width> columns;
  PerMove lines{};
  std::array<PerMove, common + 3 + Well::width> rows;
  /// Bit x is set if column x has holes.
  PerMove holed_columns;
};

// On Arm a std::array could not construct vectors, since it is compiled without their instructions.
// NOLINTBEGIN(modernize-avoid-c-arrays)
class LaneSurvey {
 public:
  HWY_INLINE LaneSurvey(Batch& batch, int first) : batch_(batch), first_(first) {
    for (Lanes& plane : filled_) plane = all(0);
    for (int x = 0; x < Well::width; ++x) {
      const Lanes column = columns_[x] = hn::LoadU(Ints(), &batch.columns[x][first]);
      const Top top = top_of(column);
      tops_[x] = top.row;
      top_bits_[x] = top.bit;
      holes_[x] = hn::Xor(column, top.bit - all(1));
      hole_rows_ = hn::Or(hole_rows_, holes_[x]);
      Lanes carry = column;
      for (Lanes& plane : filled_) {
        const Lanes next = hn::And(plane, carry);
        plane = hn::Xor(plane, carry);
        carry = next;
      }
    }
  }

  HWY_INLINE void of_surface(const features::Ceilings& ceilings) {
    constexpr std::array place{0, 1, 2, 2, 2, 2, 3, 4};
    Lanes sum = all(0);
    for (int x = 0; x < Well::width; ++x) {
      add(all(features::heights.first + 21 * x) + hn::Min(tops_[x], all(20)));
      sum += tops_[x];
    }
    add(row_in(features::mean_height, hn::ShiftRight<10>(sum * all(205))));  // This divides by 5.
    Lanes step = within(tops_[1] - tops_[0], -4, 4);
    for (int x = 0; x + 2 < Well::width; ++x) {
      const Lanes next = within(tops_[x + 2] - tops_[x + 1], -4, 4);
      add(all(features::steps.first + 81 * place[x] + 40) + hn::ShiftLeft<3>(step) + step + next);
      step = next;
    }
    add(row_in(features::room_at_left_wall, room(ceilings, 0, 1)));
    add(row_in(features::room_going_left, room(ceilings, 1, 5)));
    add(row_in(features::room_going_right, room(ceilings, 5, 9)));
  }

  HWY_INLINE void of_well() {
    Lanes lowest = all(INT32_MAX);  // Of equally low columns, this picks the rightmost.
    Lanes floor_bit = all(INT32_MAX);
    for (int x = 0; x < Well::width; ++x) {
      lowest = hn::Min(lowest, hn::ShiftLeft<4>(tops_[x]) + all(15 - x));
      floor_bit = hn::Min(floor_bit, top_bits_[x]);
    }
    const Lanes well = all(15) - hn::And(lowest, all(15));
    const Lanes floor = hn::ShiftRight<4>(lowest);
    // Above the well's floor, a row is ready if it has nine cells, which is 1001 in the planes.
    const Lanes ready = hn::And(hn::And(filled_[0], filled_[3]) >> floor, all(255));
    const Lanes zone = hn::ShiftLeft<4>(floor_bit) - floor_bit;
    add(row_in(features::well_column, well));
    add(row_in(features::well_floor, floor));
    add(all(features::ready_rows.first) + if_then(well > all(0), 17) + if_then(well > all(8), 17) +
        hn::IfThenElse(ready == all(255), all(16), hn::And(ready, all(15))));
    add(row_in(features::cells_to_ready, all(4 * (Well::width - 1)) - cells_in(zone)));
    add(all(features::holes_in_zone.first) + hn::And(hole_rows_ >> floor, all(15)));
  }

  HWY_INLINE void of_holes() {
    constexpr std::array place{0, 1, 1, 1, 1, 1, 1, 1, 2, 3};
    const Top over_all = top_of(hole_rows_);
    Lanes cover = all(0);
    Lanes top_cover = all(0);
    Lanes holed = all(0);
    for (int x = 0; x < Well::width; ++x) {
      const Top over = top_of(holes_[x]);
      const Lanes two = hn::And(holes_[x], holes_[x] - all(1));
      const Lanes many =
          if_then(two > all(0), 12) + if_then(hn::And(two, two - all(1)) > all(0), 12);
      const Lanes above = hn::Min(tops_[x] - over.row, all(4));
      const Lanes tuck = if_then(hn::Min(side(x - 1, x - 1), side(x + 1, x + 1)) < over.row, 1) +
                         if_then(hn::Min(side(x - 1, x - 2), side(x + 1, x + 2)) < over.row, 1);
      add(all(features::holed_column.first + 36 * place[x] - 3) + many + above + above + above +
          tuck);
      holed = hn::Or(holed, if_then(holes_[x] > all(0), 1 << x));
      // This keeps the cells above the lowest hole: 11011 & 11100 is 11000.
      cover = hn::Or(cover, hn::And(columns_[x], columns_[x] + all(1)));
      top_cover = hn::Or(top_cover, hn::IfThenElseZero(over.row == over_all.row, columns_[x]));
    }
    top_cover = hn::AndNot(over_all.bit - all(1), top_cover);
    add(row_in(features::rows_with_holes, count_of(hole_rows_)));
    add(row_in(features::rows_over_holes, count_of(cover)));
    add(row_in(features::cells_to_uncover,
               count_of(top_cover) * all(Well::width) - cells_in(top_cover)));
    hn::StoreU(holed, Ints(), &batch_.holed_columns[first_]);
  }

 private:
  HWY_INLINE void add(Lanes row) { hn::StoreU(row, Ints(), &batch_.rows[added_++][first_]); }

  HWY_INLINE Lanes room(const features::Ceilings& ceilings, int first, int end) const {
    Lanes least = all(INT32_MAX);
    for (int x = first; x < end; ++x) least = hn::Min(least, all(ceilings[x] + 3) - tops_[x]);
    return least;
  }

  /// Returns the higher of two columns. Beyond the walls, they have no top.
  HWY_INLINE Lanes side(int near, int far) const {
    return far < 0 || far >= Well::width ? all(INT32_MAX) : hn::Max(tops_[near], tops_[far]);
  }

  HWY_INLINE Lanes cells_in(Lanes rows) const {
    Lanes sum = all(0);
    for (int plane = 3; plane >= 0; --plane) sum += sum + count_of(hn::And(filled_[plane], rows));
    return sum;
  }

  Batch& batch_;
  int first_;
  int added_ = 0;
  Lanes columns_[Well::width];
  Lanes tops_[Well::width];
  Lanes top_bits_[Well::width];
  Lanes holes_[Well::width];
  Lanes hole_rows_ = all(0);
  /// Each row's count of cells is a binary number, with bit k in plane k.
  Lanes filled_[4];
};
// NOLINTEND(modernize-avoid-c-arrays)

HWY_INLINE Batch::Batch(const Board& board, std::span<const Placement> moves,
                        const features::Ceilings& ceilings) {
  for (int x = 0; x < Well::width; ++x)
    columns[x].fill(static_cast<std::int32_t>(board.columns()[x + 1]));
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const auto [shape, at] = moves[i];
    for (int x = 0; x < shape->width; ++x)
      columns[at.x + x][i] |= static_cast<std::int32_t>(shape->columns[x] << at.y);
  }
  PerMove full = columns[0];
  for (const PerMove& column : columns) {
    for (int i = 0; i < most; ++i) full[i] &= column[i];
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (full[i] == 0) continue;
    Board after = board;
    lines[i] = std::popcount(after.play(moves[i]));
    for (int x = 0; x < Well::width; ++x)
      columns[x][i] = static_cast<std::int32_t>(after.columns()[x + 1]);
  }
  for (int first = 0; first < std::ssize(moves); first += lanes) {
    LaneSurvey survey(*this, first);
    survey.of_surface(ceilings);
    survey.of_well();
    survey.of_holes();
  }
}

/// A RowWalk gives the rows of one move of a batch.
struct RowWalk {
  HWY_INLINE RowWalk(const Batch& of, int which, const std::optional<ValueNetwork::Extras>& extras)
      : batch(of), move(which) {
    const auto holed = static_cast<unsigned>(batch.holed_columns[move]);
    for (unsigned left = holed; left != 0; left &= left - 1)
      others[other_count++] = common(Batch::common + std::countr_zero(left));
    for (int i = 0; i < 3; ++i) others[other_count + i] = common(Batch::common + Well::width + i);
    other_count += holed != 0 ? 3 : 0;
    if (!extras) return;
    for (const int row : extras->rows_after(batch.lines[move])) others[other_count++] = row;
  }

  HWY_INLINE int common(int i) const { return batch.rows[i][move]; }

  const Batch& batch;
  int move;
  std::array<int, features::most_active - Batch::common> others;
  int other_count = 0;
};

}  // namespace drought::bot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
