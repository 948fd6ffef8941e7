#include "game/app/painter.hpp"

#include "game/app/heading.hpp"

namespace drought {

void draw_game(Canvas& canvas, const Layout& layout, Session& session, const Settings& settings,
               const Effects& effects) {
  const Game& game = session.game();
  if (layout.hold) draw_hold(canvas, *layout.hold, game);
  draw_figures(canvas, layout.figures, game);
  draw_i_drought(canvas, layout.i_drought, game);
  draw_queue(canvas, layout.queue, game);
  if (layout.randomizer) draw_randomizer(canvas, *layout.randomizer, game);
  if (layout.gauges) draw_gauges(canvas, *layout.gauges, game);
  draw_well(canvas, layout.well, game, settings.ghost);
  effects.draw(canvas, layout.well, settings.reduced_flashing);
  Heading heading = heading_of(session);
  if (!layout.randomizer) heading.randomizer = game.queue().upcoming().title();
  draw_heading(canvas, layout.heading, heading);
  if (session.phase() == Session::Phase::countdown)
    draw_countdown(canvas, layout.well, session.countdown());
}

}  // namespace drought
