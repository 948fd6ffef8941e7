#include "game/rules/reach.hpp"

#include <algorithm>
#include <bit>

#include "game/rules/classic.hpp"
#include "game/rules/srs.hpp"

namespace drought {
namespace {

/// A Poses has bit x + `wall` set for each x at which the piece's point stands in one row.
using Poses = std::uint32_t;
constexpr int wall = 8;
/// The piece's point can lie this far under the floor, and be kicked this far above its spawn.
constexpr int below_floor = 2;
constexpr int above_spawn = 4;
constexpr int deepest_kick = 2;

/// A Flood spreads from where a piece spawns to every pose that it can reach, a row at a time.
class Flood {
 public:
  Flood(const WellShape& well, const Rotation& rotation) : well_(well), rotation_(rotation) {
    // Two rows over the stack, the piece can already be in any pose, so the search starts there.
    const bool in_the_open = well.height + 2 <= rotation.spawn.y;
    const int start = in_the_open ? well.height + 2 : rotation.spawn.y;
    top_ = in_the_open ? start : start + above_spawn;
    lowest_ = top_ + 1;
    work_out_down_to(start);
    for (int turns = 0; turns < (in_the_open ? 4 : 1); ++turns)
      add(turns, start, in_the_open ? ~Poses{0} : Poses{1} << (rotation.spawn.x + wall));
    while (next_ >= -below_floor) {
      const int y = next_--;
      work_out_down_to(y - deepest_kick);
      for (int turns = 0; turns < 4; ++turns) spread(turns, y);
    }
  }

  void list(std::vector<Cells>& places) {
    for (int turns = 0; turns < 4; ++turns) {
      for (int y = top_; y >= lowest_; --y) {
        Poses resting = at(turns, y).reached & ~(y > lowest_ ? at(turns, y - 1).fitting : 0);
        for (; resting != 0; resting &= resting - 1)
          places.push_back(shifted(rotation_.cells[turns], {std::countr_zero(resting) - wall, y}));
      }
    }
  }

 private:
  struct Row {
    Poses fitting = 0;
    Poses reached = 0;
    /// These poses have been reached, and their own moves have yet to be tried.
    Poses fresh = 0;
  };

  Row& at(int turns, int y) { return rows_[y + below_floor][turns]; }

  Poses blocked(int y) const {
    return y < 0 ? ~Poses{0} : ~(static_cast<Poses>(Well::full_row & ~well_.rows[y]) << wall);
  }

  /// Rows are worked out from the top down, only as far as the piece gets.
  void work_out_down_to(int y) {
    while (lowest_ > std::max(y, -below_floor)) {
      --lowest_;
      for (int state = 0; state < 4; ++state) {
        Poses clashes = 0;
        for (const Cell cell : rotation_.cells[state])
          clashes |= std::rotr(blocked(lowest_ + cell.y), cell.x);
        at(state, lowest_).fitting = ~clashes;
      }
    }
  }

  /// Returns those of the poses that fit.
  Poses add(int turns, int y, Poses poses) {
    if (y < -below_floor || y > top_) return 0;
    poses &= at(turns, y).fitting;
    if (poses == 0) return 0;
    Row& row = at(turns, y);
    if ((poses & ~row.reached) != 0) next_ = std::max(next_, y);
    row.fresh |= poses & ~row.reached;
    row.reached |= poses;
    return poses;
  }

  void spread(int turns, int y) {
    Row& row = at(turns, y);
    Poses poses = std::exchange(row.fresh, 0);
    if (poses == 0) return;
    for (Poses edge = poses; edge != 0; poses |= edge) {
      edge = (edge << 1 | edge >> 1) & row.fitting & ~row.reached;
      row.reached |= edge;
    }
    add(turns, y - 1, poses);
    for (int quarters = 1; quarters <= 3; ++quarters) {
      // Each pose takes the first offset that fits, and only the others try the next.
      Poses left = poses;
      for (const Cell kick : rotation_.kicks[turns][quarters - 1]) {
        left &=
            ~std::rotr(add((turns + quarters) % 4, y + kick.y, std::rotl(left, kick.x)), kick.x);
        if (left == 0) break;
      }
    }
  }

  const WellShape& well_;
  const Rotation& rotation_;
  int top_;
  int lowest_;
  /// No row above this one has fresh poses.
  int next_ = -below_floor - 1;
  std::array<std::array<Row, 4>, Well::visible + above_spawn + below_floor + 1> rows_{};
};

}  // namespace

WellShape::WellShape(const Well& well) {
  for (int y = 0; y < Well::height; ++y) {
    rows[y] = well.row(y);
    if (rows[y] != 0) height = y + 1;
  }
}

int WellShape::lock(const Cells& cells) {
  bool clears = false;
  for (const Cell cell : cells) {
    rows[cell.y] |= 1 << cell.x;
    clears = clears || rows[cell.y] == Well::full_row;
    height = std::max(height, cell.y + 1);
  }
  if (!clears) return 0;
  const auto removed = std::ranges::remove(rows.begin(), rows.begin() + height, Well::full_row);
  std::ranges::fill(removed, 0);
  while (height > 0 && rows[height - 1] == 0) --height;
  return static_cast<int>(removed.size());
}

Rotation modern_rotation(Piece piece) {
  Rotation rotation{.spawn = srs::spawn_pose(piece).box};
  for (int turns = 0; turns < 4; ++turns) {
    const srs::Pose pose{piece, turns};
    rotation.cells[turns] = pose.cells();
    for (int quarters = 1; quarters <= 3; ++quarters)
      rotation.kicks[turns][quarters - 1] = srs::kicks_of(pose, quarters);
  }
  return rotation;
}

Rotation classic_rotation(Piece piece) {
  static constexpr std::array<Cell, 1> on_the_spot{};
  Rotation rotation{.spawn = ClassicPose().pivot};
  for (int turns = 0; turns < 4; ++turns) {
    rotation.cells[turns] = ClassicPose{piece, turns, {}}.cells();
    rotation.kicks[turns] = {on_the_spot, {}, on_the_spot};
  }
  return rotation;
}

void list_places(const WellShape& well, const Rotation& rotation, std::vector<Cells>& places) {
  places.clear();
  Flood(well, rotation).list(places);
}

}  // namespace drought
