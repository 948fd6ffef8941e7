#include "game/match/seen_odds.hpp"

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/kind.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/bad_input.hpp"

namespace drought {

namespace {

/// TetrisGYM's seed can be worked out from a few dozen pieces, and then nothing is left to chance.
/// No player does that, so its pieces are taken for those of the NES, which it imitates.
Randomizer as_players_see(const Randomizer& randomizer) {
  const Traits& traits = randomizer.recipe().kind->traits();
  return traits.own_generator && traits.tracker && traits.twin.empty() ? find_randomizer("nes")
                                                                       : randomizer;
}

}  // namespace

void SeenOdds::begin(const std::optional<Randomizer>& randomizer) {
  at_start_.reset();
  if (randomizer && !randomizer->watches_well()) {
    auto met = std::ranges::find(met_, *randomizer, [](const auto& one) { return one.first; });
    if (met == met_.end()) {
      std::optional<audit::Predictor> made;
      const double steps = steps_left_;
      const ProgressListener listener([&](const Progress& now) { steps_left_ -= now.steps; });
      try {
        if (steps > 0)
          within_budget(steps, [&] { made = audit::Predictor::of(as_players_see(*randomizer)); });
      } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): a failing script has no odds
      }
      met = met_.emplace(met, *randomizer, std::move(made));
    }
    at_start_ = met->second;
  }
  now_ = at_start_;
}

void SeenOdds::see(Symbol piece) {
  if (!now_ || now_->see(piece)) return;
  ++impossible_;
  now_ = at_start_;
  if (!now_->see(piece)) now_ = at_start_;
}

bot::TwoPieceOdds SeenOdds::ahead() {
  bot::TwoPieceOdds odds;
  if (!now_) return odds;
  odds.first = now_->next();
  for (Symbol piece = 0; piece < piece_kinds && !now_->costly(); ++piece) {
    if (odds.first[piece] == 0) continue;
    audit::Predictor after = *now_;
    if (after.see(piece)) odds.second[piece] = after.next();
  }
  return odds;
}

void SeenOdds::follow(const Dealt& dealt, std::size_t shown) {
  if (shown == seen_) return;
  for (bool up_to_date = true; seen_ < shown; ++seen_, up_to_date = false) {
    for (; segments_ < dealt.segments.size() && dealt.segments[segments_].start == seen_;
         ++segments_) {
      if (judge_ && segments_ > 0) continue;
      begin(judge_ ? judge_ : dealt.segments[segments_].randomizer);
      up_to_date = false;
    }
    if (seen_ + 1 == shown) of_newest_ = up_to_date ? of_unseen_ : ahead();
    see(dealt.pieces[seen_]);
  }
  of_unseen_ = ahead();
}

}  // namespace drought
