#include "game/rules/srs.hpp"

#include <span>

namespace drought::srs {
namespace {

struct Shape {
  int size;
  Cells cells;
  Cell spawn;
};

constexpr std::array<Shape, piece_kinds> shapes{{
    {4, {{{0, 2}, {1, 2}, {2, 2}, {3, 2}}}, {3, 18}},  // I
    {3, {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}}, {3, 19}},  // J
    {3, {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}}, {3, 19}},  // L
    {2, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, {4, 20}},  // O
    {3, {{{0, 1}, {1, 1}, {1, 2}, {2, 2}}}, {3, 19}},  // S
    {3, {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}}, {3, 19}},  // T
    {3, {{{1, 1}, {2, 1}, {0, 2}, {1, 2}}}, {3, 19}},  // Z
}};

constexpr auto states = [] {
  std::array<std::array<Cells, 4>, piece_kinds> all{};
  for (int piece = 0; piece < piece_kinds; ++piece) {
    Cells cells = shapes[piece].cells;
    for (Cells& state : all[piece]) {
      state = cells;
      for (Cell& cell : cells) cell = {cell.y, shapes[piece].size - 1 - cell.x};
    }
  }
  return all;
}();

// Kicks are listed for a clockwise rotation, by the state rotated from.
using Kicks = std::array<Cell, 5>;
constexpr std::array<Kicks, 4> kicks{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr std::array<Kicks, 4> i_kicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

/// A rotation to the left undoes a clockwise one, so it has that one's offsets, negated.
constexpr std::array<Kicks, 4> reversed(const std::array<Kicks, 4>& clockwise) {
  std::array<Kicks, 4> all{};
  for (int turns = 0; turns < 4; ++turns) {
    all[turns] = clockwise[(turns + 3) % 4];
    for (Cell& offset : all[turns]) offset = {-offset.x, -offset.y};
  }
  return all;
}
constexpr auto kicks_to_the_left = reversed(kicks);
constexpr auto i_kicks_to_the_left = reversed(i_kicks);

// In a half turn, the I tries only the first two offsets, which keep it on its row or column.
constexpr std::array<std::array<Cell, 6>, 4> half_kicks{{
    {{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
    {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
    {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
}};

}  // namespace

Cells Pose::cells() const { return shifted(states[index_of(piece)][turns], box); }

Pose spawn_pose(Piece piece) { return {piece, 0, shapes[index_of(piece)].spawn}; }

std::span<const Cell> kicks_of(const Pose& pose, int quarters) {
  const bool is_i = pose.piece == Piece::I;
  if (quarters == 2) return std::span(half_kicks[pose.turns]).first(is_i ? 2 : 6);
  if (quarters == 1) return (is_i ? i_kicks : kicks)[pose.turns];
  return (is_i ? i_kicks_to_the_left : kicks_to_the_left)[pose.turns];
}

std::optional<Turned> turn(const Well& well, const Pose& pose, int quarters) {
  const Pose turned{pose.piece, (pose.turns + quarters) % 4, pose.box};
  const std::span<const Cell> offsets = kicks_of(pose, quarters);
  for (int kick = 0; kick < std::ssize(offsets); ++kick) {
    const Pose kicked = turned.moved(offsets[kick]);
    if (well.fits(kicked.cells())) return Turned{kicked, kick};
  }
  return std::nullopt;
}

Spin spin_of(const Well& well, const Pose& pose, bool far_kick) {
  if (pose.piece != Piece::T) return Spin::none;
  // The corners run clockwise from the top left, so the two beside the T's point start at `turns`.
  constexpr Cells corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
  const auto filled = [&](int i) {
    return well.blocked(pose.box + corners[(pose.turns + i) % 4]) ? 1 : 0;
  };
  const int front = filled(0) + filled(1);
  if (front + filled(2) + filled(3) < 3) return Spin::none;
  return front == 2 || far_kick ? Spin::full : Spin::mini;
}

}  // namespace drought::srs
