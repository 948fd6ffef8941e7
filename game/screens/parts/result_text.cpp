#include "game/screens/parts/result_text.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "game/match/game.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {

std::string result_text(const RuleSet& rules, const Mode& mode, const Result& result) {
  if (mode.race_lines == 0) return counted(result.score, "point");
  if (result.ending == Ending::goal) return clock_text(rules.seconds(result.ticks));
  return fmt::format("{} of {} lines", grouped(result.lines), mode.race_lines);
}

Margin margin_of(const Setup& setup, const Result& first, const Result& second) {
  const auto by = [](std::int64_t lead, const std::string& text) {
    return Margin{static_cast<int>(std::clamp<std::int64_t>(lead, -1, 1)), text};
  };
  const std::int64_t goal = setup.mode->race_lines;
  if (goal == 0)
    return by(first.score - second.score, counted(std::abs(first.score - second.score), "point"));
  if (first.ending == Ending::goal && second.ending == Ending::goal) {
    const std::int64_t ticks = second.ticks - first.ticks;
    return by(ticks, fmt::format("{:.2f} s", setup.rules->seconds(std::abs(ticks))));
  }
  const std::int64_t lines = std::min(first.lines, goal) - std::min(second.lines, goal);
  return by(lines, counted(std::abs(lines), "line"));
}

std::string game_title(const RuleSet& rules, const Mode& mode) {
  return fmt::format("{} {}", rules.title, mode.name);
}

}  // namespace drought
