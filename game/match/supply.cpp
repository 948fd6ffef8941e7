#include "game/match/supply.hpp"

#include <cassert>
#include <utility>

#include "game/match/cost_limits.hpp"
#include "randomizers/core/kind.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Remembers what its dealer has given, since a dealer cannot go back.
class SeededSupply final : public Supply {
 public:
  SeededSupply(const Randomizer& randomizer, Seed seed, std::size_t segment)
      : randomizer_(randomizer), dealer_(randomizer.dealer(seed)), segment_(segment) {}

  std::optional<Symbol> piece(std::size_t index) override {
    assert(index <= pieces_.size());
    if (index == pieces_.size())
      pieces_.push_back(randomizer_.scripted() ? next_from_script() : dealer_->next());
    return pieces_[index];
  }

 private:
  Symbol next_from_script() {
    if (failure_) std::rethrow_exception(failure_);
    try {
      if (script_steps_ > cost_limits::most_script_steps(segment_, pieces_.size()))
        throw ScriptFailure(randomizer_.name() + ": " +
                            tr("the script is too slow for so long a game"));
      const ProgressListener listener([&](const Progress& now) { script_steps_ += now.steps; });
      return dealer_->next();
    } catch (const ScriptFailure&) {
      failure_ = std::current_exception();
      throw;
    }
  }

  Randomizer randomizer_;
  std::unique_ptr<Dealer> dealer_;
  std::size_t segment_;
  Log<Symbol> pieces_;
  double script_steps_ = 0;
  std::exception_ptr failure_;
};

class RecordedSupply final : public Supply {
 public:
  explicit RecordedSupply(Log<Symbol> pieces) : pieces_(std::move(pieces)) {}

  std::optional<Symbol> piece(std::size_t index) override {
    return index < pieces_.size() ? std::optional(pieces_[index]) : std::nullopt;
  }

 private:
  Log<Symbol> pieces_;
};

}  // namespace

std::shared_ptr<Supply> seeded_supply(const Randomizer& randomizer, Seed seed,
                                      std::size_t segment) {
  return std::make_shared<SeededSupply>(randomizer, seed, segment);
}

std::shared_ptr<Supply> recorded_supply(Log<Symbol> pieces) {
  return std::make_shared<RecordedSupply>(std::move(pieces));
}

}  // namespace drought
