#pragma once

#include <string_view>

#include "tools/race/board/board.hpp"

namespace drought::race {

// Whatever is wrong with a board throws BadInput.
Board parse_board(std::string_view text, std::string_view file);
/// A built-in board by its id, or else a file.
Board find_board(std::string_view id_or_file);
std::vector<std::string> builtin_boards();

}  // namespace drought::race
