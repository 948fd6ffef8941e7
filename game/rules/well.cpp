#include "game/rules/well.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <ranges>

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
  for (int y = 0; y < height; ++y) full[y] = rows_[y] == full_row;
  return full;
}

void Well::fill(Cell cell, Block block) {
  assert(cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height);
  rows_[cell.y] |= 1 << cell.x;
  blocks_[cell.y][cell.x] = block;
}

std::string Well::text() const {
  std::string text;
  for (int y = height - 1; y >= 0; --y) {
    if (text.empty() && rows_[y] == 0) continue;
    for (int x = 0; x < width; ++x)
      text += blocked({x, y}) ? block_letters[static_cast<int>(blocks_[y][x])] : '.';
    text += '\n';
  }
  return text;
}

std::optional<Well> Well::from_text(std::string_view text) {
  Well well;
  int cells = 0;  // The text is read from its end, which is the bottom right of the well.
  for (const char letter : std::views::reverse(text)) {
    if (letter == '\n' || letter == '\r') continue;
    const Cell cell{width - 1 - cells % width, cells / width};
    const std::size_t block = block_letters.find(letter);
    if (++cells > width * visible || (letter != '.' && block == std::string_view::npos))
      return std::nullopt;
    if (letter != '.') well.fill(cell, static_cast<Block>(block));
  }
  return cells % width == 0 && well.full_rows().none() ? std::optional(well) : std::nullopt;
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

bool Well::raise(int hole) {
  const bool had_room = rows_.back() == 0;
  std::ranges::rotate(rows_, rows_.end() - 1);
  std::ranges::rotate(blocks_, blocks_.end() - 1);
  rows_[0] = 0;
  blocks_[0] = {};
  for (int x = 0; x < width; ++x) {
    if (x != hole) fill({x, 0}, Block::grey);
  }
  return had_room;
}

}  // namespace drought
