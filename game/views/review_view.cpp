#include "game/views/review_view.hpp"

#include <cmath>

#include "game/review/wording.hpp"
#include "game/views/line_chart.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// These are the rows of the well that a picture of a move shows.
struct RowWindow {
  int first = 0;
  int count = 0;
};

/// Returns the rows that hold both moves, with one to spare on each side.
RowWindow rows_needed(const review::Mistake& mistake) {
  int low = Well::height;
  int high = 0;
  for (const Placed& placed : {mistake.made, mistake.better}) {
    for (const Cell cell : placed.cells) {
      low = std::min(low, cell.y);
      high = std::max(high, cell.y);
    }
  }
  low = std::max(low - 1, 0);
  return {low, high + 2 - low};
}

/// Widens the window to so many rows: up to the top of the stack, then down to the floor.
RowWindow widened(RowWindow needed, const Well& well, int count) {
  int top = needed.first + needed.count;
  while (top < needed.first + count && well.row(top - 1) != 0 && top < Well::height) ++top;
  return {std::max(top - count, 0), count};
}

void draw_move(Canvas& canvas, const Rect& inside, const Well& well, const Placed& placed,
               RowWindow rows, Colour border_colour) {
  const double cell = inside.w / Well::width;
  // A well that goes on below the picture has no floor.
  canvas.fill({inside.x - 2, inside.y, inside.w + 4, inside.h + (rows.first == 0 ? 2 : 0)},
              border_colour);
  canvas.fill(inside, palette::well);
  const auto square = [&](Cell at) {
    return Rect{inside.x + at.x * cell, inside.bottom() - (at.y - rows.first + 1) * cell, cell,
                cell};
  };
  for (int y = rows.first; y < rows.first + rows.count; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      if (well.blocked({x, y}))
        canvas.block(square({x, y}), Block::grey, palette::white.faded(0.7));
    }
  }
  if (rows.first + rows.count >= Well::visible)
    canvas.fill({inside.x, square({0, Well::visible - 1}).y, inside.w, 1}, palette::alarm);
  for (const Cell at : placed.cells) canvas.block(square(at), placed.piece);
}

/// In a low area, the two labels stand beside the wells and not under them.
void draw_both_moves(Canvas& canvas, const Rect& area, const review::Mistake& mistake,
                     double size) {
  const RowWindow needed = rows_needed(mistake);
  const bool low = area.h < 110 && area.w > 220;
  const double height = area.h - (low ? 6 : 1.6 * size);
  const double room = area.w - 18 - (low ? 7 * size : 0);
  const double cell = std::min(room / (2 * Well::width), height / std::max(needed.count, 8));
  const int fitting = std::min(Well::visible, static_cast<int>(height / cell + 0.01));
  const RowWindow rows = widened(needed, mistake.well, std::max(needed.count, fitting));
  const double width = Well::width * cell;
  const double top = area.y + (height - rows.count * cell) / 2;
  for (const bool better : {false, true}) {
    const Rect inside{area.centre_x() + (better ? 7 : -7 - width), top, width, rows.count * cell};
    const Colour colour = better ? palette::accent : palette::hot;
    draw_move(canvas, inside, mistake.well, better ? mistake.better : mistake.made, rows,
              colour.mixed(palette::card, 0.45));
    const double aside = (better ? 1 : -1) * (width / 2 + 1.9 * size);
    // Translators: These have room for seven letters.
    const std::string label =
        better ? tr_in("picture of a move", "Better") : tr_in("picture of a move", "Played");
    canvas.text(inside.centre_x() + (low ? aside : 0),
                low ? inside.centre_y() : inside.bottom() + 0.9 * size, label,
                {size - 1, colour, Align::centre, true,
                 low ? 3.6 * size : std::max(width + 12, 3.6 * size)});
  }
}

void draw_mistake(Canvas& canvas, const Rect& card, const review::Mistake& mistake,
                  std::size_t rank, bool chosen) {
  if (chosen) canvas.card(card.grown(1.5), palette::accent, 9);
  canvas.card(card, palette::card);
  const double size = card.w > 280 && card.h > 180 ? 15 : 12;
  const Rect inside = card.grown(-6);
  const std::string title = tr("{rank}. Piece {number}", rank + 1, mistake.piece);
  // Translators: A move lost this many points.
  const std::string cost = tr("Cost {points}", review::rough_points(mistake.lost_points));
  const std::string next = tr("Next: {piece}", tetrominoes.name(index_of(mistake.next)));
  // A low, wide card has its words beside the wells.
  if (card.w > 2.3 * card.h) {
    const double x = inside.x + 4;
    const double room = 7.5 * size;
    canvas.text(x, card.centre_y() - 1.5 * size, title,
                {size + 1, palette::text, Align::left, true, room});
    canvas.text(x, card.centre_y(), cost, {size + 1, palette::hot, Align::left, false, room});
    canvas.text(x, card.centre_y() + 1.5 * size, next,
                {size, palette::faint, Align::left, false, room});
    draw_both_moves(canvas, {x + room, inside.y, inside.w - room - 4, inside.h + 4}, mistake, size);
    return;
  }
  const double y = inside.y + 0.6 * size;
  const double room = inside.w / 2;
  canvas.text(inside.x + 4, y, title, {size + 1, palette::text, Align::left, true, room});
  canvas.text(inside.x + 4, y + 1.25 * size, next,
              {size, palette::faint, Align::left, false, room});
  canvas.text(inside.right() - 4, y, cost,
              {size + 1, palette::hot, Align::right, false, room - 10});
  draw_both_moves(canvas, {inside.x, inside.y + 2.7 * size, inside.w, inside.h - 2.7 * size + 4},
                  mistake, size);
}

LineChart course_chart(const review::Review& review) {
  LineChart chart{.tick_text = points_tick, .dotted = false};
  const auto add = [&](const std::string& label, Colour colour, auto value) {
    std::ranges::transform(
        review.course,
        std::back_inserter(chart.series.emplace_back(LineChart::Series{label, colour}).values),
        value);
  };
  if (review.luck_points)
    add(tr("Luck of the pieces"), palette::accent, [](review::Totals sums) { return sums.luck; });
  add(tr("Cost of placements"), palette::hot, [](review::Totals sums) { return -sums.lost; });
  return chart;
}

}  // namespace

void draw_course(Canvas& canvas, const Rect& area, const review::Review& review) {
  draw_line_chart(canvas, area, course_chart(review));
}

std::vector<Rect> draw_review(Canvas& canvas, const Rect& area, const review::Review& review,
                              std::size_t chosen) {
  constexpr double gap = 8;
  const TextStyle small{area.h > 400 && area.w > 600 ? 14.0 : 12.0, palette::faint, Align::centre,
                        false, area.w};
  const std::vector<std::string> notes = canvas.wrap(joined(notes_of(review), " "), small);
  double bottom = area.bottom() - (small.size + 2) * static_cast<double>(notes.size());
  for (std::size_t i = 0; i < notes.size(); ++i)
    canvas.text(area.centre_x(), bottom + (small.size + 2) * (i + 0.5), notes[i], small);
  bottom -= 4;

  const std::size_t shown = std::min(review.mistakes.size(), mistakes_shown);
  const bool upright = area.w < 560;
  const double height = bottom - area.y;
  const double share = upright ? 0.25 : 0.38;
  const Rect chart{area.x, area.y, area.w, shown == 0 ? height : share * height};
  LineChart course = course_chart(review);
  course.last = tr_n("{count} piece", "{count} pieces", review.course.size());
  for (std::size_t i = 0; i < shown; ++i) {
    course.marks.push_back(
        {static_cast<std::size_t>(review.mistakes[i].piece - 1), grouped(i + 1), i == chosen});
  }
  draw_line_chart(canvas, chart, course);

  const Rect rest{area.x, chart.bottom() + gap, area.w + gap, bottom - chart.bottom()};
  const double width = upright ? rest.w : rest.w / mistakes_shown;
  const double pitch = upright ? rest.h / mistakes_shown : rest.h;
  std::vector<Rect> cards;
  for (std::size_t i = 0; i < shown; ++i) {
    cards.push_back({upright ? rest.x : rest.centre_x() + (i - shown / 2.0) * width,
                     upright ? rest.y + i * pitch : rest.y, width - gap, pitch - gap});
    draw_mistake(canvas, cards.back(), review.mistakes[i], i, i == chosen);
  }
  return cards;
}

}  // namespace drought
