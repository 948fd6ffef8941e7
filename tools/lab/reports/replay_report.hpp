#pragma once

#include "game/match/game.hpp"
#include "randomizers/report/json.hpp"
#include "tools/lab/tables/table.hpp"

namespace drought::lab {

// Of a game that has been verified.
/// Its segments are a LongList.
Json replay_json(const Game& game);
std::string replay_table(const Game& game, const Pen& pen);
std::string replay_plot(const Game& game);

}  // namespace drought::lab
