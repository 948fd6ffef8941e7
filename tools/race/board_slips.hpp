#pragma once

// What people write in a board file for what they mean, and what to tell them.

#include "randomizers/support/document.hpp"
#include "tools/race/board.hpp"

namespace drought::race {

/// Throws BadInput for a key or a value that is a likely guess at another.
void refuse_guesses(const Field& root);

/// To TOML `13 = +3` is `13 = 3`, so this looks at the file's own `bytes`.
void warn_of_plus_signs(std::string_view bytes, const Field& arrows, Board& board);

}  // namespace drought::race
