#pragma once

#include <optional>
#include <span>

#include "game/rules/rules.hpp"

// The Super Rotation System, with TETR.IO's half turn.
namespace drought::srs {

struct Pose {
  Piece piece = Piece::I;
  /// This counts clockwise quarter turns from the spawn state.
  int turns = 0;
  /// This is the bottom left of the piece's box.
  Cell box;

  Cells cells() const;
  Pose moved(Cell by) const { return {piece, turns, box + by}; }
};

Pose spawn_pose(Piece piece);

struct Turned {
  Pose pose;
  /// This is the index of the offset that made the piece fit.
  int kick = 0;
};

/// Returns the offsets that a rotation by 1, 2 or 3 clockwise quarters tries, in order.
std::span<const Cell> kicks_of(const Pose& pose, int quarters);

/// Rotates by 1, 2 or 3 clockwise quarters. Returns nothing if no offset fits.
std::optional<Turned> turn(const Well& well, const Pose& pose, int quarters);

/// Returns the spin of a piece whose last movement was a rotation. `far_kick` says that it was a
/// quarter turn by the fifth offset.
Spin spin_of(const Well& well, const Pose& pose, bool far_kick);

}  // namespace drought::srs
