#include "game/match/queue.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "game/match/cost_limits.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/kind.hpp"
#include "randomizers/core/progress.hpp"

namespace drought {

Queue::Queue(const Setup& setup)
    : seed_(setup.seed), previews_(setup.previews), recorded_(setup.sequence), plan_(setup.plan) {
  open({recorded_.empty() ? std::optional(setup.randomizer) : std::nullopt, seed_});
  fill();
}

void Queue::open(const Segment& segment) {
  dealt_.segments.push_back(segment);
  if (!segment.randomizer) return;
  tape_ = std::make_shared<Tape>(Tape{segment.randomizer->dealer(segment.seed)});
  if (std::ranges::find(opened_, *segment.randomizer) != opened_.end()) return;
  opened_.push_back(*segment.randomizer);
  table_steps_ += segment.randomizer->table_steps();
}

void Queue::extend_tape() {
  Tape& tape = *tape_;
  const Randomizer& randomizer = *segments().back().randomizer;
  if (!randomizer.scripted()) {
    tape.pieces.push_back(tape.dealer->next());
    return;
  }
  try {
    if (tape.steps > fair_cost::most_script_steps(segments().size() - 1, tape.pieces.size()))
      throw ScriptFailure(randomizer.name() + ": the script is too slow for so long a game");
    const ProgressListener listener(
        [&](const Progress& progress) { tape.steps += progress.steps; });
    tape.pieces.push_back(tape.dealer->next());
  } catch (const ScriptFailure& failure) {
    tape.failure = std::make_shared<std::string>(failure.what());
  }
}

Symbol Queue::next_from_tape() {
  const std::size_t index = dealt().size() - segments().back().start;
  if (index == tape_->pieces.size() && !tape_->failure) extend_tape();
  if (index < tape_->pieces.size()) return tape_->pieces[index];
  open({find_randomizer("bag7"), derive_seed(seed_, segments().size()), dealt().size(),
        tape_->failure});
  return next_from_tape();
}

void Queue::fill() {
  while (dealt().size() < taken() + previews_) {
    if (planned_ || pending_) open(upcoming());
    next_switch_ += planned_ ? 1 : 0;
    planned_.reset();
    pending_.reset();
    if (!tape_ && dealt().size() == recorded_.size()) return;
    dealt_.pieces.push_back(tape_ ? next_from_tape() : recorded_[dealt().size()]);
    consult_plan();
  }
}

void Queue::consult_plan() {
  if (!has_plans() || plan_.switches[next_switch_].from != dealt().size()) return;
  planned_ = {plan_.randomizers[plan_.switches[next_switch_].randomizer],
              derive_seed(seed_, segments().size()), dealt().size()};
}

void Queue::replan(const Plan& plan) {
  plan_ = plan;
  planned_.reset();
  next_switch_ = 0;
  while (has_plans() && plan_.switches[next_switch_].from < dealt().size()) ++next_switch_;
  consult_plan();
}

Plan Queue::whole_plan() const {
  Plan whole;
  for (const Segment& segment : segments()) {
    if (segment.start > 0 && !segment.failure) whole.add(segment.start, *segment.randomizer);
  }
  if (pending_ && !planned_) whole.add(pending_->start, *pending_->randomizer);
  whole.add(plan_, dealt().size());
  return whole;
}

std::optional<Symbol> Queue::take() {
  fill();
  if (taken() == dealt().size()) return std::nullopt;
  ++dealt_.taken;
  fill();
  return dealt()[taken() - 1];
}

void Queue::switch_to(const Randomizer& randomizer) {
  pending_.reset();
  // Coming back before anything else has dealt is no switch: the bag in hand goes on.
  if (segments().back().randomizer == randomizer) return;
  pending_ = {randomizer, derive_seed(seed_, segments().size()), dealt().size()};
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
