#pragma once

#include <filesystem>
#include <string>

#include "game/match/game.hpp"
#include "game/work/jobs.hpp"

// Results in words, by the ranking of their mode.

namespace drought {

/// Returns text such as "1:05.32", "23 of 40 lines" or "12,340 points".
std::string result_text(const RuleSet& rules, const Mode& mode, const Result& result);
std::string result_text(const Summary& summary);

struct Margin {
  /// This is 1 if the first result is the better, -1 if the second is, and 0 for a tie.
  int sign = 0;
  /// This is text such as "1.25 s", "3 lines" or "1,200 points". It is empty if one
  /// won a game of versus, and the other did not.
  std::string text;
};

Margin margin_of(const Setup& setup, const Result& first, const Result& second);

/// Returns text such as "7-bag leads by 1,200 points". A side "wins" once the outcome is settled.
std::string lead_text(const Game& left, const Game& right);

/// Returns the short title of the randomizer that has dealt a game, or "Several".
std::string dealer_title(const Game& game);
/// Returns text such as "Marathon", "Dig 18" or "Versus Expert".
std::string mode_title(const Mode& mode);
/// Returns the name of the bot's level in a mode of versus.
const char* opponent_title(const Mode& mode);
/// Returns text such as "Modern marathon".
std::string game_title(const RuleSet& rules, const Mode& mode);
/// Returns text such as "2 pieces a second".
std::string pace_text(double pace);

/// Returns when a stored game was played, going by its file's name, or else that name itself.
std::string date_text(const std::filesystem::path& file);
/// Returns a stored game's mode and randomizer, in a few words for a list.
std::string summary_label(const Summary& summary);
/// Returns a fuller line about a stored game.
std::string summary_text(const Summary& summary, const std::filesystem::path& file);

}  // namespace drought
