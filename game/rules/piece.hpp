#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace drought {

/// The pieces are in the order of the letters "IJLOSTZ".
enum class Piece : std::uint8_t { I, J, L, O, S, T, Z };
inline constexpr int piece_kinds = 7;

constexpr int index_of(Piece piece) { return static_cast<int>(piece); }

/// x runs to the right and y up, from the bottom left of the well.
struct Cell {
  int x = 0;
  int y = 0;

  constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  constexpr auto operator<=>(const Cell&) const = default;
};

using Cells = std::array<Cell, 4>;

constexpr Cells shifted(Cells cells, Cell by) {
  for (Cell& cell : cells) cell = cell + by;
  return cells;
}

/// Returns the lowest x and the lowest y among the cells.
constexpr Cell corner(const Cells& cells) {
  Cell low = cells[0];
  for (const Cell cell : cells) low = {std::min(cell.x, low.x), std::min(cell.y, low.y)};
  return low;
}

/// Returns the shape alone: the cells in order, with their corner at (0, 0).
constexpr Cells outline(Cells cells) {
  const Cell low = corner(cells);
  cells = shifted(cells, {-low.x, -low.y});
  std::ranges::sort(cells);
  return cells;
}

/// A piece at a place in the well.
struct Placed {
  Piece piece = Piece::I;
  Cells cells{};
};

}  // namespace drought
