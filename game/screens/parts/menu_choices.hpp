#pragma once

#include <optional>

#include "game/match/match.hpp"
#include "game/profile/settings.hpp"
#include "game/recordings/reader.hpp"

namespace drought {

/// Whatever can be switched has a slot: 0 for the left well's pieces, 1 for the right's, and this
/// for the holes in garbage.
inline constexpr std::size_t holes_slot = 2;
inline constexpr std::size_t slot_count = 3;

enum class Players { person, bot, two_bots, person_and_bot };

/// What the player has chosen for the next game, by flags or in the menus. Starting a game copies
/// these choices, and nothing that happens in the game changes them.
struct MenuChoices {
  Randomizer randomizer;
  const RuleSet* rules = rule_sets().data();
  const Mode* mode = modes.data();
  int level = 1;
  /// If there is a seed, every game uses it, and so is practice.
  std::optional<Seed> seed;
  /// If this is given, it overrules the setting.
  std::optional<int> previews;
  /// If there are any, these recorded pieces are dealt in place of the randomizer's.
  Log<Symbol> sequence;
  Well well;
  /// This deals in the right-hand well, which in versus is the bot's. right_randomizer() says what
  /// does if it is empty.
  std::optional<Randomizer> right;
  bot::Options bot;
  int bot_speed = TickClock::normal;
  /// These apply to any recording that is opened, dropped ones included.
  recordings::Options reading;
  /// If this is empty, each mode has its usual holes.
  std::optional<Randomizer> holes;
  int messiness = 0;

  Randomizer right_randomizer() const;
  Randomizer holes_randomizer() const { return holes ? *holes : usual_holes(*mode); }
  int previews_under(const RuleSet& under, const Settings& settings) const;
  /// Returns the chosen seed, or else a new one.
  Seed next_seed(const Randomizer& dealing) const {
    return seed ? *seed : SeedStyle(dealing).fresh();
  }
  /// Returns the terms of a person's game, without its seed.
  Setup setup(const Settings& settings) const;
  MatchTerms terms(const Settings& settings, Players players = Players::person) const;
};

}  // namespace drought
