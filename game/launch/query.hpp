#pragma once

#include <string>
#include <utility>
#include <vector>

#include "randomizers/cli/command.hpp"

namespace drought {

/// The names and values in a page's address, after its "?".
using Query = std::vector<std::pair<std::string, std::string>>;

/// "r=nes&play" is "-r nes --play". What other sites add to a link is ignored. Throws BadInput.
cli::Arguments arguments_in(const Query& query, const cli::Command& command);

/// A message about flags, as the address spells them.
std::string without_dashes(std::string message);

}  // namespace drought
