#include "game/views/pictures.hpp"

#include <algorithm>
#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

std::size_t nearest(std::span<const Span> spans, double position) {
  const auto distance = [&](const Span& span) {
    return std::max(span.start - position, position - (span.start + span.length));
  };
  return std::ranges::min_element(spans, {}, distance) - spans.begin();
}

void draw_droughts(Canvas& canvas, const Rect& area, std::uint64_t pieces,
                   std::span<const Span> droughts, std::size_t chosen,
                   std::span<const std::uint64_t> switches) {
  const double floor = area.bottom() - 15;
  const double step = area.w / std::max<std::uint64_t>(pieces, 1);
  canvas.card({area.x, floor, area.w, 2}, palette::line, 1);
  canvas.text(area.x, floor + 10, tr("I droughts"),
              {11, palette::faint, Align::left, false, area.w / 2});
  canvas.text(area.right(), floor + 10, tr_n("{count} piece", "{count} pieces", pieces),
              {11, palette::faint, Align::right, false, area.w / 2});
  for (const std::uint64_t at : switches)
    canvas.fill({area.x + at * step, area.y + 12, 1, floor - area.y - 6}, palette::accent);
  std::uint64_t longest = 1;
  for (const Span& one : droughts) longest = std::max(longest, one.length);
  for (std::size_t i = 0; i < droughts.size(); ++i) {
    const auto [start, length] = droughts[i];
    const double height = std::max(3.0, (floor - area.y - 15) * length / longest);
    const double width = std::max(3.0, length * step - 1);
    const Rect bar{std::min(area.x + start * step, area.right() - width), floor - height, width,
                   height};
    const Colour heat = length >= classic_drought ? palette::alarm : palette::warm;
    canvas.card(bar, i == chosen ? heat : heat.mixed(palette::card, 0.55), 2);
    if (i == chosen)
      canvas.text(bar.centre_x(), bar.y - 8, grouped(length),
                  {13, palette::text, Align::centre, true});
  }
}

void draw_sequence(Canvas& canvas, const Rect& area, std::span<const Symbol> pieces,
                   std::span<const std::size_t> marked) {
  const std::size_t across = std::max<std::size_t>(18, (pieces.size() + 1) / 2);
  const double size = std::floor(std::min(area.w / across, area.h / 2 - 12));
  const double left = area.centre_x() - size * std::min(across, pieces.size()) / 2;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Rect square{left + at % across * size, area.y + (at < across ? 0 : area.h / 2), size,
                      size};
    const bool lit = std::ranges::count(marked, at) != 0;
    canvas.block(square, static_cast<Piece>(pieces[at]),
                 palette::white.faded(lit || marked.empty() ? 1 : 0.55));
    canvas.text(square.centre_x(), square.centre_y(), tetrominoes.name(pieces[at]),
                {0.62 * size, lit ? palette::well : palette::text, Align::centre, true});
    if (lit) {
      canvas.text(square.centre_x(), square.bottom() + 6, grouped(at + 1),
                  {11, palette::warm, Align::centre, true});
    }
  }
}

void draw_waits(Canvas& canvas, const Rect& area, const std::string& title, const Tally& tally,
                double top) {
  constexpr std::size_t last_bar = 40;
  const DroughtTally waits = tally.pooled();
  const bool large = area.w > 600 && area.h > 180;
  const double size = large ? 14 : 12;
  canvas.card(area, palette::card);
  const Rect plot{area.x + 3.4 * size, area.y + 2.2 * size, area.w - 3.4 * size - 14,
                  area.h - 5.2 * size};
  const double taken = canvas.text(area.x + 10, area.y + size, tr("How many waits"),
                                   {size, palette::faint, Align::left, false, area.w / 2});
  canvas.text(plot.centre_x(), area.bottom() - 0.9 * size, tr("Length of the wait, in pieces"),
              {size, palette::faint, Align::centre, false, plot.w});
  const double step = round_step(top / std::clamp(plot.h / 45, 2.5, 5.0));
  for (int line = 0; line * step <= top; ++line) {
    const double y = plot.bottom() - plot.h * line * step / top;
    canvas.fill({plot.x, y, line == 0 ? plot.w : 5, 1}, palette::line);
    canvas.text(plot.x - 5, y, grouped(std::llround(line * step)),
                {size - 1, palette::faint, Align::right});
  }
  const double slot = plot.w / (last_bar + 1);
  for (std::size_t length = 0; length <= last_bar; ++length) {
    const double x = plot.x + length * slot;
    const std::uint64_t count =
        waits.at_least(length) - (length < last_bar ? waits.at_least(length + 1) : 0);
    const double height = std::max(2.0, std::min(count / top, 1.0) * plot.h);
    if (count > 0) {
      canvas.fill({x, plot.bottom() - height, 0.8 * slot, height},
                  length >= classic_drought ? palette::alarm : palette::accent);
    }
    if (length % (large ? 5 : 10) == 0) {
      canvas.text(x + 0.4 * slot, plot.bottom() + 0.75 * size,
                  grouped(length) + (length == last_bar ? "+" : ""),
                  {size - 1, palette::faint, Align::centre});
    }
  }
  canvas.text(plot.right(), area.y + 1.4 * size, title,
              {1.6 * size, palette::text, Align::right, true, area.w - taken - 32});
  if (tally.pieces == 0) return;
  canvas.text(plot.right(), area.y + 3.1 * size,
              tr_n("{count} piece", "{count} pieces", tally.pieces),
              {size + 1, palette::faint, Align::right, false, plot.w});
  canvas.text(plot.right(), area.y + 4.5 * size, tr("Longest wait: {number}", waits.max),
              {size + 1, palette::warm, Align::right, true, plot.w});
}

}  // namespace drought
