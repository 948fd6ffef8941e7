// The last cards of a shuffled bag are distributed as its first are. So a bag that is joined with m
// cards to go can be treated as a full one that is refilled after m cards. That leaves a 63-bag
// with 63 states to start from, in place of ten million.
#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {
namespace {

class BagTracker final : public Tracker {
 public:
  BagTracker(std::span<const std::uint16_t> copies, int blanks, int round) {
    for (int card = 0; card <= blank; ++card) {
      const std::uint64_t count = card == blank ? blanks : copies[card];
      (card < 4 ? full_.low : full_.high) += count * one(card);
      full_.cards += count;
    }
    full_.to_go = round;
    bag_.size = round;
    for (int piece = 0; piece < pieces; ++piece) {
      bag_.shares[piece] = (copies[piece] + blanks / double{pieces}) / full_.cards;
      bag_.most[piece] = copies[piece] + blanks;
    }
  }

  std::optional<Bag> bag() const override { return bag_; }

  std::vector<Branch> mid_game() const override {
    std::vector<Branch> branches;
    for (State state = full_; state.to_go > 0; --state.to_go)
      branches.push_back({PackedState::of(state), 1.0 / full_.to_go});
    return branches;
  }

  std::optional<PackedState> initial() const override { return PackedState::of(full_); }

  void follow(const PackedState& from, Symbol piece, RandomBits& /*bits*/,
              std::vector<Branch>& branches) const override {
    const auto state = from.as<State>();
    const auto draw = [&](int card, double share) {
      const std::uint64_t left = (card < 4 ? state.low : state.high) >> card % 4 * 16 & 0xFFFF;
      if (left == 0) return;
      const State next{state.low - (card < 4 ? one(card) : 0),
                       state.high - (card < 4 ? 0 : one(card)), state.cards - 1, state.to_go - 1};
      add(branches, next.to_go == 0 ? PackedState::of(full_) : PackedState::of(next),
          share * static_cast<int>(left) / state.cards, piece);
    };
    draw(piece, 1);
    draw(blank, 1.0 / pieces);
  }

 private:
  static constexpr int blank = pieces;
  struct State {
    /// These count the cards left of each piece and then of the blanks, in 16 bits each.
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::uint32_t cards = 0;
    std::uint32_t to_go = 0;
  };

  static constexpr std::uint64_t one(int card) { return std::uint64_t{1} << card % 4 * 16; }

  State full_;
  Bag bag_;
};

}  // namespace

TrackerPtr of_bag(std::span<const std::uint16_t> copies, int blanks, int round) {
  return std::make_shared<BagTracker>(copies, blanks, round);
}

}  // namespace drought::trackers
