#include <fmt/format.h>

#include "game/views/card.hpp"
#include "game/views/fitting.hpp"
#include "game/views/views.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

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
      return {tr_in("small figure of a game", "Tetris rate"), tetris_rate_text(field)};
    case Statistic::burn: return {tr_in("small figure of a game", "Burn"), grouped(field.burn)};
    case Statistic::last_drought:
      return {tr_in("small figure of a game", "Last drought"),
              grouped(game.telemetry().last_i_drought())};
    case Statistic::droughts: break;
  }
  return {tr_in("small figure of a game", "Droughts 13+"), grouped(game.telemetry().i_droughts())};
}

std::vector<Figure> small_figures(const Game& game) {
  std::vector<Figure> figures;
  if (!game.setup().ranked_by_time()) {
    for (const Statistic statistic : game.setup().rules->statistics)
      figures.push_back(figure_of(statistic, game));
    return figures;
  }
  figures.push_back(
      {tr_in("small figure of a game", "Keys a piece"), decimal(game.keys_per_piece(), 2)});
  if (game.setup().rules->fewest_presses)
    figures.push_back({tr_in("small figure of a game", "Finesse faults"),
                       grouped(game.technique().finesse_faults())});
  return figures;
}

Figure pace_figure(std::optional<double> pace) {
  if (!pace) return {tr_in("large figure of a game", "VS BEST"), "-", palette::faint};
  return {tr_in("large figure of a game", "VS BEST"),
          tr("{seconds} s", with_decimal_mark(fmt::format("{:+.2f}", *pace))),
          *pace > 0 ? palette::hot : palette::accent};
}

std::vector<Figure> main_figures(const Game& game, std::optional<double> pace) {
  const Setup& setup = game.setup();
  const Playfield& field = game.field();
  const bool timed = setup.last_tick() != 0;
  const double seconds =
      timed ? setup.rules->seconds(setup.last_tick() - game.ticks()) : game.seconds();
  const Figure lines{setup.mode->digs() ? tr_in("large figure of a game", "ROWS")
                                        : tr_in("large figure of a game", "LINES"),
                     progress_text(game)};
  const Figure time{timed ? tr_in("large figure of a game", "TIME LEFT")
                          : tr_in("large figure of a game", "TIME"),
                    clock_text(seconds)};
  const Figure speed{tr_in("large figure of a game", "PIECES A SECOND"),
                     decimal(game.pieces_per_second(), 2)};
  if (setup.mode->digs())
    return {time,
            lines,
            {tr_in("large figure of a game", "PIECES"), grouped(field.locked)},
            pace_figure(pace),
            speed};
  if (game.setup().ranked_by_time()) return {time, lines, pace_figure(pace), speed};
  return {{tr_in("large figure of a game", "SCORE"), grouped(field.score)},
          {tr_in("large figure of a game", "LEVEL"), grouped(field.level)},
          lines,
          time,
          speed};
}

void draw_small_figures(Canvas& canvas, const Rect& row, const std::vector<Figure>& figures) {
  const TextStyle value{.size = 12, .bold = true};
  double room = row.w + 10;
  std::vector<double> widths;
  for (const Figure& figure : figures) {
    widths.push_back(canvas.text_width(figure.label, {11}) + 1);
    room -= canvas.text_width(figure.value, value) + 14;
  }
  const double squeeze = squeeze_for(widths, room);
  double x = row.x;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    x += canvas.text(x, row.centre_y(), figures[i].label,
                     {11, palette::faint, Align::left, false, squeeze * widths[i]}) +
         4;
    x += canvas.text(x, row.centre_y(), figures[i].value, value) + 10;
  }
}

// In both of these, the first of the main figures is the one that the mode is about.

void draw_in_a_row(Canvas& canvas, const Rect& card, const Game& game,
                   const std::vector<Figure>& main) {
  std::vector shares{0.41, 0.14, 0.23, 0.22};
  if (game.setup().ranked_by_time()) shares = {0.44, 0.28, 0.28};
  if (game.mode().digs()) shares = {0.38, 0.23, 0.17, 0.22};
  const double width = card.w - 20;
  // A label that needs more than its share takes it from the first figure.
  for (std::size_t i = 1; i < shares.size(); ++i) {
    const double needed = (canvas.text_width(main[i].label, caption(0)) + 10) / width;
    const double more = std::clamp(needed - shares[i], 0.0, 0.07);
    shares[i] += more;
    shares[0] -= more;
  }
  double x = card.x + 10;
  for (std::size_t i = 0; i < shares.size(); x += shares[i++] * width) {
    canvas.text(x, card.y + 12, main[i].label, caption(shares[i] * width - 4));
    canvas.text(x, card.y + 36, main[i].value,
                {.size = i == 0 ? 32.0 : 17.0,
                 .colour = main[i].colour,
                 .bold = true,
                 .max_width = shares[i] * width - 6});
  }
  draw_small_figures(canvas, {card.x + 10, card.y + 56, width + 6, 16}, small_figures(game));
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
    canvas.text(card.x + margin, y, figure.label, caption(width));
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
                   : fmt::format("{} / {}", grouped(game.progress()), grouped(goal));
}

std::string tetris_rate_text(const Playfield& field) {
  return field.lines == 0 ? "-" : percent(4.0 * field.tetrises / field.lines, 0);
}

void draw_figures(Canvas& canvas, const Rect& card, const Game& game, std::optional<double> pace) {
  canvas.card(card, palette::card);
  std::vector<Figure> main = main_figures(game, pace);
  if (game.mode().digs() && card.h < 340) main.pop_back();
  (card.h < 100 ? draw_in_a_row : draw_in_a_column)(canvas, card, game, main);
}

}  // namespace drought
