#include "game/match/queue.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <utility>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/kind.hpp"

namespace drought {

Queue::Queue(const Setup& setup, const Well& well)
    : Queue(setup, setup.sequence.empty() ? nullptr : recorded_supply(setup.sequence), well) {}

Queue::Queue(const Setup& setup, std::shared_ptr<Supply> supply, const Well& well)
    : seed_(setup.seed), previews_(setup.previews), supply_(std::move(supply)), plan_(setup.plan) {
  if (supply_) {
    dealt_.segments.push_back({.seed = seed_});
  } else {
    open({setup.randomizer, seed_});
  }
  fill(well);
}

/// Returns a segment that would begin at the first unseen piece. Its seed goes by its number.
Segment Queue::next_segment(const Randomizer& randomizer) const {
  return {randomizer, derive_seed(seed_, segments().size()), dealt().size()};
}

void Queue::open(const Segment& segment) {
  assert(segment.start == dealt().size());
  supply_ = seeded_supply(*segment.randomizer, segment.seed, segments().size());
  dealt_.segments.push_back(segment);
  if (std::ranges::find(opened_, *segment.randomizer) != opened_.end()) return;
  opened_.push_back(*segment.randomizer);
  table_steps_ += segment.randomizer->table_steps();
}

/// Returns false if the supply has run out.
bool Queue::deal_one(const Well& well) {
  if (planned_ || requested_) open(upcoming());
  next_switch_ += planned_ ? 1 : 0;
  planned_.reset();
  requested_.reset();
  try {
    const auto piece = supply_->piece(dealt().size() - segments().back().start, well);
    if (!piece) return false;
    assert(*piece < piece_kinds);
    dealt_.pieces.push_back(*piece);
  } catch (const ScriptFailure& failure) {
    Segment stand_in = next_segment(find_randomizer("bag7"));
    stand_in.failure = std::make_shared<std::string>(failure.what());
    open(stand_in);
    return deal_one(well);
  }
  consult_plan();
  return true;
}

void Queue::fill(const Well& well) {
  for (bool more = true;
       more && dealt().size() < taken() + std::min(previews_, supply_->lookahead());)
    more = deal_one(well);
  assert(taken() <= dealt().size() && dealt().size() <= taken() + previews_);
}

void Queue::consult_plan() {
  if (has_switches_to_come() && plan_.switches[next_switch_].from == dealt().size())
    planned_ = next_segment(plan_.randomizers[plan_.switches[next_switch_].randomizer]);
}

void Queue::replan(const SwitchPlan& plan) {
  plan_ = plan;
  planned_.reset();
  next_switch_ = 0;
  while (has_switches_to_come() && plan_.switches[next_switch_].from < dealt().size())
    ++next_switch_;
  consult_plan();
}

SwitchPlan Queue::whole_plan() const {
  SwitchPlan whole;
  for (const Segment& segment : segments()) {
    if (segment.start > 0 && !segment.failure) whole.add(segment.start, *segment.randomizer);
  }
  if (requested_ && !planned_) whole.add(requested_->start, *requested_->randomizer);
  whole.add(plan_, dealt().size());
  return whole;
}

std::optional<Symbol> Queue::take(const Well& well) {
  if (taken() == dealt().size() && !deal_one(well)) return std::nullopt;
  ++dealt_.taken;
  fill(well);
  return dealt()[taken() - 1];
}

void Queue::switch_to(const Randomizer& randomizer) {
  requested_.reset();
  // Coming back before anything else has dealt is no switch, so the bag in hand goes on.
  if (segments().back().randomizer != randomizer) requested_ = next_segment(randomizer);
}

const Segment& Queue::segment_at(std::size_t position) const {
  if (position >= dealt().size()) return upcoming();
  const auto numbers =
      std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(segments().size()));
  const auto begun = [&](std::uint32_t number) { return segments()[number].start <= position; };
  return segments()[std::ranges::partition_point(numbers, begun) - numbers.begin() - 1];
}

Queue::Border Queue::border_before(std::size_t position) const {
  const Segment& segment = segment_at(position);
  if (position == segment.start) return position == 0 ? Border::none : Border::randomizer;
  const int bag = segment.randomizer ? segment.randomizer->bag_size() : 0;
  return bag != 0 && (position - segment.start) % bag == 0 ? Border::bag : Border::none;
}

}  // namespace drought
