#include "game/rules/well.hpp"

#include <algorithm>
#include <bit>

namespace drought {

int Well::room_below(const Cells& cells) const {
  int rows = 0;
  while (fits(shifted(cells, {0, -rows - 1}))) ++rows;
  return rows;
}

std::optional<Block> Well::at(Cell cell) const {
  if (!blocked(cell)) return std::nullopt;
  return blocks_[cell.y][cell.x];
}

int Well::filled_cells() const {
  int count = 0;
  for (const std::uint16_t bits : rows_) count += std::popcount(bits);
  return count;
}

Well::Rows Well::full_rows() const {
  Rows full;
  for (int y = 0; y < height; ++y) full[y] = rows_[y] == (1 << width) - 1;
  return full;
}

void Well::fill(Cell cell, Block block) {
  rows_[cell.y] |= 1 << cell.x;
  blocks_[cell.y][cell.x] = block;
}

void Well::remove(Rows rows) {
  if (rows.none()) return;
  int kept = 0;
  for (int y = 0; y < height; ++y) {
    if (rows[y]) continue;
    rows_[kept] = rows_[y];
    blocks_[kept++] = blocks_[y];
  }
  std::fill(rows_.begin() + kept, rows_.end(), 0);
  std::fill(blocks_.begin() + kept, blocks_.end(), std::array<Block, width>{});
}

}  // namespace drought
