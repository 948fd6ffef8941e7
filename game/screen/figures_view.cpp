#include <fmt/format.h>

#include "game/screen/card.hpp"
#include "game/screen/views.hpp"
#include "randomizers/support/numbers.hpp"

namespace drought {
namespace {

struct Figure {
  std::string label;
  std::string value;
};

Figure figure_of(Statistic statistic, const Game& game) {
  const Playfield& field = game.field();
  switch (statistic) {
    case Statistic::tetris_rate:
      return {"Tetris rate",
              field.lines == 0 ? "-" : percent(4.0 * field.tetrises / field.lines, 0)};
    case Statistic::burn: return {"Burn", grouped(field.burn)};
    case Statistic::last_drought:
      return {"Last drought", grouped(game.telemetry().last_i_drought())};
    case Statistic::droughts: break;
  }
  return {"Droughts 13+", grouped(game.telemetry().i_droughts())};
}

std::array<Figure, 5> main_figures(const Game& game) {
  const Setup& setup = game.setup();
  const Playfield& field = game.field();
  const bool timed = setup.last_tick() != 0;
  const double seconds =
      timed ? setup.rules->seconds(setup.last_tick() - game.ticks()) : game.seconds();
  const std::string goal = setup.goal_lines() != 0 ? fmt::format(" / {}", setup.goal_lines()) : "";
  return {{{"SCORE", grouped(field.score)},
           {"LEVEL", grouped(field.level)},
           {"LINES", grouped(field.lines) + goal},
           {timed ? "TIME LEFT" : "TIME", clock_text(seconds)},
           {"PIECES A SECOND", fmt::format("{:.2f}", game.pieces_per_second())}}};
}

void draw_in_a_row(Canvas& canvas, const Rect& card, const Game& game) {
  const std::array<Figure, 5> main = main_figures(game);
  constexpr std::array shares{0.31, 0.16, 0.25, 0.28};
  const double width = card.w - 20;
  double x = card.x + 10;
  for (std::size_t i = 0; i < shares.size(); x += shares[i++] * width) {
    canvas.text(x, card.y + 13, main[i].label, caption);
    canvas.text(x, card.y + 33, main[i].value,
                {.size = 20, .bold = true, .max_width = shares[i] * width - 6});
  }
  x = card.x + 10;
  for (const Statistic statistic : game.setup().rules->statistics) {
    const Figure figure = figure_of(statistic, game);
    x += canvas.text(x, card.y + 56, figure.label, {11, palette::faint}) + 4;
    x += canvas.text(x, card.y + 56, figure.value, {.size = 12, .bold = true}) + 10;
  }
}

void draw_in_a_column(Canvas& canvas, const Rect& card, const Game& game) {
  const double margin = margin_of(card);
  const double width = card.w - 2 * margin;
  const std::span<const Statistic> statistics = game.setup().rules->statistics;
  const std::array<Figure, 5> main = main_figures(game);
  const double step = (card.h - 12 - 25.0 * statistics.size()) / main.size();
  double y = card.y + 18;
  for (const Figure& figure : main) {
    canvas.text(card.x + margin, y, figure.label, {12, palette::faint, Align::left, true, width});
    canvas.text(card.x + margin, y + 23, figure.value,
                {.size = 24, .bold = true, .max_width = width});
    y += step;
  }
  for (const Statistic statistic : statistics) {
    const Figure figure = figure_of(statistic, game);
    const double value = canvas.text(card.right() - margin, y, figure.value,
                                     {14, palette::text, Align::right, true, 46});
    canvas.text(card.x + margin, y, figure.label,
                {13, palette::faint, Align::left, false, width - value - 3});
    y += 25;
  }
}

}  // namespace

void draw_figures(Canvas& canvas, const Rect& card, const Game& game) {
  canvas.card(card, palette::card);
  card.h < 100 ? draw_in_a_row(canvas, card, game) : draw_in_a_column(canvas, card, game);
}

}  // namespace drought
