#pragma once

#include <optional>
#include <string>

#include "game/match/game.hpp"

namespace drought {

/// A code that deals this game's pieces to someone else, with its result to beat. Empty if the
/// pieces were a recorded sequence, or its randomizers' files are too large for a code.
std::optional<std::string> challenge_code(const Game& game);

/// The game that a code asks for. It makes the randomizers ready, which is held to the same cost as
/// a replay's are. Throws BadInput with the cause.
Setup read_challenge(std::string_view code);

}  // namespace drought
