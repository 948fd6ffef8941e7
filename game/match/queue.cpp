#include "game/match/queue.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <utility>

#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/kind.hpp"

namespace drought {

Queue::Queue(const Setup& setup, const Well& well)
    : rules_(setup.rules), seed_(setup.seed), previews_(setup.previews), plan_(setup.plan) {
  if (setup.sequence.empty()) {
    open({setup.randomizer, seed_});
  } else {
    supply_ = recorded_supply(setup.sequence);
    dealt_.segments.push_back({.seed = seed_});
  }
  consult_plan();
  fill(well);
}

/// Returns the segment that a switch would begin. Its seed goes by its number.
Segment Queue::next_segment(const Randomizer& randomizer) const {
  return {randomizer, derive_seed(seed_, segments().size()), committed()};
}

void Queue::open(const Segment& segment) {
  assert(segment.start == dealt().size());
  supply_.reset();
  watcher_.reset();
  if (segment.watches_well()) {
    watcher_.emplace(segment.randomizer->watching(), *rules_, segment.seed, segment.start == 0);
  } else {
    supply_ = seeded_supply(*segment.randomizer, segment.seed, segments().size());
  }
  dealt_.segments.push_back(segment);
  if (std::ranges::find(opened_, *segment.randomizer) != opened_.end()) return;
  opened_.push_back(*segment.randomizer);
  table_steps_ += segment.randomizer->table_steps();
}

void Queue::open_upcoming() {
  if ((!planned_ && !requested_) || upcoming().start != dealt().size()) return;
  open(upcoming());
  next_switch_ += planned_ ? 1 : 0;
  planned_.reset();
  requested_.reset();
  consult_plan();
}

/// Returns false if the supply has run out. `falling` is the piece to be placed before the new one.
bool Queue::deal_one(const Well& well, std::optional<Piece> falling) {
  try {
    const std::optional<Symbol> piece =
        watcher_ ? index_of(watcher_->deal(WellShape(well), falling))
                 : supply_->piece(dealt().size() - segments().back().start);
    if (!piece) return false;
    dealt_.pieces.push_back(*piece);
  } catch (const ScriptFailure& failure) {
    const bool holes = deals_holes(*segments().back().randomizer);
    Segment stand_in = next_segment(find_randomizer(holes ? "holes-even" : "bag7"));
    stand_in.start = dealt().size();
    stand_in.failure = std::make_shared<std::string>(failure.what());
    open(stand_in);
    return deal_one(well, falling);
  }
  consult_plan();
  return true;
}

/// This goes by the newest segment, and never by one that has yet to begin. Otherwise a change to
/// the plan would change how the game had gone so far.
bool Queue::may_show_more() const {
  const std::size_t shown =
      watcher_ ? Watcher::lookahead(segments().back().randomizer->watching()) : previews_;
  return dealt().size() < taken() + shown;
}

void Queue::fill(const Well& well) {
  std::optional<Piece> falling;
  if (taken() > 0) falling = static_cast<Piece>(dealt()[taken() - 1]);
  while (may_show_more()) {
    open_upcoming();
    if (!may_show_more() || !deal_one(well, falling)) break;
  }
  assert(taken() <= dealt().size() && dealt().size() <= taken() + previews_);
}

void Queue::consult_plan() {
  if (has_switches_to_come() && plan_.switches[next_switch_].from == committed())
    planned_ = next_segment(plan_.randomizers[plan_.switches[next_switch_].randomizer]);
}

void Queue::replan(const SwitchPlan& plan) {
  plan_ = plan;
  planned_.reset();
  next_switch_ = 0;
  while (has_switches_to_come() && plan_.switches[next_switch_].from < committed()) ++next_switch_;
  consult_plan();
}

SwitchPlan Queue::whole_plan() const {
  SwitchPlan whole;
  for (const Segment& segment : segments()) {
    if (segment.start > 0 && !segment.failure) whole.add(segment.start, *segment.randomizer);
  }
  if (requested_ && !planned_) whole.add(requested_->start, *requested_->randomizer);
  whole.add(plan_, committed());
  return whole;
}

std::optional<Symbol> Queue::take(const Well& well) {
  if (taken() == dealt().size()) {
    open_upcoming();
    if (!deal_one(well, std::nullopt)) return std::nullopt;
  }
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
  if (position >= committed()) return upcoming();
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
