#include "tools/api/timeline.hpp"

#include <algorithm>

namespace drought::api {

void Timeline::begin_game(const audit::GameInfo& info) {
  constexpr std::size_t most_labels = 40;
  ++games;
  const std::string& name = info.segment ? info.claimed : info.label;
  if (!name.empty() && labels.size() < most_labels) labels.emplace_back(pieces, name);
  if (info.segment) return;
  meter = Meter();
  if (pieces < max_opening) borders.insert(pieces);
}

void Timeline::add(std::span<const Symbol> more) {
  constexpr std::size_t most_peaks = 1024;
  for (const Symbol piece : more) {
    if (pieces == most_peaks * stride) {
      for (std::size_t i = 0; i < most_peaks / 2; ++i) {
        peaks[i] = {std::max(peaks[2 * i].i, peaks[2 * i + 1].i),
                    std::max(peaks[2 * i].any, peaks[2 * i + 1].any)};
      }
      peaks.resize(most_peaks / 2);
      stride *= 2;
    }
    if (pieces == peaks.size() * stride) peaks.emplace_back();
    if (opening.size() < max_opening) opening.push_back(piece);
    meter.add(piece);
    ++pieces;
    Peak& peak = peaks.back();
    peak.i = std::max(peak.i, meter.drought(*tetrominoes.find('I')));
    for (int other = 0; other < tetrominoes.size(); ++other)
      peak.any = std::max(peak.any, meter.drought(other));
  }
}

}  // namespace drought::api
