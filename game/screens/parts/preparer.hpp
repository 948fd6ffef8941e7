#pragma once

#include "game/profile/profile.hpp"

namespace drought {

/// A randomizer that has been chosen, for as long as its tables take to build.
class Preparer {
 public:
  explicit Preparer(Profile& profile) : profile_(profile) {}

  /// Returns whether it can deal now. If not, it is awaited, or else the player is told why not.
  bool take(const Randomizer& randomizer);
  /// The awaited one, once, as soon as it can deal.
  std::optional<Randomizer> arrival();
  const std::optional<Randomizer>& awaited() const { return awaited_; }
  void forget() { awaited_.reset(); }

 private:
  Profile& profile_;
  std::optional<Randomizer> awaited_;
  Background<bool> building_;
};

}  // namespace drought
