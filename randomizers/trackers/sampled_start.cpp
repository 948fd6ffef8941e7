#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {

std::vector<Tracker::Branch> sampled_start(const Tracker& tracker, Tracker::PackedState first) {
  constexpr std::size_t moments = 1024;
  constexpr int apart = 11;
  RandomBits bits(1);
  std::vector<Tracker::Branch> start;
  std::vector<Tracker::Branch> branches;
  Tracker::PackedState packed = first;
  for (int dealt = 0; start.size() < moments; ++dealt) {
    if (dealt % apart == 0) start.push_back({packed, 1.0 / moments});
    branches.clear();
    tracker.follow_any(packed, bits, branches);
    double drawn = fraction(bits);
    for (const Tracker::Branch& branch : branches) {
      packed = branch.packed;
      drawn -= branch.chance;
      if (drawn < 0) break;
    }
  }
  return start;
}

}  // namespace drought::trackers
