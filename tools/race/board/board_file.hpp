#pragma once

#include <string_view>

#include "tools/race/board/board.hpp"

namespace drought::race {

// Whatever is wrong with a board throws BadInput.
Board parse_board(std::string_view text, std::string_view file);
/// Returns a built-in board. Its name may be in any case, with spaces for hyphens.
Board find_board(std::string_view name);
bool is_builtin_board(std::string_view name);
std::vector<std::string> builtin_boards();

}  // namespace drought::race
