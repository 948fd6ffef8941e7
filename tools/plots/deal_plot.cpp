#include "tools/plots/deal_plot.hpp"

#include <algorithm>

#include "randomizers/language/message.hpp"
#include "tools/plots/series.hpp"

namespace drought::plots {
namespace {

struct Wait {
  Symbol symbol = 0;
  std::size_t end = 0;
  std::size_t length = 0;
};

Wait longest_wait(const NamedDeal& deal) {
  Wait longest;
  PerSymbol<std::size_t> since{};
  for (std::size_t at = 0; at < deal.draws.size(); ++at) {
    for (int symbol = 0; symbol < deal.alphabet.size(); ++symbol) {
      since[symbol] = symbol == deal.draws[at] ? 0 : since[symbol] + 1;
      if (since[symbol] > longest.length)
        longest = {static_cast<Symbol>(symbol), at + 1, since[symbol]};
    }
  }
  return longest;
}

/// Returns the level under the lanes.
double draw_deal(Svg& svg, const NamedDeal& deal, double top) {
  const Box room = svg.across(top + 26, 0, 16);
  const double slot = room.width / static_cast<double>(deal.draws.size());
  const double lane = std::clamp(slot, 13.0, 18.0);
  const double foot = room.y + lane * deal.alphabet.size();
  const auto level = [&](int symbol) { return room.y + lane * (symbol + 0.5); };
  const Lettering heading{.size = 15, .bold = true};
  svg.text({svg.frame().margin(), top + 16}, deal.name, heading);
  for (int symbol = 0; symbol < deal.alphabet.size(); ++symbol) {
    svg.text({svg.frame().margin(), level(symbol) + 4}, deal.alphabet.name(symbol),
             {11, svg_colour::faint});
    svg.line({{room.x, level(symbol)}, {room.right(), level(symbol)}}, {svg_colour::grid});
  }
  for (std::size_t at = deal.bag_size; at > 0 && at < deal.draws.size(); at += deal.bag_size)
    svg.line({{room.x + at * slot, room.y}, {room.x + at * slot, foot}},
             {svg_colour::faint, 1, "3 3"});
  if (deal.marks_drought) {
    const auto [symbol, end, length] = longest_wait(deal);
    svg.tile({room.x + (end - length) * slot, level(symbol) - 2, length * slot, 4}, 2,
             svg_colour::ink);
    svg.text({room.right(), top + 16}, tr("Longest wait: {length}", length),
             {.anchor = "end", .room = room.width - text_width(deal.name, heading)});
  }
  const double size = std::min(slot, lane) - 1.5;
  for (std::size_t at = 0; at < deal.draws.size(); ++at) {
    svg.tile({room.x + (at + 0.5) * slot - size / 2, level(deal.draws[at]) - size / 2, size, size},
             size / 4, nth_stroke(deal.draws[at]).colour);
  }
  return foot + 12;
}

}  // namespace

std::string plot_of(std::span<const NamedDeal> deals, std::string_view title, const Frame& frame) {
  Svg svg(frame, 0, title, tr("Time runs from left to right, and each result has its own line."));
  double level = frame.top();
  for (const NamedDeal& deal : deals) level = draw_deal(svg, deal, level);
  svg.set_height(level + frame.margin() - 12);
  return svg.finish();
}

}  // namespace drought::plots
