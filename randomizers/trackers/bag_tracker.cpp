// The last cards of a shuffled bag are as likely as its first. So a watcher who comes in with m
// cards to go may take the bag for a full one that will be refilled after m: a 63-bag has ten
// million states, but only 63 of these.
#include <algorithm>
#include <numeric>

#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {
namespace {

class BagTracker final : public Tracker {
 public:
  BagTracker(std::span<const std::uint16_t> copies, int blanks, int round) {
    std::ranges::copy(copies.first(pieces), full_.left.begin());
    full_.left[blank] = blanks;
    full_.cards = std::accumulate(full_.left.begin(), full_.left.end(), 0);
    full_.to_go = round;
  }

  std::vector<Lead> start() const override {
    std::vector<Lead> leads;
    for (State state = full_; state.to_go > 0; --state.to_go)
      leads.push_back({Point::of(state), 1.0 / full_.to_go});
    return leads;
  }

  void follow(const Point& from, Symbol piece, RandomBits& /*bits*/,
              std::vector<Lead>& leads) const override {
    for (const int card : {int{piece}, blank}) {
      auto state = from.as<State>();
      if (state.left[card] == 0) continue;
      const double chance = state.left[card]-- / (card == blank ? 1.0 * pieces : 1) / state.cards--;
      leads.push_back({Point::of(--state.to_go == 0 ? full_ : state), chance, piece});
    }
  }

 private:
  static constexpr int blank = pieces;
  struct State {
    std::array<std::uint16_t, pieces + 1> left{};
    std::uint16_t cards = 0;
    std::uint16_t to_go = 0;
  };

  State full_;
};

}  // namespace

TrackerPtr of_bag(std::span<const std::uint16_t> copies, int blanks, int round) {
  return std::make_shared<BagTracker>(copies, blanks, round);
}

}  // namespace drought::trackers
