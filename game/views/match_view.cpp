#include "game/views/match_view.hpp"

#include "game/views/beside_view.hpp"
#include "game/views/card.hpp"
#include "game/views/fitting.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

// Translators: This stands for the name of the randomizer in a blind test.
constexpr Message secret_title = marked("Which is it?");

bool shows_bag(const MatchView& view) {
  return view.tour_note && view.wells.front().game.setup().randomizer.bag_size() != 0;
}

/// Draws what stands beside a well that is alone.
void draw_cards_for_one(Canvas& canvas, const Layout& layout, const MatchView& view) {
  const Game& game = view.wells.front().game;
  if (view.tour_note) {
    draw_note(canvas, layout.figures,
              layout.figures.h < 100 ? "" : tr_in("title of a card", "THE TOUR"), *view.tour_note);
  } else {
    draw_figures(canvas, layout.figures, game, view.pace);
  }
  const bool with_bag = shows_bag(view);
  if (layout.gauges) (with_bag ? draw_bag : draw_gauges)(canvas, *layout.gauges, game);
  if (with_bag && !layout.gauges) draw_bag(canvas, layout.sides.front().i_drought, game);

  Heading heading = view.heading;
  if (!layout.randomizer) {
    heading.randomizer =
        view.secret_randomizer ? tr(secret_title) : game.queue().upcoming().title();
  } else if (view.secret_randomizer) {
    draw_note(canvas, *layout.randomizer, tr_in("title of a card", "RANDOMIZER"), tr(secret_title));
  } else {
    draw_randomizer(canvas, *layout.randomizer, game);
  }
  draw_heading(canvas, layout.heading, heading);
}

void draw_chart_card(Canvas& canvas, const Rect& card, const MatchView& view) {
  const TextStyle style{card.h < 200 || card.w < 240 ? 13.0 : 20.0, palette::text, Align::centre,
                        true, card.w - 16};
  const std::size_t most = card.w < 200 ? 2 : 1;
  const double title = 2 * style.size - 4 + 14.0 * (most - 1);
  canvas.card(card, palette::card);
  const Prose lead = fit_prose(canvas, view.lead, style, 1, (style.size + 1) * most);
  lead.draw(canvas, card.centre_x(), card.y + style.size - lead.pitch / 2);
  draw_score_chart(canvas, {card.x + 6, card.y + title, card.w - 18, card.h - title - 6},
                   *view.chart, view.wells.front().game.setup());
}

/// Draws what stands between two wells.
void draw_cards_for_two(Canvas& canvas, const Layout& layout, const MatchView& view) {
  if (view.chart) {
    draw_chart_card(canvas, layout.chart, view);
  } else {
    draw_versus_card(canvas, layout.chart, view.wells.front().game);
  }
  Rect words = layout.heading;
  if (view.heading.position) {
    draw_replay_bar(canvas, replay_bar(layout), *view.heading.position);
    words.w -= replay_bar(layout).w + 8;
  }
  canvas.text(words.centre_x(), words.centre_y() + 3, view.heading.status,
              {15, view.heading.spectating ? palette::text : palette::faint, Align::centre, false,
               words.w});
}

}  // namespace

Rect replay_bar(const Layout& layout) {
  const Rect& area = layout.heading;
  if (layout.sides.size() == 1) return replay_bar(area);
  return {area.right() - 0.4 * area.w, area.centre_y() + 1, 0.4 * area.w, 5};
}

void draw_match(Canvas& canvas, const Layout& layout, const MatchView& view,
                const Settings& settings) {
  if (view.wells.empty()) return;
  for (std::size_t side = 0; side < view.wells.size(); ++side) {
    const Layout::Side& places = layout.sides[side];
    const auto& [game, effects, hidden] = view.wells[side];
    if (places.standing)
      draw_standing(
          canvas, *places.standing, game, static_cast<int>(side),
          game.setup().bot ? tr_in("title of a card", "THE BOT") : tr_in("title of a card", "YOU"));
    if (layout.gauges || !shows_bag(view)) draw_i_drought(canvas, places.i_drought, game);
    if (hidden) {
      if (places.hold) draw_note(canvas, *places.hold, hold_title(*places.hold));
      draw_note(canvas, places.queue, queue_title());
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
