// Once every piece has come, all the waits are known. Only those at the start have to be sampled.
#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {
namespace {

class WaitTracker final : public Tracker {
 public:
  explicit WaitTracker(const std::function<Weight(Weight)>& weight) {
    for (Weight wait = 0; wait <= longest; ++wait)
      weights_[wait] = static_cast<double>(weight(wait));
  }

  Sampled sampled() const override { return Sampled::start; }

  std::vector<Lead> start() const override {
    return sampled_start(*this, Point::of(Waits{1, 1, 1, 1, 1, 1, 1}));
  }

  void follow(const Point& from, Symbol piece, RandomBits& /*bits*/,
              std::vector<Lead>& leads) const override {
    auto waits = from.as<Waits>();
    const double own = weights_[waits[piece]];
    if (own == 0) return;
    double total = 0;
    for (std::uint8_t& wait : waits) {
      total += weights_[wait];
      wait += wait < longest ? 1 : 0;
    }
    waits[piece] = 0;
    leads.push_back({Point::of(waits), own / total, piece});
  }

 private:
  using Waits = std::array<std::uint8_t, pieces>;
  /// Any longer wait is taken for this one, which no real game comes near.
  static constexpr std::uint8_t longest = 255;

  std::array<double, longest + 1> weights_{};
};

}  // namespace

TrackerPtr of_waits(const std::function<Weight(Weight)>& weight) {
  return std::make_shared<WaitTracker>(weight);
}

}  // namespace drought::trackers
