#pragma once

#include "randomizers/cli/command.hpp"

namespace drought {

/// Returns the game's flags, for a command line or a page's address. The caller supplies `run`.
cli::Command game_command();

}  // namespace drought
