#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "game/match/switch_plan.hpp"
#include "game/rules/modes.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/io/seed_style.hpp"

namespace drought {

/// How a game came out.
struct Result {
  enum class Player : std::uint8_t { person, practising, bot };

  std::int64_t score = 0;
  std::int64_t lines = 0;
  std::int64_t ticks = 0;
  Ending ending = Ending::none;
  Player player = Player::person;

  bool operator==(const Result&) const = default;
};

/// The terms of one game: everything that decides it, apart from what the player does. A new field
/// also needs a line in for_each_field(), in game/replay/setup_fields.hpp.
struct Setup {
  Randomizer randomizer;
  Seed seed = 0;
  const RuleSet* rules = rule_sets().data();
  const Mode* mode = modes.data();
  int level = 1;
  int previews = 3;
  Handling handling;
  /// If there are any, these recorded pieces are dealt in place of the randomizer's.
  Log<Symbol> sequence;
  bool bot = false;
  /// A game is practice if the player could have known its pieces, chose its well, or has undone.
  bool practice = false;
  /// If the game is a challenge, this is the result to beat.
  std::optional<Result> rival;
  SwitchPlan plan;
  /// If it is not empty, the game begins with this stack in place of the mode's.
  Well well;
  /// The player has asked for an earlier game's pieces again, so a restart keeps them too.
  bool same_pieces = false;

  Result::Player player() const {
    if (bot) return Result::Player::bot;
    return practice ? Result::Player::practising : Result::Player::person;
  }
  std::string seed_text() const { return SeedStyle(randomizer).text(seed); }
  /// Returns true if the game goes into the player's records.
  bool counts() const { return !bot && !practice && !rival && sequence.empty() && well.empty(); }
  Goal goal() const { return mode->goal(*rules); }
  bool ranked_by_time() const { return mode->ranking == Ranking::by_time; }
  /// Returns the tick that ends the game, or 0 if it has no time limit.
  std::int64_t last_tick() const {
    return std::int64_t{goal().seconds} * rules->tick_rate / 10'000;
  }
};

}  // namespace drought
