#pragma once

#include <string>
#include <vector>

#include "game/screen/canvas.hpp"
#include "game/session/session.hpp"

namespace drought {

/// The well, the stack, the ghost and the falling piece.
void draw_well(Canvas& canvas, const Game& game, bool ghost);
/// Hold, score and the I drought.
void draw_left_column(Canvas& canvas, const Game& game);
/// The queue, the randomizer and the seven gauges.
void draw_right_column(Canvas& canvas, const Game& game);
/// The heading, the countdown and, for a replay or the bot, speed and position.
void draw_status(Canvas& canvas, Session& session);
void draw_notices(Canvas& canvas, const Notices& notices);

struct KeyHint {
  std::string key;
  std::string meaning;
};
void draw_key_hints(Canvas& canvas, const std::vector<KeyHint>& hints);

}  // namespace drought
