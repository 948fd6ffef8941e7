#pragma once

#include "game/platform/background.hpp"
#include "game/match/snapshot.hpp"
#include "game/work/luck.hpp"

namespace drought {

/// A game's I droughts, and what they say of the player's luck.
struct Debrief {
  /// For a Task.
  explicit Debrief(const Snapshot& game);

  std::uint64_t pieces = 0;
  /// As longest_i_droughts() gives them.
  std::vector<Wait> droughts;
  /// The index of the first of the longest.
  std::size_t worst = 0;
  /// Where a switch took effect, for up to 100.
  std::vector<std::uint64_t> switches;
  std::string verdict;
};

/// "Unlucky. Your worst I drought was 27. Under NES, 1 game in 40 of this length has one as long."
std::string luck_text(const std::string& whose, std::uint64_t drought, const std::string& under,
                      const Luck& luck);

}  // namespace drought
