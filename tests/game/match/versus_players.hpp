#pragma once

#include "game/bot/pilot.hpp"
#include "game/match/game.hpp"
#include "randomizers/catalogue/catalogue.hpp"

namespace drought::test {

inline Setup setup_of(std::string_view mode, Seed seed, const std::string& randomizer = "bag7") {
  return {.randomizer = find_randomizer(randomizer), .seed = seed, .mode = find_named(modes, mode)};
}

/// Plays versus for at most ten minutes. A side that has no options just lets its pieces fall.
inline void fight(Game& game, const std::optional<bot::Options>& left,
                  const std::optional<bot::Options>& right, double seconds = 600) {
  bot::Pilot first(left.value_or(bot::Options()));
  bot::Pilot second(right.value_or(bot::Options()));
  for (; !game.over() && game.seconds() < seconds; game.tick()) {
    if (left) first.play(game, false);
    if (right) second.play(*game.opponent(), false);
  }
}

}  // namespace drought::test
