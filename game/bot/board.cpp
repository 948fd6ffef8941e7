#include "game/bot/board.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "game/rules/srs.hpp"

namespace drought::bot {
namespace {

Shape shape_of(const Cells& cells) {
  Shape shape{outline(cells)};
  for (const Cell cell : shape.cells) {
    shape.width = std::max(shape.width, cell.x + 1);
    shape.height = std::max(shape.height, cell.y + 1);
    shape.columns[cell.x] |= 1U << cell.y;
    shape.bottoms[cell.x] = std::countr_zero(shape.columns[cell.x]);
  }
  return shape;
}

}  // namespace

std::span<const Shape> shapes_of(Piece piece) {
  static const auto all = [] {
    std::array<std::vector<Shape>, piece_kinds> shapes;
    for (int kind = 0; kind < piece_kinds; ++kind) {
      for (int turns = 0; turns < 4; ++turns) {
        const Shape shape = shape_of(srs::Pose{static_cast<Piece>(kind), turns}.cells());
        if (std::ranges::count(shapes[kind], shape.cells, &Shape::cells) == 0)
          shapes[kind].push_back(shape);
      }
    }
    return shapes;
  }();
  return all[index_of(piece)];
}

Placement placement_of(const Placed& placed) {
  return {&*std::ranges::find(shapes_of(placed.piece), outline(placed.cells), &Shape::cells),
          corner(placed.cells)};
}

Board::Board(int width, int height, int garbage)
    : width_(width), height_(height), garbage_(garbage) {
  columns_[0] = columns_[width + 1] = rows_under(height);
}

int Board::peak() const {
  std::uint64_t rows = 0;
  for (int x = 1; x <= width_; ++x) rows |= columns_[x];
  return std::bit_width(rows);
}

bool Board::raise(int hole) {
  if (peak() == height_) return false;
  for (int x = 0; x < width_; ++x) columns_[x + 1] = columns_[x + 1] << 1 | (x == hole ? 0 : 1);
  ++garbage_;
  return true;
}

void Board::clear(std::uint64_t rows) {
  // Clearing row 1 from the column 1011 keeps the 1 below it and lowers the 10 above it: 101.
  for (; rows != 0; rows ^= std::bit_floor(rows)) {
    const std::uint64_t below = std::bit_floor(rows) - 1;
    if (std::countr_one(below) < garbage_) --garbage_;
    for (int x = 1; x <= width_; ++x)
      columns_[x] = (columns_[x] & below) | (columns_[x] >> 1 & ~below);
  }
}

}  // namespace drought::bot
