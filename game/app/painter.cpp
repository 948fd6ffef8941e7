#include "game/app/painter.hpp"

#include "game/app/heading.hpp"

namespace drought {
namespace {

/// The well, and the cards that show pieces.
void draw_pieces(Canvas& canvas, const Layout& layout, Session& session, const Settings& settings,
                 const Effects& effects) {
  const Game& game = session.game();
  const bool hidden =
      session.phase() == Session::Phase::paused && settings.hide_paused && !game.setup().bot;
  if (hidden || session.phase() == Session::Phase::menu) {
    if (layout.hold) draw_note(canvas, *layout.hold, "HOLD");
    draw_note(canvas, layout.queue, "NEXT");
    draw_empty_well(canvas, layout.well);
    return;
  }
  if (layout.hold) draw_hold(canvas, *layout.hold, game);
  draw_queue(canvas, layout.queue, game, session.lesson() != Lesson::blind);
  draw_well(canvas, layout.well, game, settings.ghost);
  effects.draw(canvas, layout.well, settings.reduced_flashing);
}

}  // namespace

void draw_game(Canvas& canvas, const Layout& layout, Session& session, const Tour& tour,
               const Settings& settings, const Effects& effects) {
  const Game& game = session.game();
  const bool secret = session.lesson() == Lesson::blind;
  const bool touring = session.lesson() == Lesson::tour;
  if (touring) {
    draw_note(canvas, layout.figures, layout.figures.h < 100 ? "" : "THE TOUR",
              session.phase() == Session::Phase::over ? "" : tour.sentence());
  } else {
    draw_figures(canvas, layout.figures, game, session.pace());
  }
  draw_i_drought(canvas, layout.i_drought, game);
  if (layout.randomizer) {
    secret ? draw_note(canvas, *layout.randomizer, "RANDOMIZER", "Which is it?")
           : draw_randomizer(canvas, *layout.randomizer, game);
  }
  const bool with_bag = touring && game.setup().randomizer.bag_size() != 0;
  if (layout.gauges) (with_bag ? draw_bag : draw_gauges)(canvas, *layout.gauges, game);
  draw_pieces(canvas, layout, session, settings, effects);
  Heading heading = heading_of(session);
  if (!layout.randomizer)
    heading.randomizer = secret ? "Which is it?" : game.queue().upcoming().title();
  draw_heading(canvas, layout.heading, heading);
  if (session.phase() == Session::Phase::countdown)
    draw_countdown(canvas, layout.well, session.countdown());
}

}  // namespace drought
