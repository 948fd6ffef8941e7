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

/// Returns the short title of the randomizer that has dealt a game, or "Several".
std::string dealer_title(const Game& game);
/// Returns text such as "Marathon", "Dig 18" or "Versus Expert".
std::string mode_title(const Mode& mode);
/// Returns the name of the bot's level in a mode of versus.
std::string opponent_title(const Mode& mode);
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

/// Writes a day that is stored as "2031-04-09" in the way of the language.
std::string day_text(const std::string& stored);

}  // namespace drought
