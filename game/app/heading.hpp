#pragma once

#include "game/views/views.hpp"
#include "game/session/session.hpp"

namespace drought {

/// What is being played and, for a replay or the bot, how fast.
Heading heading_of(Session& session);

}  // namespace drought
