#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/rules/rule_sets.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// What ends a game, other than topping out. A zero sets no limit.
struct Goal {
  int lines = 0;
  int seconds = 0;
  /// This many rows of garbage are to be cleared.
  int rows = 0;

  /// Returns the lines or the rows that are to be cleared.
  int count() const { return lines + rows; }
  /// Returns how many of those a game has cleared. Without a goal, that is its lines.
  std::int64_t progress(const Playfield& field) const {
    return rows != 0 ? field.dug : field.lines;
  }
};

/// How two results of one mode are compared.
enum class Ranking {
  by_score,
  /// The quicker of two games that reached the goal is the better. Other games go by their
  /// progress.
  by_time,
};

/// Where a mode's garbage comes from.
enum class GarbageRule {
  none,
  dig,
  /// The bot has a well of its own, and the goal is to make it top out.
  versus,
};

/// Modes that differ only in their goal or their opponent are a family, which the menu shows as
/// one.
struct Mode {
  /// This names the mode in files. The part before any hyphen is its family's name.
  std::string_view name;
  /// This is the family's title.
  Message title;
  Message description;
  Goal (*goal)(const RuleSet&) = [](const RuleSet&) { return Goal{}; };
  Ranking ranking = Ranking::by_score;
  bool levels_rise = false;
  /// If this is set, topping out empties the well and play goes on.
  bool forgives_top_outs = false;
  GarbageRule garbage = GarbageRule::none;
  /// This tells the mode from the rest of its family. It is the goal, or the opponent's level.
  int variant = 0;
  /// This is the first replay format that has the mode.
  int replay_format = 1;

  constexpr std::string_view family() const { return name.substr(0, name.find('-')); }
  constexpr bool digs() const { return garbage == GarbageRule::dig; }
  constexpr bool is_versus() const { return garbage == GarbageRule::versus; }
  constexpr bool has_garbage() const { return garbage != GarbageRule::none; }
};

template <int Lines>
constexpr Mode sprint_of(std::string_view name, int replay_format) {
  return {.name = name,
          .title = marked_in("game mode", "Sprint"),
          .description = marked("Clear the lines as fast as you can"),
          .goal = [](const RuleSet&) { return Goal{.lines = Lines}; },
          .ranking = Ranking::by_time,
          .variant = Lines,
          .replay_format = replay_format};
}

template <int Rows>
constexpr Mode dig_of(std::string_view name) {
  return {.name = name,
          .title = marked_in("game mode", "Dig"),
          .description = marked("Clear the grey rows as fast as you can"),
          .goal = [](const RuleSet&) { return Goal{.rows = Rows}; },
          .ranking = Ranking::by_time,
          .garbage = GarbageRule::dig,
          .variant = Rows,
          .replay_format = 7};
}

constexpr Mode versus_at(int level, std::string_view name) {
  return {.name = name,
          .title = marked_in("game mode", "Versus"),
          .description = marked("Your clears send garbage to the bot, and its clears to you"),
          .ranking = Ranking::by_time,
          .garbage = GarbageRule::versus,
          .variant = level,
          .replay_format = 7};
}

/// Challenge codes name a mode by its place in this list, so a new one goes at the end. The first
/// of a family is its default.
inline constexpr auto modes = std::to_array<Mode>({
    {.name = "marathon",
     .title = marked_in("game mode", "Marathon"),
     .description = marked("Faster every ten lines, for the highest score"),
     .goal = [](const RuleSet& rules) { return Goal{.lines = rules.marathon_lines}; },
     .levels_rise = true},
    sprint_of<40>("sprint", 1),
    {.name = "ultra",
     .title = marked_in("game mode", "Ultra"),
     .description = marked("Score as much as you can in two minutes"),
     .goal = [](const RuleSet&) { return Goal{.seconds = 120}; }},
    {.name = "zen",
     .title = marked_in("game mode", "Zen"),
     .description = marked("No clock and no end: a full well just empties"),
     .forgives_top_outs = true},
    sprint_of<20>("sprint-20", 7),
    sprint_of<100>("sprint-100", 7),
    dig_of<10>("dig-10"),
    dig_of<18>("dig-18"),
    dig_of<40>("dig-40"),
    dig_of<100>("dig-100"),
    versus_at(1, "versus-1"),
    versus_at(2, "versus-2"),
    versus_at(3, "versus-3"),
    versus_at(4, "versus-4"),
    versus_at(5, "versus-5"),
});

/// Returns the default of each family.
std::vector<const Mode*> mode_families();
/// Returns the modes of this one's family, in the order of their variants.
std::vector<const Mode*> variants_of(const Mode& mode);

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
