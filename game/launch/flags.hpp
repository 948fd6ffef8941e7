#pragma once

#include "randomizers/cli/command.hpp"
#include "randomizers/language/language.hpp"

namespace drought {

/// Returns the game's flags, for a command line or a page's address. The caller supplies `run`.
cli::Command game_command();

/// Returns the language that --language names, or null if it was not given. Throws BadInput.
const Language* language_in(const cli::Arguments& arguments);

}  // namespace drought
