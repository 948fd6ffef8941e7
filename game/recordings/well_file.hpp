#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/rules/well.hpp"
#include "randomizers/core/alphabet.hpp"

// These functions read a well for a game to start from. It is either the first board of a fumen, or
// text with a line for each row, top first, in which '.' is an empty cell and 'X' or a piece's
// letter is filled.
namespace drought::recordings {

struct WellFile {
  Well well;
  /// These are the pieces of the fumen's first quiz, if it has one.
  std::vector<Symbol> quiz;
};

/// Throws BadInput, with the cause and the place, if the bytes are not a well that can be played.
/// `name` is for messages.
WellFile read_well(std::string_view bytes, const std::string& name);

/// Returns true if a file is meant as a well, and not as a list of pieces: a fumen whose first
/// board is not empty, or a grid with empty cells. A grid with a mistake in it counts too, so that
/// read_well() can name the mistake.
bool holds_a_well(std::string_view bytes);

/// Returns true if a file that holds a well is a fumen, which may also hold pieces.
bool holds_a_fumen(std::string_view bytes);

}  // namespace drought::recordings
