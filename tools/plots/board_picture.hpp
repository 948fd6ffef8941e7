#pragma once

#include "tools/plots/board_grid.hpp"
#include "tools/race/rules/race.hpp"

// These functions draw a board as children know one, to be edited on a screen or printed.
namespace drought::plots {

/// Draws the squares, the snakes and the ladders. The board must have a cell for each square.
void draw_board(Svg& svg, const race::Board& board, const BoardGrid& grid, Point corner);
void draw_star(Svg& svg, Point centre, double radius, std::string_view fill);

/// Returns sheets of paper to play on: the board with its rules, and then any cards or spinner.
std::vector<std::string> sheets_of(const race::Race& race);

}  // namespace drought::plots
