#pragma once

#include "game/review/review.hpp"
#include "game/screens/screens.hpp"

namespace drought {

/// Starts a game just before a mistake.
using TakeOver = std::function<void(const review::Mistake&)>;

void open_review(Screens& screens, review::Review review, TakeOver take_over);
/// Shows a review of this replay, whose mistakes take it over.
void open_review(Screens& screens, review::Review review, const Replay& replay);
/// Reviews a replay while the player waits, and then shows that. It must have been played or
/// verified.
void review_replay(Screens& screens, const Replay& replay);

/// Returns the item that opens a review, by calling `open`.
MenuItem review_item(std::function<void()> open);

}  // namespace drought
