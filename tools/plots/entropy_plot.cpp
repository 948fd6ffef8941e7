#include "tools/plots/entropy_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/io/document.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "tools/plots/captions.hpp"
#include "tools/plots/chart.hpp"

namespace drought::plots {
namespace {

int symbols_dealt(const Figures& figures) {
  return figures.alphabet.size() -
         static_cast<int>(read_symbols(figures.alphabet, figures.never_dealt).size());
}

/// A label that would overlap another moves down, on a thread back to its dot.
void draw_dot(Svg& svg, Point at, const std::string& words, std::string_view colour,
              std::vector<Box>& taken) {
  Box label{at.x + 14, at.y + 4, 6.5 * characters(words), 13};
  while (std::ranges::any_of(taken, [&](const Box& other) {
    return label.x < other.right() && other.x < label.right() && std::abs(label.y - other.y) < 13;
  })) {
    ++label.y;
  }
  taken.push_back(label);
  svg.line({at, {label.x - 2, label.y - 4}}, {svg_colour::faint, 0.5});
  svg.circle(at, 4.5, colour);
  svg.text({label.x, label.y}, words, {.size = 11});
}

}  // namespace

EntropyChart::EntropyChart(const api::Comparison& comparison, const std::vector<Stroke>& strokes) {
  std::map<std::string, std::vector<std::string>> left_out;
  for (std::size_t n = 0; n < comparison.analyses.size(); ++n) {
    const api::RandomizerAnalysis& one = comparison.analyses[n];
    const int dealt = one.exact ? symbols_dealt(*one.exact) : 0;
    if (!one.exact) {
      left_out["not solved"].push_back(short_name(one));
    } else if (!one.exact->entropy_bits) {
      left_out["entropy out of reach"].push_back(short_name(one));
    } else if (dealt < 2 || (!empty() && dealt != symbols_)) {
      left_out[fmt::format("a different limit, for {}", counted(dealt, "symbol"))].push_back(
          short_name(one));
    } else {
      symbols_ = dealt;
      dots_.push_back({one.exact->max_dealt_drought.value, *one.exact->entropy_bits,
                       shortened(short_name(one), 18), strokes[n].colour});
      explain_gap(one);
    }
  }
  std::ranges::stable_sort(dots_, std::greater(), &Dot::bits);
  for (const auto& [cause, names] : left_out)
    notes_.push_back(fmt::format("Not in the chart of entropy: {} ({}).", joined(names), cause));
}

void EntropyChart::explain_gap(const api::RandomizerAnalysis& one) {
  const Field file = Field::parse(one.randomizer.info().definition, short_name(one));
  if (lower_case(file.text_or("kind", "")) != "optimal") return;
  const Figures& figures = *one.exact;
  std::vector<std::string> promises;
  if (file.find("repeat_rate")) promises.push_back("repeats (" + one_in(figures.repeat_rate) + ")");
  if (file.find("max_streak"))
    promises.push_back(fmt::format("streaks (at most {})", *figures.max_streak));
  if (file.find("max_run")) promises.emplace_back("floods");
  if (promises.empty()) return;
  const auto cap = static_cast<int>(*figures.max_dealt_drought.value);
  const double limit = entropy_limit(symbols_, cap);
  notes_.push_back(
      fmt::format("{} lies {:.3f} bits under the limit of {:.3f} for droughts of {}. The limit "
                  "promises nothing else, and the gap is the price of also limiting {}.",
                  short_name(one), std::max(0.0, limit - *figures.entropy_bits), limit, cap,
                  joined(promises, " and ")));
}

void EntropyChart::draw(Svg& svg, const Box& area) const {
  const int least = symbols_ - 1;
  const double beyond = least + 21;
  const double unbounded = least + 24;
  const double most_bits = std::log2(symbols_);
  const double top = std::floor(2 * most_bits + 1) / 2;
  std::vector<double> ticks;
  for (int drought = least; drought < beyond - 2; drought += 2) ticks.push_back(drought);
  ticks.insert(ticks.end(), {beyond, unbounded});
  const auto tick_text = [=](double x) {
    return x == unbounded ? "unbounded" : fmt::format("{:g}{}", x, x == beyond ? "+" : "");
  };
  const Chart chart(svg, area, "Fairness against surprise",
                    {"Longest possible drought, of any piece", least - 1.0, unbounded + 4, false,
                     tick_text, ticks},
                    {"Entropy, bits a piece", 0, top});
  std::vector<Point> limit;
  for (int cap = least; cap <= std::min(highest_cap(symbols_), least + 20); ++cap)
    limit.push_back({double(cap), entropy_limit(symbols_, cap)});
  chart.curve(limit, {svg_colour::ink, 2});
  chart.curve({limit.back(), {unbounded, most_bits}}, {svg_colour::faint, 1, "2 5"});
  svg.text(
      {area.x + 8, area.y + 14},
      fmt::format("The solid line is the limit for {} symbols: nothing can lie above it", symbols_),
      {11, svg_colour::faint});

  std::vector<Box> taken;
  for (const auto& [drought, bits, label, colour] : dots_)
    draw_dot(svg, chart.at(drought ? std::min<double>(*drought, beyond) : unbounded, bits), label,
             colour, taken);
}

}  // namespace drought::plots
