#include "game/bot/modern_reach.hpp"

#include <bitset>

#include "game/rules/modern.hpp"

namespace drought::bot {
namespace {

/// A PoseSet holds poses of one piece. A box may stand up to three cells outside the well.
class PoseSet {
 public:
  /// Returns false if the pose was there already.
  bool add(const srs::Pose& pose) {
    const std::size_t bit = (pose.box.y + 3) * 64 + pose.turns * 16 + pose.box.x + 3;
    const bool known = poses_[bit];
    poses_[bit] = true;
    return !known;
  }

 private:
  std::bitset<64 * (Well::height + 3)> poses_;
};

srs::Pose fallen(const Well& well, const srs::Pose& pose, int most_rows) {
  return most_rows == 0 ? pose
                        : pose.moved({0, -std::min(most_rows, well.room_below(pose.cells()))});
}

}  // namespace

std::vector<Placement> modern_places(const Well& well, Piece piece, double rows_per_tap) {
  std::vector<Placement> places;
  if (!well.fits(srs::spawn_pose(piece).cells())) return places;
  PoseSet met;
  std::vector<srs::Pose> poses{fallen(well, srs::spawn_pose(piece), 1)};
  for (int taps = 0; taps < ModernRules::lock_resets && !poses.empty(); ++taps) {
    const int rows =
        static_cast<int>((taps + 1) * rows_per_tap) - static_cast<int>(taps * rows_per_tap);
    std::vector<srs::Pose> later;
    const auto reach = [&](const srs::Pose& pose) {
      if (well.fits(pose.cells()) && met.add(pose)) later.push_back(pose);
    };
    for (const srs::Pose& tapped : poses) {
      const srs::Pose resting = fallen(well, tapped, Well::height);
      const Placement place = placement_of({piece, resting.cells()});
      // A piece that locks wholly above the visible rows ends the game.
      if (place.at.y < Well::visible && std::ranges::count(places, place) == 0)
        places.push_back(place);
      reach(resting);
      const srs::Pose pose = fallen(well, tapped, rows);
      for (const int way : {-1, 1}) {
        reach(pose.moved({way, 0}));
        if (const auto turned = srs::turn(well, pose, way & 3)) reach(turned->pose);
      }
    }
    poses = std::move(later);
  }
  return places;
}

}  // namespace drought::bot
