#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/match/switch_plan.hpp"
#include "game/rules/rule_sets.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/io/seed_style.hpp"

namespace drought {

struct Mode {
  std::string_view name;
  std::string_view title;
  std::string_view description;
  /// The game is won at this many lines, and the best result is the quickest.
  int race_lines = 0;
  int seconds = 0;
  /// Levels rise, and the rule set says when it is over.
  bool marathon = false;
  bool forgiving = false;
};

inline constexpr std::array<Mode, 4> modes{{
    {"marathon", "Marathon", "Faster every ten lines, for the highest score", 0, 0, true},
    {"sprint", "Sprint", "Clear 40 lines as fast as you can", 40},
    {"ultra", "Ultra", "Score as much as you can in two minutes", 0, 120},
    {"zen", "Zen", "No clock and no end: a full well just empties", 0, 0, false, true},
}};

/// The names of some modes, rule sets or controls.
template <class Range>
std::vector<std::string> names_of(const Range& all) {
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const auto& one : all) names.emplace_back(one.name);
  return names;
}

/// The mode or rule set of that name, or null.
template <class Range>
const auto* find_named(const Range& all, std::string_view name) {
  const auto found = std::ranges::find_if(all, [&](const auto& one) { return one.name == name; });
  return found == all.end() ? nullptr : &*found;
}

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

/// Everything that decides a game, apart from what the player does.
struct Setup {
  Randomizer randomizer;
  Seed seed = 0;
  const RuleSet* rules = rule_sets().data();
  const Mode* mode = modes.data();
  int level = 1;
  int previews = 3;
  Handling handling;
  /// A recorded game's pieces, to be dealt in place of the randomizer's.
  Log<Symbol> sequence;
  bool bot = false;
  /// The player could have known the pieces, or has taken some back.
  bool practice = false;
  /// The result to beat, if the game is a challenge.
  std::optional<Result> rival;
  Plan plan;

  Result::Player player() const {
    if (bot) return Result::Player::bot;
    return practice ? Result::Player::practising : Result::Player::person;
  }
  std::string seed_text() const { return SeedStyle(randomizer).text(seed); }
  /// Whether it goes into the player's records.
  bool counts() const { return !bot && !practice && !rival && sequence.empty(); }
  /// The lines that end the game, or 0.
  int goal_lines() const { return mode->marathon ? rules->marathon_lines : mode->race_lines; }
  /// The tick that ends the game, or 0.
  std::int64_t last_tick() const { return std::int64_t{mode->seconds} * rules->tick_rate / 10'000; }
};

}  // namespace drought
