#pragma once

#include <functional>
#include <string>

#include "game/screens/screens.hpp"
#include "game/work/jobs.hpp"

// Each of these functions pushes one screen, which is otherwise private to its own file. Some do so
// only after a modal task has read what the screen shows.

namespace drought {

class GameScreen;

void open_tour_offer(Screens& screens);
void open_tour(Screens& screens);
/// The tour's games may be played by the player, or left to the bot.
enum class TourGames { played, watched };
void open_tour_games(Screens& screens, TourGames games);
void open_game_choice(Screens& screens);
void open_learning(Screens& screens);
void open_blind_test(Screens& screens);
/// `first` is the id of the item that the cursor begins on.
void open_side_by_side(Screens& screens, const char* first);
void open_library(Screens& screens);
void open_history(Screens& screens);
/// Makes a backup of everything, and gives it to the player as a file.
void save_backup(Screens& screens);
/// Merges a backup into the player's files, and then shows what it has added.
void merge_backup(Screens& screens, Backup backup);
void open_settings(Screens& screens);
/// Returns the item that changes the language, or opens a list of the languages.
MenuItem language_item(Screens& screens);
void open_key_bindings(Screens& screens, Device device);
void open_challenge(Screens& screens, Setup challenge);
/// Returns the terms on which the player would take up a challenge.
MatchTerms challenge_terms(Screens& screens, Setup challenge);
/// Shows a recording's verdict, or asks how the recording is laid out.
void open_recording(Screens& screens, Recorded file);
/// Offers a game from the well that a file holds.
void open_well(Screens& screens, Recorded file);
void open_pause_menu(Screens& screens, GameScreen& game);
void open_results(Screens& screens, GameScreen& game);
void open_side_by_side_results(Screens& screens, GameScreen& game);
/// Says what could not be saved, and asks whether to quit all the same.
void open_unsaved(Screens& screens);

struct TextQuestion {
  std::string title;
  std::string text;
  std::function<void(const std::string&)> accept;
  /// A code's screen stays open after an answer, in case that has to be corrected. What is pasted
  /// into it may be a recording, with many lines.
  bool is_code = false;
};

/// Asks for a line of text, which may be typed, pasted or picked letter by letter.
void ask_for_text(Screens& screens, TextQuestion question);

}  // namespace drought
