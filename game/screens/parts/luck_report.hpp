#pragma once

#include <cstdint>
#include <optional>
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

  /// Returns the verdict in the language that is now in use.
  std::string verdict() const;

 private:
  enum class Finding : std::uint8_t {
    no_wait,
    recorded,
    watched,
    short_game,
    no_lines,
    short_droughts,
    script_fails,
    weighed
  };

  Finding finding_ = Finding::no_wait;
  bool bot_ = false;
  /// This is the untranslated title of the randomizer. It is empty if the game had several.
  std::optional<std::string> title_;
  Luck luck_;
};

/// Returns text such as "Unlucky. Your worst I drought was 27. Under NES, 1 game in 40 of this
/// length has one as long." `under` is the randomizer's title, or is empty if the game had several.
std::string luck_text(bool bot, std::uint64_t drought, const std::optional<std::string>& under,
                      const Luck& luck);

}  // namespace drought
