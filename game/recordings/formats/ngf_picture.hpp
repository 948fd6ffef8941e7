#pragma once

#include <vector>

#include "game/rules/well.hpp"

// What can be told from a picture of the NES's well, in which the falling piece looks like any
// other blocks.
namespace drought::recordings::ngf {

/// The visible rows, from the bottom. Bit x of a row is set if column x is filled.
using Picture = std::array<std::uint16_t, Well::visible>;

Picture picture_of(const Well& well);
Well grey_well(const Picture& stack);

/// Returns the stack with these cells filled. Those above the top row are left out.
Picture with_cells(Picture stack, const Cells& cells);

/// Returns true if the picture is exactly this stack and this piece. The piece may overlap the
/// stack only where it spawns.
bool shows(const Picture& picture, const Picture& stack, Piece falling);

/// Returns each stack that is left if the piece is taken from the top of the picture.
std::vector<Picture> stacks_under(const Picture& picture, Piece falling);

/// A place where a piece rests on something.
struct Landing {
  Cells cells{};
  int lines = 0;
  /// This is the stack once the full rows have gone.
  Picture after{};
};

/// Returns every landing, whether or not a player could steer the piece there.
std::vector<Landing> landings(const Well& well, Piece piece);

/// Returns the well once the piece has locked and the full rows have gone.
Well well_after(Well well, const Placed& placed);

}  // namespace drought::recordings::ngf
