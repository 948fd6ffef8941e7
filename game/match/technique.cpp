#include "game/match/technique.hpp"

#include <algorithm>

namespace drought {

void Technique::note(Input input) {
  down_[static_cast<int>(input.action)] = input.pressed;
  if (!input.pressed) return;
  ++presses_;
  if (input.action == Action::soft_drop) {
    lowered_ = true;
  } else if (input.action != Action::hard_drop && input.action != Action::hold) {
    ++steered_;
  }
}

void Technique::note(const Events& events, const Playfield& field, std::int64_t tick) {
  while (std::ssize(splits_) < std::min<std::int64_t>(timed_.progress(field), timed_.count()))
    splits_.push_back(tick);
  if (events.locks.empty() && !events.held) return;
  if (!events.locks.empty() && rules_->fewest_presses && !lowered_ && steered_ > 0) {
    const int fewest = rules_->fewest_presses(events.locks.front().placed.cells);
    finesse_faults_ += std::max<std::int64_t>(0, steered_ - fewest);
  }
  steered_ = 0;
  lowered_ = down(Action::soft_drop);
}

}  // namespace drought
