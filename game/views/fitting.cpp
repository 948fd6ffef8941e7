#include "game/views/fitting.hpp"

#include <algorithm>
#include <numeric>

namespace drought {

void Prose::draw(Canvas& canvas, double x, double top) const {
  for (std::size_t i = 0; i < lines.size(); ++i)
    canvas.text(x, top + pitch * (i + 0.5), lines[i], style);
}

Prose fit_prose(Canvas& canvas, const std::string& words, TextStyle style, double leading,
                double height) {
  constexpr double least_size = 11;
  const auto most_lines = [&] {
    return static_cast<std::size_t>(std::max(1.0, height / (style.size + leading) + 0.01));
  };
  std::vector<std::string> lines = canvas.wrap(words, style);
  while (lines.size() > most_lines() && style.size >= least_size + 1) {
    --style.size;
    if (leading > 2) --leading;
    lines = canvas.wrap(words, style);
  }
  if (lines.size() > most_lines()) lines = canvas.wrap(words, style, most_lines());
  return {lines, style, style.size + leading};
}

double share_of_row(double room, double own, double other) {
  if (own + other <= room || other == 0) return room - other;
  // A short text stays whole, and a very long one cannot crowd out its neighbour.
  return std::clamp(room * own / (own + other), std::min(own, 0.3 * room),
                    std::max(room - other, 0.7 * room));
}

double squeeze_for(std::span<const double> widths, double room) {
  const double total = std::accumulate(widths.begin(), widths.end(), 0.0);
  return total > room ? room / total : 1;
}

}  // namespace drought
