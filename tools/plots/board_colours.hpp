#pragma once

#include <string>
#include <string_view>

#include "tools/race/board/board.hpp"

// A board with cards names its own colours. These functions know the common ones.
namespace drought::plots {

/// Returns the fill for one of a board's colours, going by its name where that is a known one.
std::string_view fill_of(const race::Board& board, int colour);
/// Returns a colour's name, which is translated if the board gives a known English one.
std::string colour_text(const race::Board& board, int colour);

}  // namespace drought::plots
