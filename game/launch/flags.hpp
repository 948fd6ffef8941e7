#pragma once

#include "randomizers/cli/command.hpp"

namespace drought {

/// The game's flags, for a command line or a page's address. It has nothing to run yet.
cli::Command game_command();

}  // namespace drought
