#include <algorithm>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/plots/chart.hpp"
#include "tools/plots/plots.hpp"

namespace drought::plots {
namespace {

constexpr std::size_t per_row = api::Timeline::max_opening / 8;
constexpr double row_height = 104;
constexpr double lanes_top = 470;

void draw_lanes(Svg& svg, std::span<const Symbol> pieces, const std::set<std::uint64_t>& borders) {
  constexpr std::array colours{"#56b4e9", "#0072b2", "#e69f00", "#c9b800",
                               "#009e73", "#cc79a7", "#d55e00"};
  constexpr double slot = 918.0 / per_row;
  Meter meter;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const std::size_t row = at / per_row;
    const Point corner{90 + slot * (at % per_row), lanes_top + row_height * row};
    if (at > 0 && borders.contains(at)) {
      meter = Meter();
      svg.line({{corner.x - 0.5, corner.y - 4}, {corner.x - 0.5, corner.y + 86}},
               {svg_colour::ink});
    }
    meter.add(pieces[at]);
    if (at % per_row == 0) svg.text({32, corner.y + 9}, grouped(at + 1), {11, svg_colour::faint});
    for (int piece = 0; piece < tetrominoes.size(); ++piece) {
      const double y = corner.y + 12 * piece;
      if (at % per_row == 0) {
        svg.text({78, y + 9}, tetrominoes.name(piece), {10, colours[piece], "middle", true});
        svg.line(
            {{corner.x, y + 5}, {corner.x + slot * std::min(per_row, pieces.size() - at), y + 5}},
            {svg_colour::grid});
      }
      if (piece == pieces[at]) svg.rectangle({corner.x, y, slot - 1, 10}, colours[piece]);
      if (meter.drought(piece) >= classic_drought)
        svg.rectangle({corner.x, y + 4, slot, 2}, svg_colour::ink);
    }
  }
}

}  // namespace

std::string plot_of(const api::AuditResult& result, std::string_view title, const Frame& frame) {
  const auto& [pieces, games, opening, borders, peaks, stride, labels, meter] =
      result.timeline.value();
  const std::string key = with_full_stop(tr_n("{count} piece", "{count} pieces", pieces)) + " " +
                          tr("Blue: the I drought. Grey: the longest wait for any piece.");
  Svg svg(frame, 0, title, key);
  const auto length = static_cast<double>(std::max<std::uint64_t>(pieces, 10));
  const double top = std::max<double>(
      classic_drought + 2, std::ranges::max(peaks, {}, &api::Timeline::Peak::any).any * 1.1);
  const Box area = svg.chart_area(frame.top() + 32, 250, 58);
  const Chart chart(svg, area, tr("Droughts through the game"),
                    {tr_in("the axis of a piece's number in the game", "Piece"), 0, length},
                    {tr("Running drought"), 0, top});
  for (std::size_t i = 0; i < peaks.size(); ++i) {
    for (const auto& [height, colour] :
         {std::pair(peaks[i].any, std::string_view("#d0d5dd")), {peaks[i].i, svg_colour::accent}}) {
      const Point peak = chart.at(i * stride, height);
      const Point foot = chart.at((i + 1) * stride, 0);
      if (height > 0)
        svg.rectangle({peak.x, peak.y, foot.x - peak.x + 0.3, foot.y - peak.y}, colour);
    }
  }
  chart.curve({{0, classic_drought}, {length, classic_drought}}, {svg_colour::warning, 1, "4 4"});
  for (std::size_t i = 0; i < labels.size() && (games > 1 || borders.empty()); ++i)
    chart.mark(labels[i].first, shortened(labels[i].second, 20), i % 3);
  // A page has no room for the lanes.
  if (!frame.headed) {
    svg.set_height(svg.prose(area.bottom() + 50, key, {.colour = svg_colour::faint}));
    return svg.finish();
  }
  const std::size_t rows = (opening.size() + per_row - 1) / per_row;
  svg.set_height(lanes_top + row_height * rows + 10);
  svg.text({90, lanes_top - 20},
           opening.size() < pieces
               ? tr_n("The first {count} piece, a lane for each; a dark line where it had waited "
                      "{length}",
                      "The first {count} pieces, a lane for each; a dark line where it had waited "
                      "{length}",
                      opening.size(), classic_drought)
               : tr("Piece by piece, a lane for each; a dark line where it had waited {length}",
                    classic_drought),
           {.size = 15, .bold = true});
  draw_lanes(svg, opening, borders);
  return svg.finish();
}

}  // namespace drought::plots
