#include "game/app/heading.hpp"

#include <fmt/format.h>

#include "game/app/beside_text.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/lessons/blind_test.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {

Heading heading_of(Session& session) {
  const Game& game = session.game();
  std::string state = TickClock::speed_text(session.clock().speed());
  if (Viewer* viewer = session.viewer()) {
    if (viewer->paused()) state = "piece " + grouped(game.field().locked + 1);
    if (viewer->finished()) state = "ended";
    if (viewer->seeking()) state = fmt::format("seeking {:.0f} %", 100 * viewer->seek_progress());
    return {"REPLAY  " + state, true, viewer->position()};
  }
  const Setup& setup = game.setup();
  if (session.lesson() == Lesson::tour) return {"Dice or cards?"};
  if (session.lesson() == Lesson::blind) {
    return {fmt::format("Blind test: {} to go",
                        std::max<std::int64_t>(0, BlindTest::round_pieces - game.field().locked))};
  }
  if (const Beside* beside = session.beside()) {
    const std::string title = game_title(*setup.rules, *setup.mode);
    if (setup.bot) return {fmt::format("{}, {}", title, state), true};
    return {fmt::format("{}, against {}{}", title,
                        setup.rules->uses(Action::hard_drop) ? "" : "up to ",
                        pace_text(beside->live.manner().value().pace))};
  }
  if (setup.bot) return {"BOT  " + state, true};
  if (session.waiting()) return {"Practice: move to go on", true};
  const std::string title = setup.rival
                                ? "Beat " + result_text(*setup.rules, *setup.mode, *setup.rival)
                                : game_title(*setup.rules, *setup.mode);
  return {setup.practice ? title + ", practice" : title};
}

}  // namespace drought
