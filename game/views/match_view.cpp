#include "game/views/match_view.hpp"

#include "game/app/beside_text.hpp"
#include "game/app/heading.hpp"
#include "game/views/beside_view.hpp"

namespace drought {
namespace {

/// A well, and the cards that show its pieces.
void draw_pieces(Canvas& canvas, const Layout::Side& places, Session& session, const Game& game,
                 const Settings& settings, const Effects& effects) {
  const bool hidden =
      session.phase() == Session::Phase::paused && settings.hide_paused && !game.setup().bot;
  if (hidden || session.phase() == Session::Phase::menu) {
    if (places.hold) draw_note(canvas, *places.hold, "HOLD");
    draw_note(canvas, places.queue, "NEXT");
    draw_empty_well(canvas, places.well);
    return;
  }
  if (places.hold) draw_hold(canvas, *places.hold, game);
  draw_queue(canvas, places.queue, game, session.lesson() != Lesson::blind);
  draw_well(canvas, places.well, game, settings.ghost);
  effects.draw(canvas, places.well, settings.reduced_flashing);
}

void draw_scores(Canvas& canvas, const Rect& card, const Game& left, const Beside& beside) {
  const double title = card.h < 200 || card.w < 240 ? 22 : 36;
  canvas.card(card, palette::card);
  canvas.text(card.centre_x(), card.y + title / 2 + 2, lead_text(left, beside.live.game()),
              {title / 2 + 2, palette::text, Align::centre, true, card.w - 16});
  draw_score_chart(canvas, {card.x + 6, card.y + title, card.w - 18, card.h - title - 6},
                   beside.chart, left.setup());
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
  draw_pieces(canvas, {.well = layout.well, .queue = layout.queue, .hold = layout.hold}, session,
              game, settings, effects);
  Heading heading = heading_of(session);
  if (!layout.randomizer)
    heading.randomizer = secret ? "Which is it?" : game.queue().upcoming().title();
  draw_heading(canvas, layout.heading, heading);
  if (session.phase() == Session::Phase::countdown)
    draw_countdown(canvas, layout.well, session.countdown());
}

void draw_two_games(Canvas& canvas, const Layout& layout, Session& session,
                    const Settings& settings, const Feedback& feedback) {
  const Beside& beside = *session.beside();
  for (const int side : {0, 1}) {
    const Layout::Side& places = layout.sides[side];
    const Game& game = side == 0 ? session.game() : beside.live.game();
    draw_standing(canvas, places.standing, game, side, game.setup().bot ? "THE BOT" : "YOU");
    draw_i_drought(canvas, places.i_drought, game);
    draw_pieces(canvas, places, session, game, settings,
                side == 0 ? feedback.effects : feedback.effects_beside);
  }
  draw_scores(canvas, layout.chart, session.game(), beside);
  const Heading heading = heading_of(session);
  canvas.text(layout.heading.centre_x(), layout.heading.centre_y() + 3, heading.status,
              {15, heading.spectating ? palette::text : palette::faint, Align::centre, false,
               layout.heading.w});
  if (session.phase() == Session::Phase::countdown)
    draw_countdown(canvas, layout.well, session.countdown());
}

}  // namespace drought
