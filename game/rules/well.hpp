#pragma once

#include <bitset>
#include <optional>

#include "game/rules/piece.hpp"

namespace drought {

/// The stack. Rows above the visible ones are kept, and come down after clears.
class Well {
 public:
  static constexpr int width = 10;
  static constexpr int height = 40;
  static constexpr int visible = 20;
  using Rows = std::bitset<height>;

  /// Outside the well counts as blocked.
  bool blocked(Cell cell) const {
    return cell.x < 0 || cell.x >= width || cell.y < 0 || cell.y >= height ||
           (rows_[cell.y] >> cell.x & 1) != 0;
  }
  bool fits(const Cells& cells) const {
    return !blocked(cells[0]) && !blocked(cells[1]) && !blocked(cells[2]) && !blocked(cells[3]);
  }
  /// How many rows the cells can fall.
  int room_below(const Cells& cells) const;

  std::optional<Piece> at(Cell cell) const;
  /// Bit x is set if column x is filled.
  std::uint16_t row(int y) const { return rows_[y]; }
  int filled_cells() const;
  Rows full_rows() const;

  void fill(Cell cell, Piece piece);
  void remove(Rows rows);

 private:
  std::array<std::uint16_t, height> rows_{};
  std::array<std::array<Piece, width>, height> pieces_{};
};

}  // namespace drought
