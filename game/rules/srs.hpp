#pragma once

#include <optional>

#include "game/rules/rules.hpp"

// The Super Rotation System, with TETR.IO's half turn.
namespace drought::srs {

struct Pose {
  Piece piece = Piece::I;
  /// Clockwise quarter turns from the spawn state.
  int turns = 0;
  /// The bottom left of the piece's box.
  Cell box;

  Cells cells() const;
  Pose moved(Cell by) const { return {piece, turns, box + by}; }
};

Pose spawn_pose(Piece piece);

struct Turned {
  Pose pose;
  /// Which offset made it fit, from 0.
  int kick = 0;
};

/// Turns by 1, 2 or 3 clockwise quarters; empty if no offset fits.
std::optional<Turned> turn(const Well& well, const Pose& pose, int quarters);

/// For a piece whose last movement was a turn. `far_kick`: a quarter turn by the fifth offset.
Spin spin_of(const Well& well, const Pose& pose, bool far_kick);

}  // namespace drought::srs
