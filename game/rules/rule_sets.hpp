#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "game/rules/reach.hpp"
#include "game/rules/rules.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// A figure that a rule set's players want beside the well.
enum class Statistic { tetris_rate, burn, last_drought, droughts };

/// Everything that the rest of the game needs to know about a rule set.
struct RuleSet {
  std::string_view name;
  /// The revision rises with any change that could make the same moves play out differently.
  int revision;
  Message title;
  Message description;
  /// This is the number of ticks in 10,000 seconds.
  int tick_rate;
  int first_level;
  int last_level;
  int max_previews;
  /// This is 0 if a marathon goes on until the player tops out.
  int marathon_lines;
  std::string_view default_randomizer;
  bool has_ghost;
  /// If this is set, a key does nothing until the next tick.
  bool polls_keys;
  /// If this is set, each starting level has records of its own.
  bool records_by_level = false;
  std::span<const Action> actions;
  std::span<const Statistic> statistics;
  std::unique_ptr<Rules> (*make)(const RuleOptions&, PieceSource&);
  Rotation (*rotation)(Piece);
  /// Returns the fewest presses that reach a place. This is null if finesse is not judged.
  int (*fewest_presses)(const Cells&) = nullptr;

  double seconds(std::int64_t ticks) const {
    return static_cast<double>(ticks) * 10'000 / tick_rate;
  }
  bool uses(Action action) const;
};

/// Returns the rule sets that new games are played under: modern, then classic.
std::span<const RuleSet> rule_sets();
/// Returns the rule set that a replay names, or null if this version has no such revision.
const RuleSet* find_rule_set(std::string_view name, std::int64_t revision);

}  // namespace drought
