#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/rules/rule_sets.hpp"

namespace drought {

/// What ends a game, other than topping out. A zero sets no limit.
struct Goal {
  int lines = 0;
  int seconds = 0;
};

/// How two results of one mode are compared.
enum class Ranking {
  by_score,
  /// The quicker of two games that reached the goal is the better. Other games go by their lines.
  by_time,
};

struct Mode {
  /// This names the mode in files and on the command line.
  std::string_view name;
  std::string_view title;
  std::string_view description;
  Goal (*goal)(const RuleSet&) = [](const RuleSet&) { return Goal{}; };
  Ranking ranking = Ranking::by_score;
  bool levels_rise = false;
  /// If this is set, topping out empties the well and play goes on.
  bool forgives_top_outs = false;
  /// Returns the stack that a game with this seed begins with, unless the player gives another.
  Well (*starting_well)(std::uint64_t seed) = [](std::uint64_t) { return Well{}; };
  /// This is the first replay format that has the mode.
  int replay_format = 1;
};

/// Challenge codes name a mode by its place in this list, so a new one goes at the end.
inline constexpr auto modes = std::to_array<Mode>({
    {.name = "marathon",
     .title = "Marathon",
     .description = "Faster every ten lines, for the highest score",
     .goal = [](const RuleSet& rules) { return Goal{.lines = rules.marathon_lines}; },
     .levels_rise = true},
    {.name = "sprint",
     .title = "Sprint",
     .description = "Clear 40 lines as fast as you can",
     .goal = [](const RuleSet&) { return Goal{.lines = 40}; },
     .ranking = Ranking::by_time},
    {.name = "ultra",
     .title = "Ultra",
     .description = "Score as much as you can in two minutes",
     .goal = [](const RuleSet&) { return Goal{.seconds = 120}; }},
    {.name = "zen",
     .title = "Zen",
     .description = "No clock and no end: a full well just empties",
     .forgives_top_outs = true},
});

/// Returns the names of some modes, rule sets or controls.
template <class Range>
std::vector<std::string> names_of(const Range& all) {
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const auto& one : all) names.emplace_back(one.name);
  return names;
}

/// Returns the mode or rule set that has this name, or null if there is none.
template <class Range>
constexpr const auto* find_named(const Range& all, std::string_view name) {
  const auto found = std::ranges::find_if(all, [&](const auto& one) { return one.name == name; });
  return found == all.end() ? nullptr : &*found;
}

inline constexpr const Mode* zen_mode = find_named(modes, "zen");

}  // namespace drought
