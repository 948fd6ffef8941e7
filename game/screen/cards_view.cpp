#include <fmt/format.h>

#include "game/screen/views.hpp"
#include "randomizers/support/numbers.hpp"

namespace drought {
namespace {

constexpr double margin = 14;
constexpr TextStyle caption{12, palette::faint, Align::left, true};

void draw_card(Canvas& canvas, const Rect& card, const std::string& title) {
  canvas.card(card, palette::card);
  canvas.text(card.x + margin, card.y + 18, title, caption);
}

void draw_piece(Canvas& canvas, const Game& game, Piece piece, double x, double y, double size,
                Colour tint = palette::white) {
  const Cells cells = outline(game.setup().rules->shape(piece));
  Cell far;
  for (const Cell cell : cells) far = {std::max(far.x, cell.x), std::max(far.y, cell.y)};
  for (const Cell cell : cells) {
    canvas.block({x + (cell.x - (far.x + 1) / 2.0) * size, y + ((far.y - 1) / 2.0 - cell.y) * size,
                  size, size},
                 piece, tint);
  }
}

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

void draw_border(Canvas& canvas, const Rect& card, double y, Queue::Border border) {
  const double width = card.w - 2 * margin;
  if (border == Queue::Border::bag) {
    for (int dash = 0; dash < 11; ++dash) {
      canvas.fill({card.x + margin + dash * (width + 5) / 11, y, 7, 1.5},
                  palette::faint.faded(0.7));
    }
  } else if (border == Queue::Border::randomizer) {
    const double words =
        canvas.text(card.centre_x(), y, "SWITCH", {10, palette::warm, Align::centre, true});
    const double arm = (width - words) / 2 - 5;
    canvas.fill({card.x + margin, y - 1, arm, 2}, palette::warm);
    canvas.fill({card.right() - margin - arm, y - 1, arm, 2}, palette::warm);
  }
}

/// The size of block at which any piece fits a card's width, and this height.
double block_size(const Rect& card, double height) {
  return std::min({24.0, std::floor((card.w - 2 * margin) / 4), std::floor((height - 14) / 2)});
}

}  // namespace

void draw_hold(Canvas& canvas, const Rect& card, const Game& game) {
  draw_card(canvas, card, "HOLD");
  if (const auto held = game.field().held) {
    draw_piece(canvas, game, *held, card.centre_x(), card.centre_y() + 10,
               block_size(card, card.h - 20),
               palette::white.faded(game.field().hold_used ? 0.35 : 1));
  }
}

void draw_figures(Canvas& canvas, const Rect& card, const Game& game) {
  const Setup& setup = game.setup();
  const Playfield& field = game.field();
  const bool timed = setup.last_tick() != 0;
  const double seconds =
      timed ? setup.rules->seconds(setup.last_tick() - game.ticks()) : game.seconds();
  const std::string goal = setup.goal_lines() != 0 ? fmt::format(" / {}", setup.goal_lines()) : "";
  const std::array<Figure, 5> main{
      {{"SCORE", grouped(field.score)},
       {"LEVEL", grouped(field.level)},
       {"LINES", grouped(field.lines) + goal},
       {timed ? "TIME LEFT" : "TIME", clock_text(seconds)},
       {"PIECES A SECOND", fmt::format("{:.2f}", game.pieces_per_second())}}};
  canvas.card(card, palette::card);
  const double extras = 25.0 * setup.rules->statistics.size();
  const double step = (card.h - 12 - extras) / main.size();
  double y = card.y + 18;
  for (const Figure& figure : main) {
    canvas.text(card.x + margin, y, figure.label, caption);
    canvas.text(card.x + margin, y + 23, figure.value,
                {.size = 24, .bold = true, .max_width = card.w - 2 * margin});
    y += step;
  }
  for (const Statistic statistic : setup.rules->statistics) {
    const Figure figure = figure_of(statistic, game);
    canvas.text(card.x + margin, y, figure.label, {13, palette::faint});
    canvas.text(card.right() - margin, y, figure.value,
                {14, palette::text, Align::right, true, 46});
    y += 25;
  }
}

void draw_i_drought(Canvas& canvas, const Rect& card, const Game& game) {
  const Meter& meter = game.telemetry().running();
  const std::uint64_t drought = meter.drought(i_piece);
  const Colour heat = palette::of_drought(drought);
  const bool alarming = drought >= classic_drought;
  canvas.card(card, palette::card.mixed(palette::alarm, alarming ? 0.18 : 0));
  canvas.text(card.x + margin, card.y + 18, "I DROUGHT", caption);
  canvas.text(card.centre_x(), card.centre_y() - 20, grouped(drought),
              {std::clamp(card.h - 110, 16.0, 72.0), heat, Align::centre, true, card.w - 20});
  const double step = (card.w - 2 * margin + 2) / classic_drought;
  for (std::uint64_t pip = 0; pip < classic_drought; ++pip) {
    const Colour lit = alarming ? heat : palette::of_drought(pip + 1);
    canvas.card({card.x + margin + pip * step, card.bottom() - 62, step - 2, 14},
                pip < drought ? lit : palette::raised, 2);
  }
  canvas.text(card.centre_x(), card.bottom() - 24, "longest " + grouped(meter.max_drought(i_piece)),
              {14, palette::faint, Align::centre});
}

void draw_queue(Canvas& canvas, const Rect& card, const Game& game) {
  draw_card(canvas, card, "NEXT");
  const Queue& queue = game.queue();
  const double slot = (card.h - 48) / game.setup().previews;
  double y = card.y + 34;
  std::size_t at = queue.taken();
  for (; at < queue.dealt().size(); ++at, y += slot) {
    draw_border(canvas, card, y, queue.border_before(at));
    draw_piece(canvas, game, static_cast<Piece>(queue.dealt()[at]), card.centre_x(), y + slot / 2,
               block_size(card, slot));
  }
  draw_border(canvas, card, y, queue.border_before(at));
  if (!queue.upcoming().randomizer && at == game.setup().sequence.size()) {
    canvas.text(card.centre_x(), y + 2, "no more pieces", {12, palette::warm, Align::centre});
  }
}

void draw_randomizer(Canvas& canvas, const Rect& card, const Game& game) {
  draw_card(canvas, card, "RANDOMIZER");
  const Segment& segment = game.queue().upcoming();
  const double width = card.w - 2 * margin;
  canvas.text(card.x + margin, card.y + 42, segment.title(),
              {21, palette::accent, Align::left, true, width});
  const TextStyle small{.size = 13, .colour = palette::faint, .max_width = width};
  const std::string about =
      segment.randomizer
          ? segment.randomizer->info().description
          : counted(game.setup().sequence.size() - game.queue().taken(), "piece") + " left";
  const std::vector<std::string> lines = canvas.wrap(about, small);
  if (68 + 17.0 * lines.size() > card.h) return;
  for (std::size_t i = 0; i < lines.size(); ++i)
    canvas.text(card.x + margin, card.y + 68 + 17.0 * i, lines[i], small);
}

void draw_gauges(Canvas& canvas, const Rect& card, const Game& game) {
  const Meter& meter = game.telemetry().running();
  constexpr double full = 20;
  draw_card(canvas, card, "WAITING");
  for (int piece = 0; piece < piece_kinds; ++piece) {
    const double y = card.y + 44 + (card.h - 42) / piece_kinds * piece;
    const std::uint64_t drought = meter.drought(piece);
    const Colour colour = canvas.colour_of(static_cast<Piece>(piece));
    const Rect track{card.x + 48, y - 4, card.w - 86, 8};
    canvas.block({card.x + margin, y - 7, 14, 14}, static_cast<Piece>(piece));
    canvas.text(card.x + 38, y, tetrominoes.name(piece), {13, colour, Align::centre, true});
    canvas.card(track, palette::raised, 3);
    if (drought > 0)
      canvas.card({track.x, track.y, track.w * std::min(1.0, drought / full), track.h}, colour, 3);
    canvas.fill({track.x + track.w * classic_drought / full, y - 6, 1, 12}, palette::faint);
    canvas.text(
        card.right() - 12, y, grouped(drought),
        {14, drought >= classic_drought ? palette::alarm : palette::text, Align::right, true, 25});
  }
}

}  // namespace drought
