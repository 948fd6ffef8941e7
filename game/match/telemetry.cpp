#include "game/match/telemetry.hpp"

#include <algorithm>

namespace drought {

Tally PlayedSegment::tally() const {
  Meter meter;
  meter.add(pieces);
  return meter.tally();
}

std::vector<PlayedSegment> played_segments(const Dealt& dealt, std::size_t from) {
  std::vector<PlayedSegment> played;
  const Log<Segment>& segments = dealt.segments;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    const std::size_t start = std::max(from, segments[i].start);
    const std::size_t end =
        std::min(dealt.taken, i + 1 < segments.size() ? segments[i + 1].start : SIZE_MAX);
    if (start >= end) continue;
    played.push_back({segments[i], dealt.pieces.slice(start, end), start - segments[i].start});
  }
  return played;
}

void Telemetry::count(const Queue& queue) {
  const std::size_t position = queue.taken() - 1;
  const Symbol piece = queue.dealt()[position];
  if (piece == i_piece && running_.drought(i_piece) > 0)
    last_i_drought_ = running_.drought(i_piece);
  running_.add(piece);
  if (since_cleared_) since_cleared_->add(piece);
  if (running_.drought(i_piece) == classic_drought) ++i_droughts_;

  const Segment& segment = queue.segment_at(position);
  if (position == segment.start || finished_.empty()) {
    if (!finished_.empty()) {
      Usage grown = *finished_[open_usage_];
      grown.tally += open_.tally();
      finished_[open_usage_] = std::make_shared<Usage>(std::move(grown));
    }
    open_ = Meter();
    const auto same = [&](const auto& usage) {
      return usage->source.randomizer == segment.randomizer;
    };
    open_usage_ = std::ranges::find_if(finished_, same) - finished_.begin();
    if (open_usage_ == finished_.size())
      finished_.push_back(std::make_shared<Usage>(Usage{segment}));
  }
  open_.add(piece);
}

void Telemetry::clear() {
  finished_.clear();
  since_cleared_.emplace();
  cleared_at_ = running_.pieces();
}

std::vector<Usage> Telemetry::usages(std::size_t most) const {
  const std::size_t first = finished_.size() - std::min(most, finished_.size());
  std::vector<Usage> all;
  for (std::size_t i = first; i < finished_.size(); ++i) all.push_back(*finished_[i]);
  if (all.empty()) return all;
  if (open_usage_ < first) all.front() = *finished_[open_usage_];
  all[std::max(open_usage_, first) - first].tally += open_.tally();
  return all;
}

}  // namespace drought
