#include "game/rules/finesse.hpp"

#include <deque>
#include <map>
#include <set>

#include "game/rules/srs.hpp"

namespace drought {
namespace {

/// Returns a number that stands for a shape and its columns, whatever its height.
std::uint64_t footprint(const Cells& cells) {
  const int floor = corner(cells).y;
  std::uint64_t bits = 0;
  for (const Cell cell : cells)
    bits |= std::uint64_t{1} << ((cell.y - floor) * Well::width + cell.x);
  return bits;
}

std::vector<srs::Pose> one_press_from(const srs::Pose& pose) {
  const Well empty;
  std::vector<srs::Pose> poses;
  for (const Cell step : {Cell{-1, 0}, Cell{1, 0}}) {
    srs::Pose far = pose;
    while (empty.fits(far.moved(step).cells())) far = far.moved(step);
    if (far.box != pose.box) poses.insert(poses.end(), {pose.moved(step), far});
  }
  for (const int quarters : {1, 3}) {
    if (const auto turned = srs::turn(empty, pose, quarters)) poses.push_back(turned->pose);
  }
  return poses;
}

std::map<std::uint64_t, int> search_all_placements() {
  std::map<std::uint64_t, int> fewest;
  for (int piece = 0; piece < piece_kinds; ++piece) {
    std::set<std::pair<int, int>> seen;
    std::deque<std::pair<srs::Pose, int>> open{{srs::spawn_pose(static_cast<Piece>(piece)), 0}};
    for (; !open.empty(); open.pop_front()) {
      const auto [pose, presses] = open.front();
      if (!seen.emplace(pose.turns, pose.box.x).second) continue;
      fewest.emplace(footprint(pose.cells()), presses);
      for (const srs::Pose& next : one_press_from(pose)) open.emplace_back(next, presses + 1);
    }
  }
  return fewest;
}

}  // namespace

int fewest_presses(const Cells& cells) {
  static const std::map<std::uint64_t, int> fewest = search_all_placements();
  return fewest.at(footprint(cells));
}

}  // namespace drought
