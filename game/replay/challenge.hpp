#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/match/game.hpp"

namespace drought {

/// A recorded game's pieces may be millions, so they have no code. The pieces that come with a
/// given well are part of a puzzle, and do.
inline bool can_be_a_challenge(const Setup& setup) {
  return setup.sequence.empty() || !setup.well.empty();
}

/// Returns a code that gives someone else this game's well and pieces, and its result to beat.
/// Returns nothing if the game cannot be a challenge, or its randomizers are too large for a code.
std::optional<std::string> challenge_code(const Game& game);

/// Returns the terms of the game that a code asks for, with its randomizers ready to deal. Their
/// tables are held to the same cost as a replay's. Throws BadInput with the cause.
Setup read_challenge(std::string_view text);

}  // namespace drought
