#include <fmt/format.h>

#include "game/views/card.hpp"
#include "game/views/views.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

struct Figure {
  std::string label;
  std::string value;
  Colour colour = palette::text;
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

std::vector<Figure> small_figures(const Game& game) {
  std::vector<Figure> figures;
  if (!game.setup().ranked_by_time()) {
    for (const Statistic statistic : game.setup().rules->statistics)
      figures.push_back(figure_of(statistic, game));
    return figures;
  }
  figures.push_back({"Keys a piece", fmt::format("{:.2f}", game.keys_per_piece())});
  if (game.setup().rules->fewest_presses)
    figures.push_back({"Finesse faults", grouped(game.technique().finesse_faults())});
  return figures;
}

Figure pace_figure(std::optional<double> pace) {
  if (!pace) return {"VS BEST", "-", palette::faint};
  return {"VS BEST", fmt::format("{:+.2f} s", *pace), *pace > 0 ? palette::hot : palette::accent};
}

std::vector<Figure> main_figures(const Game& game, std::optional<double> pace) {
  const Setup& setup = game.setup();
  const Playfield& field = game.field();
  const bool timed = setup.last_tick() != 0;
  const double seconds =
      timed ? setup.rules->seconds(setup.last_tick() - game.ticks()) : game.seconds();
  const Figure lines{setup.mode->digs() ? "ROWS" : "LINES", progress_text(game)};
  const Figure time{timed ? "TIME LEFT" : "TIME", clock_text(seconds)};
  const Figure speed{"PIECES A SECOND", fmt::format("{:.2f}", game.pieces_per_second())};
  if (setup.mode->digs())
    return {time, lines, {"PIECES", grouped(field.locked)}, pace_figure(pace), speed};
  if (game.setup().ranked_by_time()) return {time, lines, pace_figure(pace), speed};
  return {{"SCORE", grouped(field.score)}, {"LEVEL", grouped(field.level)}, lines, time, speed};
}

// In both of these, the first of the main figures is the one that the mode is about.

void draw_in_a_row(Canvas& canvas, const Rect& card, const Game& game,
                   const std::vector<Figure>& main) {
  std::vector shares{0.41, 0.14, 0.23, 0.22};
  if (game.setup().ranked_by_time()) shares = {0.44, 0.28, 0.28};
  if (game.mode().digs()) shares = {0.38, 0.23, 0.17, 0.22};
  const double width = card.w - 20;
  double x = card.x + 10;
  for (std::size_t i = 0; i < shares.size(); x += shares[i++] * width) {
    canvas.text(x, card.y + 12, main[i].label, caption);
    canvas.text(x, card.y + 36, main[i].value,
                {.size = i == 0 ? 32.0 : 17.0,
                 .colour = main[i].colour,
                 .bold = true,
                 .max_width = shares[i] * width - 6});
  }
  x = card.x + 10;
  for (const Figure& figure : small_figures(game)) {
    x += canvas.text(x, card.y + 64, figure.label, {11, palette::faint}) + 4;
    x += canvas.text(x, card.y + 64, figure.value, {.size = 12, .bold = true}) + 10;
  }
}

void draw_in_a_column(Canvas& canvas, const Rect& card, const Game& game,
                      const std::vector<Figure>& main) {
  const double margin = margin_of(card);
  const double width = card.w - 2 * margin;
  const std::vector<Figure> small = small_figures(game);
  constexpr double more_for_the_first = 24;
  const double pitch = card.h < 400 ? 21 : 25;
  const double step = (card.h - 12 - more_for_the_first - pitch * small.size()) / main.size();
  double y = card.y + 18;
  for (const Figure& figure : main) {
    const bool first = &figure == main.data();
    canvas.text(card.x + margin, y, figure.label, {12, palette::faint, Align::left, true, width});
    canvas.text(card.x + margin, y + (first ? 32 : 21), figure.value,
                {.size = first ? 44.0 : 20.0,
                 .colour = figure.colour,
                 .bold = true,
                 .max_width = first ? width + 6 : width});
    y += step + (first ? more_for_the_first : 0);
  }
  for (const Figure& figure : small) {
    const double value = canvas.text(card.right() - margin, y, figure.value,
                                     {14, palette::text, Align::right, true, 46});
    canvas.text(card.x + margin, y, figure.label,
                {13, palette::faint, Align::left, false, width - value - 3});
    y += pitch;
  }
}

}  // namespace

std::string progress_text(const Game& game) {
  const int goal = game.setup().goal().count();
  return goal == 0 ? grouped(game.progress())
                   : fmt::format("{} / {}", grouped(game.progress()), goal);
}

void draw_figures(Canvas& canvas, const Rect& card, const Game& game, std::optional<double> pace) {
  canvas.card(card, palette::card);
  std::vector<Figure> main = main_figures(game, pace);
  if (game.mode().digs() && card.h < 340) main.pop_back();
  (card.h < 100 ? draw_in_a_row : draw_in_a_column)(canvas, card, game, main);
}

}  // namespace drought
