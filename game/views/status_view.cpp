#include <algorithm>
#include <cmath>

#include "game/views/fitting.hpp"
#include "game/views/views.hpp"

namespace drought {

namespace {

bool is_stacked(const Rect& area) { return area.w < 300; }
double title_line(const Rect& area) { return area.y + (is_stacked(area) ? 12 : 0.55 * area.h); }
double status_line(const Rect& area) { return title_line(area) + (is_stacked(area) ? 24 : 2); }

}  // namespace

Rect replay_bar(const Rect& area) {
  const double length = is_stacked(area) ? area.w : std::min(area.w / 2, 166.0);
  return {area.right() - length, status_line(area) + 7, length, 5};
}

void draw_replay_bar(Canvas& canvas, const Rect& track, double position) {
  canvas.card(track, palette::raised, 2);
  canvas.fill({track.x, track.y, track.w * position, track.h}, palette::warm);
}

void draw_heading(Canvas& canvas, const Rect& area, const Heading& heading) {
  const bool stacked = is_stacked(area);
  const TextStyle style{15, heading.spectating ? palette::warm : palette::faint,
                        stacked ? Align::left : Align::right, heading.spectating,
                        stacked ? area.w : 0.72 * area.w};
  const Prose status =
      fit_prose(canvas, heading.status, style, 1, stacked && !heading.position ? 36 : 16);
  status.draw(canvas, stacked ? area.x + 2 : area.right(),
              status_line(area) - (heading.position ? 4 : 0) - status.pitch / 2);
  double taken = status.lines.empty() ? 0 : canvas.text_width(status.lines.back(), status.style);
  if (heading.position) {
    draw_replay_bar(canvas, replay_bar(area), *heading.position);
    taken = std::max(taken, replay_bar(area).w);
  }
  if (heading.randomizer) {
    canvas.text(area.x + 2, title_line(area), *heading.randomizer,
                {20, palette::accent, Align::left, true, stacked ? area.w : area.w - taken - 12});
  } else {
    canvas.text(area.x, title_line(area), "DROUGHT", {.size = 26, .bold = true});
  }
}

void draw_notices(Canvas& canvas, const Rect& area, const Notices& notices) {
  const std::deque<Notices::Notice> all = notices.shown();
  if (all.empty()) return;
  const Notices::Notice& notice = all.back();
  TextStyle style{14, palette::ground, Align::centre, true, area.w - 16};
  const auto room = [&] { return static_cast<std::size_t>(area.h / (style.size + 2)); };
  if (canvas.wrap(notice.text, style).size() > room()) style.size = 12;
  const std::vector<std::string> lines = canvas.wrap(notice.text, style);

  // What is too long for the strip is shown a page at a time.
  const std::size_t pages = std::max<std::size_t>(1, (lines.size() + room() - 1) / room());
  const double seconds_a_page = std::max(2.0, std::floor(notice.lifetime() / pages));
  const std::size_t first = static_cast<std::size_t>(notice.age / seconds_a_page) % pages * room();
  const auto page = std::span(lines).subspan(first, std::min(room(), lines.size() - first));
  double width = 0;
  for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, style));
  const double pitch = style.size + 2;
  const double height = std::min(area.h, pitch * page.size() + 8);
  const Rect card{area.centre_x() - width / 2 - 8,
                  area.h > 60 ? area.y : area.centre_y() - height / 2, width + 16, height};
  canvas.card(card, notice.warning ? palette::hot : palette::warm, 6);
  for (std::size_t i = 0; i < page.size(); ++i)
    canvas.text(card.centre_x(), card.centre_y() + pitch * (i + 0.5 - page.size() / 2.0), page[i],
                style);
}

void draw_key_hints(Canvas& canvas, const Rect& area, const std::vector<KeyHint>& hints) {
  const TextStyle key{11, palette::text, Align::left, true, std::min(110.0, 0.7 * area.w)};
  TextStyle meaning{12, palette::faint};
  constexpr double row_height = 22;
  constexpr double gap = 14;
  const auto width_of = [&](std::span<const KeyHint> row) {
    double width = -gap;
    for (const KeyHint& hint : row)
      width +=
          canvas.text_width(hint.key, key) + canvas.text_width(hint.meaning, meaning) + 15 + gap;
    return width;
  };
  const bool column = area.w < 200;
  if (!column && width_of(hints) > 0.95 * area.w * std::floor(area.h / row_height))
    meaning.size = 11;
  // The hints are shared among rows of about the same length.
  const double rows_needed = std::ceil(width_of(hints) / area.w);
  const auto even = static_cast<std::size_t>(std::ceil(hints.size() / std::max(rows_needed, 1.0)));
  std::vector<std::span<const KeyHint>> rows;
  for (std::span left(hints); !left.empty() && (rows.size() + 1) * row_height <= area.h;) {
    std::size_t count = std::min(even, left.size());
    while (count > 1 && width_of(left.first(count)) > area.w) --count;
    rows.push_back(left.first(count));
    left = left.subspan(count);
  }

  double y =
      column ? area.y + row_height / 2 : area.centre_y() - row_height * (rows.size() - 1) / 2;
  for (const auto row : rows) {
    double x = column ? area.x : std::max(area.x, area.centre_x() - width_of(row) / 2);
    for (const KeyHint& hint : row) {
      const double cap = canvas.text_width(hint.key, key) + 10;
      canvas.card({x, y - 9, cap, 18}, palette::raised, 4);
      canvas.text(x + 5, y, hint.key, key);
      TextStyle within = meaning;
      within.max_width = area.w - cap - 5;
      x += cap + 5 + canvas.text(x + cap + 5, y, hint.meaning, within) + gap;
    }
    y += row_height;
  }
}

void draw_button(Canvas& canvas, const Rect& area, const std::string& label, bool pressed) {
  canvas.card(area, pressed ? palette::accent.mixed(palette::raised, 0.45) : palette::raised, 10);
  canvas.text(area.centre_x(), area.centre_y(), label,
              {14, palette::text, Align::centre, true, area.w - 10});
}

}  // namespace drought
