#pragma once

#include "tools/race/board/board.hpp"

namespace drought::race {

/// Returns the board as a file to edit, with the rules that it does not use as examples in
/// comments.
std::string board_text(const Board& board);

}  // namespace drought::race
