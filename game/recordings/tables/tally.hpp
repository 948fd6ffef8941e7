#pragma once

#include "game/recordings/spelling.hpp"

namespace drought::recordings {

/// Returns true if a whole text only says how often each piece came.
bool is_tally(std::string_view text, const Spelling& spelling);

}  // namespace drought::recordings
