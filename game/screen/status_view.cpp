#include <fmt/format.h>

#include <cmath>

#include "game/screen/layout.hpp"
#include "game/screen/views.hpp"

namespace drought {
namespace {

void draw_playback(Canvas& canvas, Session& session) {
  Viewer& viewer = *session.viewer();
  const Rect track{layout::right_column.x, 45, layout::right_column.w, 4};
  canvas.card(track, palette::raised, 2);
  canvas.fill({track.x, track.y, track.w * viewer.position(), track.h}, palette::warm);
  std::string state = TickClock::speed_text(session.clock().speed());
  if (viewer.paused()) state = "paused";
  if (viewer.finished()) state = "ended";
  canvas.text(track.right(), 30, "REPLAY  " + state, {15, palette::warm, Align::right, true});
}

}  // namespace

void draw_status(Canvas& canvas, Session& session) {
  const Setup& setup = session.game().setup();
  const Rect& right = layout::right_column;
  canvas.text(layout::left_column.x, 32, "DROUGHT", {.size = 26, .bold = true});
  if (session.viewer()) {
    draw_playback(canvas, session);
  } else if (setup.bot) {
    canvas.text(right.right(), 34, "BOT  " + TickClock::speed_text(session.clock().speed()),
                {15, palette::warm, Align::right, true});
  } else {
    canvas.text(right.right(), 34, fmt::format("{} {}", setup.rules->title, setup.mode->name),
                {15, palette::faint, Align::right});
  }
  if (session.phase() == Session::Phase::countdown) {
    const double beats = session.countdown() * 2;
    canvas.text(layout::well.centre_x(), layout::well.y + 240,
                fmt::format("{:.0f}", std::ceil(beats)),
                {110, palette::text.faded(0.35 + beats - std::floor(beats)), Align::centre, true});
  }
}

void draw_notices(Canvas& canvas, const Notices& notices) {
  double y = 4;
  for (const Notices::Notice& notice : notices.shown()) {
    // A short one sits above the well, clear of the falling piece.
    const TextStyle style{14, palette::ground, Align::centre, true, layout::side - 80};
    const std::vector<std::string> lines = canvas.wrap(notice.text, style);
    double width = 0;
    for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, style));
    const Rect card{(layout::side - width) / 2 - 12, y, width + 24, 7 + 18.0 * lines.size()};
    canvas.card(card, notice.warning ? palette::hot : palette::warm, 6);
    for (std::size_t i = 0; i < lines.size(); ++i)
      canvas.text(layout::side / 2, y + 12 + 18.0 * i, lines[i], style);
    y = card.bottom() + 4;
  }
}

void draw_key_hints(Canvas& canvas, const std::vector<KeyHint>& hints) {
  const TextStyle key{11, palette::text, Align::left, true, 70};
  const TextStyle meaning{12, palette::faint};
  const std::size_t per_row = hints.size() > 6 ? (hints.size() + 1) / 2 : hints.size();
  double y = hints.size() > 6 ? 682 : 692;
  for (std::size_t first = 0; first < hints.size(); first += per_row, y += 22) {
    const auto row = std::span(hints).subspan(first, std::min(per_row, hints.size() - first));
    double width = -14;
    for (const KeyHint& hint : row)
      width += canvas.text_width(hint.key, key) + canvas.text_width(hint.meaning, meaning) + 29;
    double x = (layout::side - width) / 2;
    for (const KeyHint& hint : row) {
      const double cap = canvas.text_width(hint.key, key) + 10;
      canvas.card({x, y - 9, cap, 18}, palette::raised, 4);
      canvas.text(x + 5, y, hint.key, key);
      x += cap + 5 + canvas.text(x + cap + 5, y, hint.meaning, meaning) + 14;
    }
  }
}

}  // namespace drought
