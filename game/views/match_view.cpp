#include "game/views/match_view.hpp"

#include "game/views/beside_view.hpp"

namespace drought {
namespace {

constexpr const char* secret_title = "Which is it?";

/// Draws what stands beside a well that is alone.
void draw_cards_for_one(Canvas& canvas, const Layout& layout, const MatchView& view) {
  const Game& game = view.wells.front().game;
  if (view.tour_note) {
    draw_note(canvas, layout.figures, layout.figures.h < 100 ? "" : "THE TOUR", *view.tour_note);
  } else {
    draw_figures(canvas, layout.figures, game, view.pace);
  }
  const bool with_bag = view.tour_note && game.setup().randomizer.bag_size() != 0;
  if (layout.gauges) (with_bag ? draw_bag : draw_gauges)(canvas, *layout.gauges, game);

  Heading heading = view.heading;
  if (!layout.randomizer) {
    heading.randomizer = view.secret_randomizer ? secret_title : game.queue().upcoming().title();
  } else if (view.secret_randomizer) {
    draw_note(canvas, *layout.randomizer, "RANDOMIZER", secret_title);
  } else {
    draw_randomizer(canvas, *layout.randomizer, game);
  }
  draw_heading(canvas, layout.heading, heading);
}

/// Draws what stands between two wells.
void draw_cards_for_two(Canvas& canvas, const Layout& layout, const MatchView& view) {
  const Rect& card = layout.chart;
  const double title = card.h < 200 || card.w < 240 ? 22 : 36;
  canvas.card(card, palette::card);
  canvas.text(card.centre_x(), card.y + title / 2 + 2, view.lead,
              {title / 2 + 2, palette::text, Align::centre, true, card.w - 16});
  draw_score_chart(canvas, {card.x + 6, card.y + title, card.w - 18, card.h - title - 6},
                   *view.chart, view.wells.front().game.setup());
  canvas.text(layout.heading.centre_x(), layout.heading.centre_y() + 3, view.heading.status,
              {15, view.heading.spectating ? palette::text : palette::faint, Align::centre, false,
               layout.heading.w});
}

}  // namespace

void draw_match(Canvas& canvas, const Layout& layout, const MatchView& view,
                const Settings& settings) {
  if (view.wells.empty()) return;
  for (std::size_t side = 0; side < view.wells.size(); ++side) {
    const Layout::Side& places = layout.sides[side];
    const auto& [game, effects, hidden] = view.wells[side];
    if (places.standing)
      draw_standing(canvas, *places.standing, game, static_cast<int>(side),
                    game.setup().bot ? "THE BOT" : "YOU");
    draw_i_drought(canvas, places.i_drought, game);
    if (hidden) {
      if (places.hold) draw_note(canvas, *places.hold, "HOLD");
      draw_note(canvas, places.queue, "NEXT");
      draw_stack(canvas, places.well, {});
      continue;
    }
    if (places.hold) draw_hold(canvas, *places.hold, game);
    draw_queue(canvas, places.queue, game, !view.secret_randomizer);
    draw_well(canvas, places.well, game, settings.ghost);
    effects.draw(canvas, places.well, settings.reduced_flashing);
  }
  (view.wells.size() == 1 ? draw_cards_for_one : draw_cards_for_two)(canvas, layout, view);
  if (view.countdown) draw_countdown(canvas, layout.sides.front().well, *view.countdown);
}

}  // namespace drought
