#pragma once

#include <memory>

#include "game/match/checkpoints.hpp"

namespace drought {

/// Returns the terms on which a person plays a game's pieces from the start, with its switches.
Setup same_pieces(const Game& game);

/// Returns the game as it stood when so many pieces had been placed, as practice, with no key down
/// and the same pieces to come. Its moves stop there, so it replays like any other. `checkpoints`
/// are the game's, and become those of the game that is returned.
std::unique_ptr<Game> taken_back(const Game& game, std::int64_t placed, Checkpoints& checkpoints);

}  // namespace drought
