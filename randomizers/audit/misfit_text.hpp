#pragma once

#include "randomizers/audit/misfit.hpp"

namespace drought::audit {

/// The lab's reader types names and flags. The game's sees titles, and has less room.
enum class Reader : std::uint8_t { lab, game };

std::string name_for(const Suspect& suspect, Reader reader);

/// Returns the finding in a player's words, and then how rare it is. `several` says that the file
/// has several games.
std::string misfit_text(const Misfit& misfit, bool several, Reader reader);

/// Returns the kind's name in JSON.
std::string_view kind_name(Misfit::Kind kind);

}  // namespace drought::audit
