#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/match/snapshot.hpp"
#include "game/work/luck.hpp"

namespace drought {

/// A game's I droughts, and what they say of the player's luck.
struct LuckReport {
  /// This is slow, and must be called in a platform::Task.
  explicit LuckReport(const Snapshot& game);

  std::uint64_t pieces = 0;
  /// These are the droughts that longest_i_droughts() picks.
  std::vector<Wait> droughts;
  /// This is the index of the longest drought, or of the first of several that are as long.
  std::size_t worst = 0;
  /// These are the positions at which the first 100 switches took effect.
  std::vector<std::uint64_t> switches;
  std::string verdict;
};

/// Returns text such as "Unlucky. Your worst I drought was 27. Under NES, 1 game in 40 of this
/// length has one as long."
std::string luck_text(bool bot, std::uint64_t drought, const std::string& under, const Luck& luck);

}  // namespace drought
