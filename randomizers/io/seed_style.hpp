#pragma once

#include <span>
#include <string>
#include <string_view>

#include "randomizers/core/randomizer.hpp"

namespace drought {

/// How a job's seeds are read and written. They are decimal, unless the job has one randomizer
/// alone, and that one's game shows its seeds as six hex digits.
class SeedStyle {
 public:
  SeedStyle() = default;
  explicit SeedStyle(const Randomizer& alone);
  explicit SeedStyle(std::span<const Randomizer> all)
      : SeedStyle(all.size() == 1 ? SeedStyle(all[0]) : SeedStyle()) {}

  /// Throws BadInput if the text is no seed, or could be meant as either of two.
  Seed parse(std::string_view text) const;
  /// Returns a new seed that is short enough to read aloud.
  Seed fresh() const;
  std::string text(Seed seed) const;

 private:
  bool hex_ = false;
};

}  // namespace drought
