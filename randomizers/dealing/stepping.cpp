#include "randomizers/dealing/tables.hpp"

namespace drought {
namespace {

class SteppingDealer final : public Dealer {
 public:
  SteppingDealer(Recipe recipe, Seed seed)
      : recipe_(std::move(recipe)), seed_(seed), chance_(seed) {}

 private:
  std::span<const Symbol> next_batch() override {
    if (opened_) {
      // A script must not fail, or take its time, over pieces that nobody has asked for.
      const auto batch =
          std::span(batch_).first(recipe_.kind->traits().scripted ? 1 : batch_.size());
      recipe_.kind->steps(state_, chance_, batch);
      return batch;
    }
    batch_[0] = recipe_.open(state_, seed_, chance_);
    opened_ = true;
    return {batch_.data(), 1};
  }

  Recipe recipe_;
  Seed seed_;
  RandomChance chance_;
  AnyKind::State state_;
  bool opened_ = false;
  std::array<Symbol, 512> batch_{};
};

}  // namespace

std::unique_ptr<Dealer> stepping_dealer(const Recipe& recipe, Seed seed) {
  return std::make_unique<SteppingDealer>(recipe, seed);
}

}  // namespace drought
