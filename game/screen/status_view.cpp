#include <algorithm>

#include "game/screen/views.hpp"

namespace drought {

void draw_heading(Canvas& canvas, const Rect& area, const Heading& heading) {
  canvas.text(area.x, area.y + 32, "DROUGHT", {.size = 26, .bold = true});
  if (heading.position) {
    const double length = std::min(156.0, area.w / 2);
    const Rect track{area.right() - length, area.y + 45, length, 4};
    canvas.card(track, palette::raised, 2);
    canvas.fill({track.x, track.y, track.w * *heading.position, track.h}, palette::warm);
  }
  canvas.text(
      area.right(), area.y + (heading.position ? 30 : 34), heading.status,
      {15, heading.spectating ? palette::warm : palette::faint, Align::right, heading.spectating});
}

void draw_notices(Canvas& canvas, const Rect& area, const Notices& notices) {
  double y = area.y;
  for (const Notices::Notice& notice : notices.shown()) {
    // A short one sits above the well, clear of the falling piece.
    const TextStyle style{14, palette::ground, Align::centre, true, area.w - 24};
    const std::vector<std::string> lines = canvas.wrap(notice.text, style);
    double width = 0;
    for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, style));
    const Rect card{area.centre_x() - width / 2 - 12, y, width + 24, 7 + 18.0 * lines.size()};
    canvas.card(card, notice.warning ? palette::hot : palette::warm, 6);
    for (std::size_t i = 0; i < lines.size(); ++i)
      canvas.text(area.centre_x(), y + 12 + 18.0 * i, lines[i], style);
    y = card.bottom() + 4;
  }
}

void draw_key_hints(Canvas& canvas, const Rect& area, const std::vector<KeyHint>& hints) {
  const TextStyle key{11, palette::text, Align::left, true, 70};
  const TextStyle meaning{12, palette::faint};
  const std::size_t per_row = hints.size() > 6 ? (hints.size() + 1) / 2 : hints.size();
  double y = area.centre_y() - (hints.size() > 6 ? 10 : 0);
  for (std::size_t first = 0; first < hints.size(); first += per_row, y += 22) {
    const auto row = std::span(hints).subspan(first, std::min(per_row, hints.size() - first));
    double width = -14;
    for (const KeyHint& hint : row)
      width += canvas.text_width(hint.key, key) + canvas.text_width(hint.meaning, meaning) + 29;
    double x = area.centre_x() - width / 2;
    for (const KeyHint& hint : row) {
      const double cap = canvas.text_width(hint.key, key) + 10;
      canvas.card({x, y - 9, cap, 18}, palette::raised, 4);
      canvas.text(x + 5, y, hint.key, key);
      x += cap + 5 + canvas.text(x + cap + 5, y, hint.meaning, meaning) + 14;
    }
  }
}

}  // namespace drought
