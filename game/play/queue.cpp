#include "game/play/queue.hpp"

#include <algorithm>
#include <utility>

namespace drought {

Queue::Queue(const Setup& setup)
    : seed_(setup.seed), previews_(setup.previews), recorded_(setup.sequence) {
  open({recorded_.empty() ? std::optional(setup.randomizer) : std::nullopt, seed_});
  fill();
}

void Queue::open(const Segment& segment) {
  segments_.push_back(segment);
  if (segment.randomizer) dealer_ = segment.randomizer->dealer(segment.seed);
}

void Queue::fill() {
  while (dealt_.size() < taken_ + previews_) {
    if (pending_) open(*std::exchange(pending_, std::nullopt));
    if (!dealer_ && dealt_.size() == recorded_.size()) return;
    dealt_.push_back(dealer_ ? dealer_->next() : recorded_[dealt_.size()]);
  }
}

std::optional<Symbol> Queue::take() {
  fill();
  if (taken_ == dealt_.size()) return std::nullopt;
  ++taken_;
  fill();
  return dealt_[taken_ - 1];
}

void Queue::switch_to(const Randomizer& randomizer) {
  pending_.reset();
  // Coming back before anything else has dealt is no switch: the bag in hand goes on.
  if (segments_.back().randomizer == randomizer) return;
  pending_ = {randomizer, derive_seed(seed_, segments_.size()), dealt_.size()};
}

const Segment& Queue::segment_at(std::size_t position) const {
  if (position >= dealt_.size()) return upcoming();
  return *std::prev(std::ranges::upper_bound(segments_, position, {}, &Segment::start));
}

Queue::Border Queue::border_before(std::size_t position) const {
  const Segment& segment = segment_at(position);
  if (position == segment.start) return position == 0 ? Border::none : Border::randomizer;
  const int bag = segment.randomizer ? segment.randomizer->bag_size() : 0;
  return bag != 0 && (position - segment.start) % bag == 0 ? Border::bag : Border::none;
}

}  // namespace drought
