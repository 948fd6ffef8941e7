#include "tools/plots/series.hpp"

#include <algorithm>
#include <array>

#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/core/random_bits.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::plots {
namespace {

/// The randomizers that are most often compared have a colour each. The first seven are Okabe and
/// Ito's, which colour-blind readers tell apart.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> series_colours{
    {{"uniform", "#d55e00"},
     {"bag7", "#0072b2"},
     {"optimal", "#009e73"},
     {"nes", "#cc79a7"},
     {"tgm2", "#e69f00"},
     {"tgm3", "#56b4e9"},
     {"optimal-strict", "#44475a"},
     {"bag14", "#882255"},
     {"tgm1", "#999933"},
     {"gameboy", "#6f4cc9"},
     {"bag63", "#8c5a2b"},
     {"pairs", "#e0457b"}}};
/// No other randomizer takes the first colours, so a user's own stands out beside the usual three.
constexpr std::size_t reserved_colours = 3;

std::string_view colour_of(std::string_view name) {
  if (name == plain_chance_name) return svg_colour::faint;
  std::uint64_t hash = 0;
  for (const auto& [owner, colour] : series_colours) {
    if (owner == name) return colour;
  }
  for (const unsigned char byte : name) hash = RandomBits::mix(hash + byte);
  return series_colours[reserved_colours + hash % (series_colours.size() - reserved_colours)]
      .second;
}

}  // namespace

std::vector<Stroke> strokes_of(const std::vector<std::string>& names) {
  constexpr std::array dashes{"none", "7 4", "2 4", "10 4 2 4", "14 6", "1 7"};
  std::vector<Stroke> strokes;
  for (const std::string& name : names) {
    const std::string_view colour = colour_of(name);
    const auto earlier = std::ranges::count(strokes, colour, &Stroke::colour);
    strokes.push_back({colour, 2, dashes[earlier % dashes.size()]});
  }
  return strokes;
}

double draw_legend(Svg& svg, double top, const std::vector<std::string>& names,
                   const std::vector<Stroke>& strokes) {
  const double margin = svg.frame().margin();
  Point at{margin, top + 8};
  for (std::size_t n = 0; n < names.size(); ++n) {
    const std::string name = shortened(names[n], 40);
    const double width = std::max(svg.frame().narrow() ? 0 : 164.0, 50 + text_width(name));
    if (at.x > margin && at.x + width > svg.frame().width) at = {margin, at.y + 20};
    svg.line({at, {at.x + 26, at.y}}, strokes[n]);
    svg.text({at.x + 34, at.y + 4}, name);
    at.x += width;
  }
  return at.y + 12;
}

std::string legend_name(const Randomizer& randomizer, const Frame& frame) {
  if (!frame.by_title) return shortened(shown_name(randomizer), 24);
  if (randomizer.name() == plain_chance_name) return tr("Plain chance");
  return shortened(tr_asset(randomizer.info().title), 40);
}

Stroke nth_stroke(std::size_t n) { return {series_colours[n % series_colours.size()].second, 2}; }

}  // namespace drought::plots
