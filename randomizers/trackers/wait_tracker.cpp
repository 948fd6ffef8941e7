// This tracks the `wait` kind. The waits are sampled at first, and known once every piece has come.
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

  std::vector<Branch> mid_game() const override {
    return sampled_start(*this, PackedState::of(ones));
  }
  std::optional<PackedState> initial() const override { return PackedState::of(ones); }

  void follow(const PackedState& from, Symbol piece, RandomBits& /*bits*/,
              std::vector<Branch>& branches) const override {
    const auto waits = from.as<std::uint64_t>();
    const auto weight_of = [&](int one) { return weights_[waits >> 8 * one & 0xFF]; };
    if (weight_of(piece) == 0) return;
    double total = 0;
#pragma GCC unroll 7
    for (int one = 0; one < pieces; ++one) total += weight_of(one);
    const std::uint64_t older = waits + (ones & ~(waits >> 7));
    add(branches, PackedState::of(older & ~(std::uint64_t{0xFF} << 8 * piece)),
        weight_of(piece) / total, piece);
  }

 private:
  /// A state has a byte for each piece's wait.
  static constexpr std::uint64_t ones = 0x01010101010101;
  /// A wait stops growing when it sets its byte's top bit, which no real game comes near.
  static constexpr Weight longest = 128;

  std::array<double, longest + 1> weights_{};
};

}  // namespace

TrackerPtr of_waits(const std::function<Weight(Weight)>& weight) {
  return std::make_shared<WaitTracker>(weight);
}

}  // namespace drought::trackers
