#include "tools/plots/timeline_plot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "tools/plots/chart.hpp"

namespace drought::lab {
namespace {

constexpr std::size_t most_peaks = 1024;
constexpr std::size_t most_marks = 40;
constexpr std::size_t per_row = 130;
constexpr std::size_t most_rows = 8;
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

void TimelinePlot::begin(const audit::GameInfo& info) {
  ++games_;
  const std::string& name = info.segment ? info.claimed : info.label;
  if (!name.empty() && segments_.size() < most_marks) segments_.emplace_back(pieces_, name);
  if (info.segment) return;
  meter_ = Meter();
  if (pieces_ < per_row * most_rows) borders_.insert(pieces_);
}

void TimelinePlot::add(std::span<const Symbol> pieces) {
  for (const Symbol piece : pieces) {
    if (pieces_ == most_peaks * stride_) {
      for (std::size_t i = 0; i < most_peaks / 2; ++i) {
        peaks_[i] = {std::max(peaks_[2 * i].i, peaks_[2 * i + 1].i),
                     std::max(peaks_[2 * i].any, peaks_[2 * i + 1].any)};
      }
      peaks_.resize(most_peaks / 2);
      stride_ *= 2;
    }
    if (pieces_ == peaks_.size() * stride_) peaks_.emplace_back();
    if (opening_.size() < per_row * most_rows) opening_.push_back(piece);
    meter_.add(piece);
    ++pieces_;
    Peak& peak = peaks_.back();
    peak.i = std::max(peak.i, meter_.drought(*tetrominoes.find('I')));
    for (int other = 0; other < tetrominoes.size(); ++other)
      peak.any = std::max(peak.any, meter_.drought(other));
  }
}

std::string TimelinePlot::svg(std::string_view title) const {
  const std::size_t rows = (opening_.size() + per_row - 1) / per_row;
  Svg svg(
      1040, lanes_top + row_height * rows + 10, title,
      counted(pieces_, "piece") + ". Blue: the I drought. Grey: the longest wait for any piece.");
  const auto length = static_cast<double>(std::max<std::uint64_t>(pieces_, 10));
  const double top =
      std::max<double>(classic_drought + 2, std::ranges::max(peaks_, {}, &Peak::any).any * 1.1);
  const Chart chart(svg, {90, 116, 918, 250}, "Droughts through the game", {"Piece", 0, length},
                    {"Running drought", 0, top});
  for (std::size_t i = 0; i < peaks_.size(); ++i) {
    for (const auto& [height, colour] : {std::pair(peaks_[i].any, std::string_view("#d0d5dd")),
                                         {peaks_[i].i, svg_colour::accent}}) {
      const Point peak = chart.at(i * stride_, height);
      const Point foot = chart.at((i + 1) * stride_, 0);
      if (height > 0)
        svg.rectangle({peak.x, peak.y, foot.x - peak.x + 0.3, foot.y - peak.y}, colour);
    }
  }
  chart.curve({{0, classic_drought}, {length, classic_drought}}, {svg_colour::warning, 1, "4 4"});
  for (std::size_t i = 0; i < segments_.size() && (games_ > 1 || borders_.empty()); ++i)
    chart.mark(segments_[i].first, shortened(segments_[i].second, 20), i % 3);
  svg.text({90, lanes_top - 20},
           fmt::format("{}, a lane for each; a dark line where it had waited {}",
                       opening_.size() < pieces_ ? "The first " + counted(opening_.size(), "piece")
                                                 : "Piece by piece",
                       classic_drought),
           {.size = 15, .bold = true});
  draw_lanes(svg, opening_, borders_);
  return svg.finish();
}

}  // namespace drought::lab
