#pragma once

#include <string>
#include <utility>
#include <vector>

#include "randomizers/cli/command.hpp"

namespace drought {

/// The names and values in a page's address, after its "?".
using Query = std::vector<std::pair<std::string, std::string>>;

/// Reads "r=nes&play" as "-r nes --play". What other sites add to a link is ignored. Throws
/// BadInput.
cli::Arguments arguments_in(const Query& query, const cli::Command& command);

/// Returns a message about flags with the flags spelt as an address spells them, and
/// with no advice to run the lab.
std::string without_dashes(std::string message);

}  // namespace drought
