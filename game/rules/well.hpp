#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "game/rules/piece.hpp"

namespace drought {

/// What fills a cell of the well: a part of a piece, or a grey block that no piece left there.
enum class Block : std::uint8_t { I, J, L, O, S, T, Z, grey };

/// The letters that stand for the blocks in text, in the order of `Block`.
inline constexpr std::string_view block_letters = "IJLOSTZX";

constexpr Block block_of(Piece piece) { return static_cast<Block>(piece); }

/// The stack. Rows above the visible ones are kept, and come down after clears.
class Well {
 public:
  static constexpr int width = 10;
  static constexpr int height = 40;
  static constexpr int visible = 20;
  /// This is what row() returns for a row that has every column filled.
  static constexpr std::uint16_t full_row = (1 << width) - 1;
  using Rows = std::bitset<height>;

  /// Outside the well counts as blocked.
  bool blocked(Cell cell) const {
    return cell.x < 0 || cell.x >= width || cell.y < 0 || cell.y >= height ||
           (rows_[cell.y] >> cell.x & 1) != 0;
  }
  bool fits(const Cells& cells) const {
    return !blocked(cells[0]) && !blocked(cells[1]) && !blocked(cells[2]) && !blocked(cells[3]);
  }
  /// Returns how many rows the cells can fall.
  int room_below(const Cells& cells) const;

  std::optional<Block> at(Cell cell) const;
  /// Bit x is set if column x is filled.
  std::uint16_t row(int y) const { return rows_[y]; }
  int filled_cells() const;
  bool empty() const { return filled_cells() == 0; }
  Rows full_rows() const;

  void fill(Cell cell, Block block);
  void remove(Rows rows);
  /// Pushes the stack up by a row of garbage. Returns false if that pushes a cell out of the top.
  bool raise(int hole);

  /// Returns a line for each row of the stack, the top one first. A dot is an empty cell.
  std::string text() const;
  /// Reads what text() writes. Returns nothing unless it is a stack that a game can begin with,
  /// which lies within the visible rows and has no full row.
  static std::optional<Well> from_text(std::string_view text);

  bool operator==(const Well&) const = default;

 private:
  std::array<std::uint16_t, height> rows_{};
  std::array<std::array<Block, width>, height> blocks_{};
};

}  // namespace drought
