#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {

std::vector<Tracker::Lead> sampled_start(const Tracker& tracker, Tracker::Point first) {
  constexpr std::size_t moments = 1024;
  constexpr int apart = 11;
  RandomBits bits(1);
  std::vector<Tracker::Lead> start;
  std::vector<Tracker::Lead> leads;
  Tracker::Point point = first;
  for (int dealt = 0; start.size() < moments; ++dealt) {
    if (dealt % apart == 0) start.push_back({point, 1.0 / moments});
    leads.clear();
    tracker.follow_any(point, bits, leads);
    double drawn = fraction(bits);
    for (const Tracker::Lead& lead : leads) {
      point = lead.point;
      drawn -= lead.chance;
      if (drawn < 0) break;
    }
  }
  return start;
}

}  // namespace drought::trackers
