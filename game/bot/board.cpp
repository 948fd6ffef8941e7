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

Board::Board(int width, int height) : width_(width), height_(height) {
  columns_[0] = columns_[width + 1] = (std::uint64_t{1} << height) - 1;
}

int Board::peak() const {
  std::uint64_t rows = 0;
  for (int x = 1; x <= width_; ++x) rows |= columns_[x];
  return std::bit_width(rows);
}

std::uint64_t Board::play(const Placement& move) {
  for (int i = 0; i < move.shape->width; ++i)
    columns_[move.at.x + 1 + i] |= move.shape->columns[i] << move.at.y;
  std::uint64_t full = columns_[0];
  for (int x = 1; x <= width_; ++x) full &= columns_[x];
  // Clearing row 1 from the column 1011 keeps the 1 below it and lowers the 10 above it: 101.
  for (std::uint64_t left = full; left != 0; left ^= std::bit_floor(left)) {
    const std::uint64_t below = std::bit_floor(left) - 1;
    for (int x = 1; x <= width_; ++x)
      columns_[x] = (columns_[x] & below) | (columns_[x] >> 1 & ~below);
  }
  return full;
}

}  // namespace drought::bot
