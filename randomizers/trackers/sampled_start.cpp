#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {

std::vector<Tracker::Lead> sampled_start(const Tracker& tracker, Tracker::PackedState first) {
  constexpr std::size_t moments = 1024;
  constexpr int apart = 11;
  RandomBits bits(1);
  std::vector<Tracker::Lead> start;
  std::vector<Tracker::Lead> branches;
  Tracker::PackedState packed = first;
  for (int dealt = 0; start.size() < moments; ++dealt) {
    if (dealt % apart == 0) start.push_back({packed, 1.0 / moments});
    branches.clear();
    tracker.follow_any(packed, bits, branches);
    double drawn = fraction(bits);
    for (const Tracker::Lead& branch : branches) {
      packed = branch.packed;
      drawn -= branch.chance;
      if (drawn < 0) break;
    }
  }
  return start;
}

}  // namespace drought::trackers
