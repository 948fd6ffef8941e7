#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "game/rules/piece.hpp"

namespace drought::bot {

inline constexpr int max_width = 16;
inline constexpr int max_height = 40;

/// Returns a mask of the rows that are lower than `top`.
constexpr std::uint64_t rows_under(int top) { return (std::uint64_t{1} << top) - 1; }

/// A Shape is one orientation of a piece, with its lower left corner at (0, 0).
struct Shape {
  Cells cells{};
  int width = 0;
  int height = 0;
  /// Each column has a mask of the rows that the shape fills, and the lowest of those rows.
  std::array<std::uint64_t, 4> columns{};
  std::array<int, 4> bottoms{};
};

/// Returns the different orientations of a piece, clockwise from its spawn state.
std::span<const Shape> shapes_of(Piece piece);

struct Placement {
  const Shape* shape = nullptr;
  Cell at;

  Cells cells() const { return shifted(shape->cells, at); }
  bool operator==(const Placement&) const = default;
};

/// Returns the placement that fills these cells, which must have the piece's shape.
Placement placement_of(const Placed& placed);

/// A Board has a bit mask for each column, with bit 0 at the bottom. The walls are full columns.
class Board {
 public:
  using Columns = std::array<std::uint64_t, max_width + 2>;

  /// The lowest `garbage` rows must be filled as garbage is, with one hole each.
  Board(int width, int height, int garbage = 0);

  int width() const { return width_; }
  int height() const { return height_; }
  const Columns& columns() const { return columns_; }
  /// Returns the height of the highest column.
  int peak() const;
  /// Returns how many rows at the bottom are garbage.
  int garbage() const { return garbage_; }
  /// Pushes the stack up by a row of garbage. Returns false, and does nothing, if there is no room.
  bool raise(int hole);

  void fill(Cell cell) { columns_[cell.x + 1] |= std::uint64_t{1} << cell.y; }
  bool overflows(const Placement& move) const { return move.at.y + move.shape->height > height_; }

  /// Plays a move that does not overflow, and returns a mask of the rows that it cleared.
  std::uint64_t play(const Placement& move) {
    for (int i = 0; i < move.shape->width; ++i)
      columns_[move.at.x + 1 + i] |= move.shape->columns[i] << move.at.y;
    std::uint64_t full = columns_[0];
    for (int x = 1; x <= width_; ++x) full &= columns_[x];
    if (full != 0) clear(full);
    return full;
  }

 private:
  void clear(std::uint64_t rows);

  int width_;
  int height_;
  int garbage_;
  Columns columns_{};
};

}  // namespace drought::bot
