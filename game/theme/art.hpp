#pragma once

#include <string_view>
#include <vector>

#include "game/theme/palette.hpp"

// Square pictures, computed at the size they are shown so that they are always sharp.
namespace drought::art {

using Pixels = std::vector<Colour>;

/// Returns a shaded block, which is grey if `piece` is piece_kinds. For colour-blind players, each
/// piece also has its own pattern.
Pixels block(int size, int piece, bool colour_blind);
/// Returns a white outline of a block, to be tinted.
Pixels ghost(int size);
/// Returns a white disc, whose quarters serve as rounded corners.
Pixels disc(int size);

/// Returns the bytes of the embedded TrueType font.
std::string_view font(bool bold);

}  // namespace drought::art
