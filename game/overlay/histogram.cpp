#include <fmt/format.h>

#include <cmath>

#include "game/overlay/panels.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

/// The last bar holds this length and all longer ones.
constexpr int last_bar = 30;

double share_at(const DroughtFigures& droughts, int length) {
  return length == last_bar ? droughts.at_least(last_bar) : droughts.share(length);
}

void describe_bar(int length, const DroughtFigures* bars, const DroughtFigures* curve,
                  const std::string& bars_name) {
  std::string words = length == last_bar ? tr("Droughts of {length} or more", length)
                                         : tr("Droughts of {length}", length);
  if (length == 0) words = tr("Repeats");
  if (bars) words += "\n" + bars_name + ": " + percent(share_at(*bars, length));
  if (curve) words += "\n" + tr("Long run: {value}", percent(share_at(*curve, length)));
  tooltip(words);
}

}  // namespace

double tallest_share(const DroughtFigures& droughts) {
  double top = 0;
  for (int length = 0; length <= last_bar; ++length)
    top = std::max(top, share_at(droughts, length));
  return top;
}

void histogram(const char* id, ImVec2 size, const DroughtFigures* bars, const DroughtFigures* curve,
               double top, const std::string& bars_name) {
  if (top == 0)
    top = std::max({0.05, bars ? tallest_share(*bars) : 0, curve ? tallest_share(*curve) : 0});
  const double step = round_step(top / 4);
  const int ticks = static_cast<int>(std::ceil(top / step - 1e-9));
  const Sketch sketch(id, size.x, size.y);
  const float left = px(43);
  const float floor = sketch.height() - px(18);
  const float slot = (sketch.width() - left - px(7)) / (last_bar + 1);
  const auto level = [&](double share) {
    return floor - static_cast<float>(share / (step * ticks)) * (floor - px(7));
  };

  for (int tick = 0; tick <= ticks; ++tick) {
    sketch.fill(left, level(tick * step), sketch.width() - left, 1,
                tick == 0 ? palette::line : palette::raised);
    sketch.label(left - px(5), level(tick * step), with_percent_sign(brief_text(100 * tick * step)),
                 1);
  }
  sketch.fill(left + classic_drought * slot, px(7), 1, floor - px(7), palette::alarm.faded(0.5));
  std::vector<ImVec2> points;
  for (int length = 0; length <= last_bar; ++length) {
    const float x = left + length * slot;
    if (bars) {
      const float y = level(share_at(*bars, length));
      sketch.fill(x + slot * 0.12F, y, slot * 0.76F, floor - y,
                  (length >= classic_drought ? palette::alarm : palette::accent).faded(0.8));
    }
    if (curve) points.emplace_back(x + slot / 2, level(share_at(*curve, length)));
    if (length % 5 == 0) {
      sketch.label(x + slot / 2, floor + px(10),
                   fmt::format("{}{}", length, length == last_bar ? "+" : ""), 0.5F);
    }
  }
  sketch.curve(points, palette::warm);
  if (sketch.hovered()) {
    describe_bar(std::clamp(static_cast<int>((sketch.mouse().x - left) / slot), 0, last_bar), bars,
                 curve, bars_name);
  }
}

}  // namespace drought::overlay
