#include <cmath>

#include "game/profile/shelves.hpp"
#include "game/views/card.hpp"
#include "game/views/fitting.hpp"
#include "game/views/views.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

void draw_card_title(Canvas& canvas, const Rect& card, const std::string& title) {
  // A long title takes some of the margins before it is set smaller.
  const TextStyle style = caption(card.w - 2);
  const double spare = card.w - canvas.text_width(title, style);
  canvas.text(card.x + std::min(margin_of(card), spare / 2), card.y + 18, title, style);
}

void draw_card(Canvas& canvas, const Rect& card, const std::string& title) {
  canvas.card(card, palette::card);
  draw_card_title(canvas, card, title);
}

void draw_piece(Canvas& canvas, const Game& game, Piece piece, double x, double y, double size,
                Colour tint = palette::white) {
  const Cells cells = outline(game.rule_set().rotation(piece).cells[0]);
  Cell far;
  for (const Cell cell : cells) far = {std::max(far.x, cell.x), std::max(far.y, cell.y)};
  for (const Cell cell : cells) {
    canvas.block({x + (cell.x - (far.x + 1) / 2.0) * size, y + ((far.y - 1) / 2.0 - cell.y) * size,
                  size, size},
                 piece, tint);
  }
}

void draw_border(Canvas& canvas, const Rect& card, double y, Queue::Border border) {
  const double width = card.w - 2 * margin_of(card);
  if (border == Queue::Border::bag) {
    const int dashes = static_cast<int>((width + 5) / 12);
    for (int dash = 0; dash < dashes; ++dash) {
      canvas.fill({card.x + margin_of(card) + dash * (width + 5) / dashes, y, 7, 1.5},
                  palette::faint.faded(0.7));
    }
  } else if (border == Queue::Border::randomizer) {
    // Translators: This marks where another randomizer takes over. It has room for six letters.
    const std::string mark = tr_in("mark in the queue", "SWITCH");
    const double words =
        canvas.text(card.centre_x(), y, mark, {10, palette::warm, Align::centre, true, card.w + 4});
    const double arm = (width - words) / 2 - 5;
    canvas.fill({card.x + margin_of(card), y - 1, arm, 2}, palette::warm);
    canvas.fill({card.right() - margin_of(card) - arm, y - 1, arm, 2}, palette::warm);
  }
}

/// Returns the size of block at which any piece fits a card's width, and this height.
double block_size(const Rect& card, double height) {
  return std::min({24.0, std::floor((card.w - 2 * margin_of(card)) / 4),
                   std::floor(std::max(height - 14, 0.7 * height) / 2)});
}

}  // namespace

void draw_note(Canvas& canvas, const Rect& card, const std::string& title,
               const std::string& words) {
  draw_card(canvas, card, title);
  const bool strip = card.h < 100;
  const TextStyle style{strip ? 15.0 : 17.0, palette::text, strip ? Align::centre : Align::left,
                        false, card.w - 2 * margin_of(card)};
  const Prose prose = fit_prose(canvas, words, style, strip ? 3 : 6, card.h - (strip ? 0 : 38));
  prose.draw(canvas, strip ? card.centre_x() : card.x + margin_of(card),
             strip ? card.centre_y() - prose.height() / 2 : card.y + 34.5);
}

void draw_bag(Canvas& canvas, const Rect& card, const Game& game) {
  const Log<Symbol>& dealt = game.queue().dealt();
  const std::vector<Symbol> gone = dealt.slice(dealt.size() - dealt.size() % piece_kinds);
  draw_card(canvas, card,
            gone.empty() ? tr_in("title of a card", "A FULL BAG")
                         : tr_in("title of a card", "IN THE BAG"));
  const double width = (card.w - 12) / 2;
  const double height = (card.h - 36) / 4;
  for (int piece = 0; piece < piece_kinds; ++piece) {
    const int place = piece + 1;  // The I has the first row to itself.
    const int row = place / 2;
    const double x = card.centre_x() + (piece == i_piece ? 0 : (place % 2 - 0.5) * width);
    draw_piece(canvas, game, static_cast<Piece>(piece), x, card.y + 30 + (row + 0.5) * height,
               std::floor(std::min(width / 3.5, height / 2.4)),
               palette::white.faded(std::ranges::count(gone, piece) == 0 ? 1 : 0.1));
  }
}

void draw_hold(Canvas& canvas, const Rect& card, const Game& game) {
  draw_card(canvas, card, hold_title(card));
  if (const auto held = game.field().held) {
    draw_piece(canvas, game, *held, card.centre_x(), card.centre_y() + 10,
               block_size(card, card.h - 20),
               palette::white.faded(game.field().hold_used ? 0.35 : 1));
  }
}

void draw_i_drought(Canvas& canvas, const Rect& card, const Game& game) {
  const Meter& meter = game.telemetry().running();
  const std::uint64_t drought = meter.drought(i_piece);
  const Colour heat = palette::of_drought(drought);
  const bool alarming = drought >= classic_drought;
  canvas.card(card, palette::card.mixed(palette::alarm, alarming ? 0.18 : 0));
  if (card.h < 60) {  // The card is only a strip under a well.
    canvas.text(card.x + 8, card.centre_y(), tr_in("title of a card", "I DROUGHT"),
                {11, palette::faint, Align::left, true, card.w - 50});
    canvas.text(card.right() - 8, card.centre_y(), grouped(drought),
                {18, heat, Align::right, true, 36});
    return;
  }
  draw_card_title(
      canvas, card,
      card.w < 80 ? tr_in("title of a card", "NO I") : tr_in("title of a card", "I DROUGHT"));
  // The number stays smaller than the figure that the mode is about. Its colour gives the alarm.
  const bool low = card.w < 130;
  canvas.text(card.centre_x(), card.y + 43, grouped(drought),
              {card.w < 80 ? 18.0 : 24.0, heat, Align::centre, true, card.w - 20});
  const double gap = low ? 1 : 2;
  const double step = (card.w - 2 * margin_of(card) + gap) / classic_drought;
  for (std::uint64_t pip = 0; pip < classic_drought; ++pip) {
    const Colour lit = alarming ? heat : palette::of_drought(pip + 1);
    canvas.card({card.x + margin_of(card) + pip * step, card.bottom() - (low ? 38 : 44), step - gap,
                 low ? 10.0 : 14.0},
                pip < drought ? lit : palette::raised, 2);
  }
  const std::uint64_t longest = meter.max_drought(i_piece);
  canvas.text(card.centre_x(), card.bottom() - 15,
              card.w < 80 ? tr_in("longest drought", "max {number}", longest)
                          : tr_in("longest drought", "longest {number}", longest),
              {14, palette::faint, Align::centre, false, card.w - 8});
}

void draw_queue(Canvas& canvas, const Rect& card, const Game& game, bool borders) {
  draw_card(canvas, card, queue_title());
  const Queue& queue = game.queue();
  const double slot = (card.h - 48) / game.setup().previews;
  double y = card.y + 34;
  std::size_t at = queue.taken();
  for (; at < queue.dealt().size(); ++at, y += slot) {
    if (borders) draw_border(canvas, card, y, queue.border_before(at));
    draw_piece(canvas, game, static_cast<Piece>(queue.dealt()[at]), card.centre_x(), y + slot / 2,
               block_size(card, slot));
  }
  if (borders) draw_border(canvas, card, y, queue.border_before(at));
  if (queue.segment_at(at).watches_well() &&
      std::cmp_less(at - queue.taken(), game.setup().previews)) {
    canvas.text(card.centre_x(), y + slot / 2, "?",
                {std::min(30.0, 0.6 * slot), palette::alarm, Align::centre, true});
  }
  if (!queue.upcoming().randomizer && at == game.setup().sequence.size()) {
    canvas.text(card.centre_x(), y + 2, tr("no more pieces"),
                {12, palette::warm, Align::centre, false, card.w});
  }
}

void draw_randomizer(Canvas& canvas, const Rect& card, const Game& game) {
  draw_card(canvas, card, tr_in("title of a card", "RANDOMIZER"));
  const Segment& segment = game.queue().upcoming();
  const double width = card.w - 2 * margin_of(card);
  canvas.text(card.x + margin_of(card), card.y + 42, segment.title(),
              {21, palette::accent, Align::left, true, width});
  const TextStyle small{.size = 13, .colour = palette::faint, .max_width = width};
  const std::string about = segment.randomizer
                                ? sentence_about(*segment.randomizer)
                                : tr_n("{count} piece left", "{count} pieces left",
                                       game.setup().sequence.size() - game.queue().taken());
  const Prose prose = fit_prose(canvas, about, small, 3, card.h - 56);
  // A sentence that cannot be shown whole is left out.
  if (prose.pitch * canvas.wrap(about, prose.style).size() <= card.h - 56)
    prose.draw(canvas, card.x + margin_of(card), card.y + 57);
}

void draw_gauges(Canvas& canvas, const Rect& card, const Game& game) {
  const Meter& meter = game.telemetry().running();
  constexpr double full = 20;
  draw_card(canvas, card, tr_in("title of a card", "WAITING"));
  const double margin = margin_of(card);
  const bool narrow = card.w < 130;  // The letter then stands for the block too.
  const double letter = card.x + margin + (narrow ? 5 : 24);
  const double top = card.h < 180 ? 38 : 44;
  for (int piece = 0; piece < piece_kinds; ++piece) {
    const double y = card.y + top + (card.h - top + 2) / piece_kinds * piece;
    const std::uint64_t drought = meter.drought(piece);
    const Colour colour = canvas.colour_of(static_cast<Piece>(piece));
    const Rect track{letter + 10, y - 4, card.right() - margin - (narrow ? 20 : 24) - letter - 10,
                     8};
    if (!narrow) canvas.block({card.x + margin, y - 7, 14, 14}, static_cast<Piece>(piece));
    canvas.text(letter, y, tetrominoes.name(piece), {13, colour, Align::centre, true});
    canvas.card(track, palette::raised, 3);
    if (drought > 0)
      canvas.card({track.x, track.y, track.w * std::min(1.0, drought / full), track.h}, colour, 3);
    canvas.fill({track.x + track.w * classic_drought / full, y - 6, 1, 12}, palette::faint);
    canvas.text(
        card.right() - margin + 2, y, grouped(drought),
        {14, drought >= classic_drought ? palette::alarm : palette::text, Align::right, true, 25});
  }
}

}  // namespace drought
