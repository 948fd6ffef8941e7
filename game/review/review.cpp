#include "game/review/review.hpp"

#include <cmath>

#include "game/bot/decision.hpp"
#include "game/bot/modern_reach.hpp"
#include "game/match/seen_odds.hpp"
#include "game/review/luck_tally.hpp"
#include "game/rules/modern.hpp"
#include "randomizers/core/progress.hpp"

namespace drought::review {
namespace {

/// So many moves, with the clear itself, are taken to have set up a T-spin or its like.
constexpr std::size_t moves_to_set_up = 8;
/// Listing the states of a game's randomizers may take a few seconds.
constexpr double steps_for_odds = 5e9;
/// The valuation cannot tell moves apart that are closer than this, at a multiplier of 1. Under
/// modern rules it also leaves out combos, which pay 50.
constexpr float classic_margin = 25;
constexpr float modern_margin = 50;

/// Returns the slowest of the usual rates at which the player's moves could have been made. Holding
/// a key gives anyone 10 taps a second. One move may be out of reach, in case it was misread.
double taps_shown(const PlayedGame& game) {
  constexpr std::array rates{10.0, 12.0, 15.0, 20.0};
  for (const double rate : rates) {
    const auto out_of_reach = [&](const Turn& turn) {
      if (!turn.situation.classic || !turn.made) return false;
      const bot::Placement place = bot::placement_of(*turn.made);
      if (place.at.y + place.shape->height > Well::visible) return false;
      const bot::Timing timing({rate}, turn.situation.level);
      const bot::Board board = bot::board_of(*turn.well);
      return !bot::ClassicReach(board, turn.made->piece, timing)
                  .landings(bot::spawned(turn.made->piece, timing, turn.placed == 0))
                  .has(place);
    };
    if (std::ranges::count_if(game.turns, out_of_reach) <= 1) return rate;
  }
  return bot::HumanLimits::most_taps;
}

std::vector<bool> set_up_moves(const std::vector<Turn>& turns) {
  std::vector<bool> marked(turns.size());
  for (std::size_t i = 0; i < turns.size(); ++i) {
    for (std::size_t back = 0; turns[i].beyond_the_valuation && back <= i && back < moves_to_set_up;
         ++back)
      marked[i - back] = true;
  }
  return marked;
}

class Reviewer {
 public:
  Reviewer(const PlayedGame& game, const Settings& settings, Review& review)
      : game_(game), review_(review), odds_(steps_for_odds, settings.odds) {}

  void take(const Turn& turn, bool judged) {
    const std::size_t wanted = turn.dealt_as + 1 + game_.previews;
    const std::size_t shown = std::min(wanted, game_.dealt.pieces.size());
    odds_.follow(game_.dealt, shown);
    if (can_be_valued(turn) && shown > turn.dealt_as + 1)
      value(turn, shown, shown == wanted, judged);
    review_.course.resize(std::min(turn.placed + 1, review_.figures.pieces));
    if (!review_.course.empty())
      review_.course.back() = {static_cast<float>(luck_.sum()), static_cast<float>(lost_)};
  }

  void finish() {
    review_.lost_points = std::llround(lost_);
    review_.impossible = static_cast<std::int64_t>(odds_.impossible());
    if (luck_.empty()) return;
    review_.luck_points = std::llround(luck_.sum());
    review_.luck_percentile = luck_.percentile();
  }

 private:
  /// A modern stack may rise so far above the visible rows that the valuation has no room for it.
  static bool can_be_valued(const Turn& turn) {
    return turn.well && turn.well->row(bot::valued_height - 8) == 0;
  }

  bot::Sight sight_in(const Turn& turn, std::size_t shown) const {
    bot::Sight sight{{bot::board_of(*turn.well, bot::valued_height), turn.held, turn.back_to_back},
                     {},
                     odds_.of_newest(),
                     odds_.of_unseen()};
    for (const Symbol piece : game_.dealt.pieces.slice(turn.dealt_as, shown))
      sight.pieces.push_back(static_cast<Piece>(piece));
    return sight;
  }

  bot::Decision decision_in(const Turn& turn, const bot::Sight& sight) const {
    const bot::Situation& now = turn.situation;
    bot::Terms terms = bot::terms_of(now, review_.limits);
    // The bot would go on for hundreds of lines. This player has shown only what they have scored.
    terms.stake = std::min(terms.stake, 2.0 * turn.score / now.multiplier());
    const Piece piece = sight.pieces.front();
    if (now.classic) {
      const bot::Timing timing(review_.limits, now.level);
      return {terms, sight, timing, bot::spawned(piece, timing, turn.placed == 0)};
    }
    const double rows = ModernRules::rows_per_tick(now.level) * 60 / review_.limits.taps_per_second;
    std::vector<bot::Choice> choices;
    for (const bool swap : {false, true}) {
      if (swap && (!turn.may_hold || turn.held == piece)) break;
      for (const bot::Placement& place :
           bot::modern_places(*turn.well, swap ? *turn.held : piece, rows))
        choices.push_back({swap, place});
    }
    return {terms, sight, choices};
  }

  /// Returns how much of a good position's worth this player has turned into points so far, from 0
  /// to 1. It may not look ahead, or luck would no longer average 0.
  double conversion(const Turn& turn) {
    const bot::Situation& now = turn.situation;
    const int par = (now.classic ? bot::classic_tariff : bot::modern_tariff).par;
    if (!last_) first_score_ = turn.score;
    if (last_) par_so_far_ += 0.4 * par * now.multiplier() * (turn.placed - last_->placed);
    last_ = &turn;
    // Until the first lines tell, the player is given the benefit of half of par for eight more.
    const double doubt = 8.0 * par * now.multiplier();
    return std::min(1.0, (turn.score - first_score_ + doubt / 2) / (par_so_far_ + doubt / 2));
  }

  void value(const Turn& turn, std::size_t shown, bool has_new_piece, bool judged) {
    const bot::Sight sight = sight_in(turn, shown);
    bot::Decision decision = decision_in(turn, sight);
    const auto multiplier = static_cast<double>(turn.situation.multiplier());
    if (has_new_piece && odds_.known()) {
      luck_.add(decision.worth(), sight.of_newest.first, sight.pieces.back(),
                multiplier * conversion(turn));
    }
    review_.without_odds += has_new_piece && !odds_.known() ? 1 : 0;
    if (!turn.made || !judged) return;

    const bot::Choice made{turn.made->piece != sight.pieces.front(), bot::placement_of(*turn.made)};
    const float loss = decision.loss_of(made);
    if (loss <= (turn.situation.classic ? classic_margin : modern_margin)) return;
    lost_ += multiplier * loss;
    const bot::Choice& better = *decision.best();
    keep({turn.placed + 1,
          std::llround(multiplier * loss),
          turn.dealt_as,
          *turn.well,
          *turn.made,
          {better.swap ? *turn.held : sight.pieces.front(), better.move.cells()},
          sight.pieces[1]});
  }

  void keep(const Mistake& mistake) {
    std::vector<Mistake>& worst = review_.mistakes;
    worst.insert(
        std::ranges::upper_bound(worst, mistake.lost_points, std::greater(), &Mistake::lost_points),
        mistake);
    if (worst.size() > Review::most_mistakes) worst.pop_back();
  }

  const PlayedGame& game_;
  Review& review_;
  SeenOdds odds_;
  LuckTally luck_;
  double lost_ = 0;
  const Turn* last_ = nullptr;
  std::int64_t first_score_ = 0;
  double par_so_far_ = 0;
};

Review::Refusal refusal_of(const PlayedGame& game, std::int64_t set_up) {
  using enum Review::Refusal;
  if (game.figures.mode->ranking == Ranking::by_time) return ranked_by_time;
  if (game.too_long) return too_long;
  if (game.dealt.any_watched()) return watched;
  if (game.figures.pieces < fewest_pieces) return too_short;
  if (2 * game.misread >= game.figures.pieces) return misread;
  return 4 * set_up > game.figures.pieces && set_up > std::int64_t{moves_to_set_up} ? technique
                                                                                    : none;
}

}  // namespace

Review review_of(const PlayedGame& game, const Settings& settings) {
  const std::vector<bool> set_up = set_up_moves(game.turns);
  Review review{
      .figures = game.figures, .misread = game.misread, .set_up = std::ranges::count(set_up, true)};
  review.refusal = refusal_of(game, review.set_up);
  if (review.refusal != Review::Refusal::none) return review;
  review.limits = {settings.taps_per_second ? *settings.taps_per_second : taps_shown(game),
                   settings.reaction_ms.value_or(bot::HumanLimits().reaction_ms)};
  Reviewer reviewer(game, settings, review);
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    report_progress({Activity::reviewing, 0, static_cast<double>(i) / game.turns.size()});
    reviewer.take(game.turns[i], !set_up[i]);
  }
  reviewer.finish();
  return review;
}

}  // namespace drought::review
