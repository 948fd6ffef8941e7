#pragma once

#include <string>

#include "game/match/setup.hpp"

// Results in the terms of their mode: a race by its time, or its lines until it is finished, and
// the others by their score.
namespace drought {

/// "1:05.32", "23 of 40 lines" or "12,340 points"
std::string result_text(const RuleSet& rules, const Mode& mode, const Result& result);

struct Margin {
  /// Above 0 if the first result is the better, and 0 for a tie.
  int sign = 0;
  /// "1.25 s", "3 lines" or "1,200 points"
  std::string text;
};
Margin margin_of(const Setup& setup, const Result& first, const Result& second);

/// "Modern marathon"
std::string game_title(const RuleSet& rules, const Mode& mode);

}  // namespace drought
