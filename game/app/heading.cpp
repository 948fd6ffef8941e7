#include "game/app/heading.hpp"

#include <fmt/format.h>

namespace drought {

Heading heading_of(Session& session) {
  std::string state = TickClock::speed_text(session.clock().speed());
  if (Viewer* viewer = session.viewer()) {
    if (viewer->paused()) state = "paused";
    if (viewer->finished()) state = "ended";
    if (viewer->seeking()) state = fmt::format("seeking {:.0f} %", 100 * viewer->seek_progress());
    return {"REPLAY  " + state, true, viewer->position()};
  }
  const Setup& setup = session.game().setup();
  if (setup.bot) return {"BOT  " + state, true};
  return {fmt::format("{} {}", setup.rules->title, setup.mode->name)};
}

}  // namespace drought
