#pragma once

#include "game/platform/background.hpp"
#include "game/play/snapshot.hpp"
#include "game/work/luck.hpp"

namespace drought {

/// A game's I droughts, and what they say of the player's luck.
struct Debrief {
  struct Wait {
    /// The position of its first piece, from 0.
    std::uint64_t start = 0;
    std::uint64_t length = 0;
  };

  /// For a Task.
  explicit Debrief(const Snapshot& game);

  std::uint64_t pieces = 0;
  /// In the order they came: the three longest, and up to 40 that reached 13.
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
