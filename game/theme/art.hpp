#pragma once

#include <string_view>
#include <vector>

#include "game/theme/palette.hpp"

// Square pictures, computed at the size they are shown so that they are always sharp.
namespace drought::art {

using Pixels = std::vector<Colour>;

/// A shaded block. For colour-blind players, each piece also has its own pattern.
Pixels block(int size, int piece, bool colour_blind);
/// A white outline of a block, to be tinted.
Pixels ghost(int size);
/// A white disc, whose quarters are rounded corners.
Pixels disc(int size);

/// The bytes of the embedded TrueType font.
std::string_view font(bool bold);

}  // namespace drought::art
