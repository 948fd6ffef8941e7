#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/match/game.hpp"
#include "game/profile/notices.hpp"
#include "game/views/canvas.hpp"

namespace drought {

// Each view draws into the rectangle that it is given, and knows nothing of what stands beside it.

/// Draws the well, the stack, the ghost, the falling piece and the meter of waiting garbage.
void draw_well(Canvas& canvas, const Rect& area, const Game& game, bool ghost);
/// Draws a well with a stack in it, and no falling piece.
void draw_stack(Canvas& canvas, const Rect& area, const Well& stack);
/// Draws the countdown over a well that was given the same area.
void draw_countdown(Canvas& canvas, const Rect& area, double seconds_left);

/// Draws a card with nothing on it but a title, which may be empty, and some words.
void draw_note(Canvas& canvas, const Rect& card, const std::string& title,
               const std::string& words = {});
void draw_hold(Canvas& canvas, const Rect& card, const Game& game);
/// Draws the score, level, lines and time, and the rule set's own statistics. A sprint has the
/// player's technique instead, and `pace`, the seconds behind their best.
void draw_figures(Canvas& canvas, const Rect& card, const Game& game,
                  std::optional<double> pace = {});
/// Returns the lines or rows that have been cleared, and the goal if there is one, as in "12 / 40".
std::string progress_text(const Game& game);
/// Returns the share of the lines that tetrises have cleared, or a dash if there are no lines.
std::string tetris_rate_text(const Playfield& field);
void draw_i_drought(Canvas& canvas, const Rect& card, const Game& game);
void draw_queue(Canvas& canvas, const Rect& card, const Game& game, bool borders = true);
/// Draws the pieces of the 7-bag's latest bag that have yet to be shown.
void draw_bag(Canvas& canvas, const Rect& card, const Game& game);
void draw_randomizer(Canvas& canvas, const Rect& card, const Game& game);
/// Draws how long each of the seven pieces has been missing.
void draw_gauges(Canvas& canvas, const Rect& card, const Game& game);

struct Heading {
  std::string status;
  /// This is set if the game is a replay, or the bot's.
  bool spectating = false;
  /// This is how much of a replay has played, from 0 to 1.
  std::optional<double> position;
  /// Where the randomizer has no card, this takes the place of the program's name.
  std::optional<std::string> randomizer;
};
void draw_heading(Canvas& canvas, const Rect& area, const Heading& heading);
/// Returns where a heading in this area has a replay's bar.
Rect replay_bar(const Rect& area);
void draw_replay_bar(Canvas& canvas, const Rect& track, double position);
void draw_notices(Canvas& canvas, const Rect& area, const Notices& notices);

struct KeyHint {
  std::string key;
  std::string meaning;
};
/// Draws the hints in as many rows as it takes. Those that have no room are left out.
void draw_key_hints(Canvas& canvas, const Rect& area, const std::vector<KeyHint>& hints);
void draw_button(Canvas& canvas, const Rect& area, const std::string& label, bool pressed);

}  // namespace drought
