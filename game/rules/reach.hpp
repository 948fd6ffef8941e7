#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/rules/well.hpp"

// These find every place where a piece can lock, with tucks and spins, for a player who has all the
// time in the world.
namespace drought {

/// A WellShape is a well's filled cells without their colours. Bit x of a row is column x.
struct WellShape {
  WellShape() = default;
  explicit WellShape(const Well& well);

  /// Fills the cells, removes any full rows, and returns their number.
  int lock(const Cells& cells);
  bool operator==(const WellShape&) const = default;

  std::array<std::uint16_t, Well::height> rows{};
  /// No row from this one up has anything in it.
  int height = 0;
};

/// A Rotation says how one piece turns under a rule set.
struct Rotation {
  /// These are the piece's cells after 0 to 3 clockwise turns, about a point that starts at
  /// `spawn`.
  std::array<Cells, 4> cells{};
  Cell spawn;
  /// Element [t][q] has the offsets that are tried in turning from state t by q + 1 quarters. It is
  /// empty if there is no such turn.
  std::array<std::array<std::span<const Cell>, 3>, 4> kicks{};
};

Rotation modern_rotation(Piece piece);
Rotation classic_rotation(Piece piece);

/// Replaces the contents of `places`. A place that two states of the piece share comes twice.
void list_places(const WellShape& well, const Rotation& rotation, std::vector<Cells>& places);

}  // namespace drought
