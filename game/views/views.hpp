#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/match/game.hpp"
#include "game/profile/notices.hpp"
#include "game/views/canvas.hpp"

namespace drought {

// Each view draws into the rectangle that it is given, and knows nothing of what stands beside it.

/// The well, the stack, the ghost and the falling piece.
void draw_well(Canvas& canvas, const Rect& area, const Game& game, bool ghost);
/// Draws a well with a stack in it, and no falling piece.
void draw_stack(Canvas& canvas, const Rect& area, const Well& stack);
/// Over a well that was given the same area.
void draw_countdown(Canvas& canvas, const Rect& area, double seconds_left);

/// A card with nothing on it but a title, which may be empty, and some words.
void draw_note(Canvas& canvas, const Rect& card, const std::string& title,
               const std::string& words = {});
void draw_hold(Canvas& canvas, const Rect& card, const Game& game);
/// Score, level, lines and time, and the rule set's own statistics. A low card has them in a row.
/// A race has the player's technique instead, and `pace`, the seconds behind their best.
void draw_figures(Canvas& canvas, const Rect& card, const Game& game,
                  std::optional<double> pace = {});
void draw_i_drought(Canvas& canvas, const Rect& card, const Game& game);
void draw_queue(Canvas& canvas, const Rect& card, const Game& game, bool borders = true);
/// For a game under the 7-bag: the pieces of the latest bag that have yet to be shown.
void draw_bag(Canvas& canvas, const Rect& card, const Game& game);
void draw_randomizer(Canvas& canvas, const Rect& card, const Game& game);
/// How long each of the seven pieces has been missing.
void draw_gauges(Canvas& canvas, const Rect& card, const Game& game);

struct Heading {
  std::string status;
  /// The game is a replay, or the bot's.
  bool spectating = false;
  /// How much of a replay has played, from 0 to 1.
  std::optional<double> position;
  /// Takes the place of the game's name, where the randomizer has no card.
  std::optional<std::string> randomizer;
};
void draw_heading(Canvas& canvas, const Rect& area, const Heading& heading);
/// Where that has a replay's bar.
Rect replay_bar(const Rect& area);
void draw_notices(Canvas& canvas, const Rect& area, const Notices& notices);

struct KeyHint {
  std::string key;
  std::string meaning;
};
/// In as many rows as it takes. Those that have no room are left out.
void draw_key_hints(Canvas& canvas, const Rect& area, const std::vector<KeyHint>& hints);
void draw_button(Canvas& canvas, const Rect& area, const std::string& label, bool pressed);

}  // namespace drought
