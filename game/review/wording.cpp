#include "game/review/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought::review {
namespace {

bool by_the_bot(const Review& review) {
  return review.figures.result.player == Result::Player::bot;
}

std::string ordinary_luck_text(bool bot, bool bad, std::uint64_t points) {
  if (bad) {
    return bot ? tr_n("The pieces cost the bot {count} point, which is ordinary luck.",
                      "The pieces cost the bot {count} points, which is ordinary luck.", points)
               : tr_n("The pieces cost you {count} point, which is ordinary luck.",
                      "The pieces cost you {count} points, which is ordinary luck.", points);
  }
  return bot ? tr_n("The pieces gave the bot {count} point, which is ordinary luck.",
                    "The pieces gave the bot {count} points, which is ordinary luck.", points)
             : tr_n("The pieces gave you {count} point, which is ordinary luck.",
                    "The pieces gave you {count} points, which is ordinary luck.", points);
}

std::string unusual_luck_text(bool bot, bool bad, std::uint64_t points, std::uint64_t games) {
  if (bad) {
    return bot ? tr_n("The pieces cost the bot {count} point: 1 game in {games} is this unlucky.",
                      "The pieces cost the bot {count} points: 1 game in {games} is this unlucky.",
                      points, games)
               : tr_n("The pieces cost you {count} point: 1 game in {games} is this unlucky.",
                      "The pieces cost you {count} points: 1 game in {games} is this unlucky.",
                      points, games);
  }
  return bot ? tr_n("The pieces gave the bot {count} point: 1 game in {games} is this lucky.",
                    "The pieces gave the bot {count} points: 1 game in {games} is this lucky.",
                    points, games)
             : tr_n("The pieces gave you {count} point: 1 game in {games} is this lucky.",
                    "The pieces gave you {count} points: 1 game in {games} is this lucky.", points,
                    games);
}

std::string rare_luck_text(bool bot, bool bad, std::uint64_t points) {
  if (bad) {
    return bot ? tr_n(
                     "The pieces cost the bot {count} point: fewer than 1 game in 100 is this "
                     "unlucky.",
                     "The pieces cost the bot {count} points: fewer than 1 game in 100 is this "
                     "unlucky.",
                     points)
               : tr_n(
                     "The pieces cost you {count} point: fewer than 1 game in 100 is this unlucky.",
                     "The pieces cost you {count} points: fewer than 1 game in 100 is this "
                     "unlucky.",
                     points);
  }
  return bot ? tr_n(
                   "The pieces gave the bot {count} point: fewer than 1 game in 100 is this lucky.",
                   "The pieces gave the bot {count} points: fewer than 1 game in 100 is this "
                   "lucky.",
                   points)
             : tr_n("The pieces gave you {count} point: fewer than 1 game in 100 is this lucky.",
                    "The pieces gave you {count} points: fewer than 1 game in 100 is this lucky.",
                    points);
}

bool tells_luck_in_points(const Review& review) {
  return review.luck_points && review.impossible == 0 && review.figures.result.lines > 0 &&
         std::abs(*review.luck_points) > 1;
}

std::string luck_text(const Review& review) {
  if (!review.luck_points) return tr("The odds of these pieces are unknown, and so is their luck.");
  if (review.impossible > 0) return tr("That randomizer cannot have dealt these pieces.");
  if (review.figures.result.lines == 0)
    return tr("With no line cleared, the pieces made no difference.");
  if (!tells_luck_in_points(review)) return tr("The pieces made no difference.");
  const bool bad = *review.luck_points < 0;
  const double chance = bad ? *review.luck_percentile : 1 - *review.luck_percentile;
  const bool bot = by_the_bot(review);
  const std::uint64_t points = roughly(*review.luck_points);
  if (chance > ordinary_chance) return ordinary_luck_text(bot, bad, points);
  if (chance < rarest_chance_told) return rare_luck_text(bot, bad, points);
  return unusual_luck_text(bot, bad, points, roughly(1 / chance));
}

std::string loss_text(const Review& review) {
  const bool bot = by_the_bot(review);
  const std::uint64_t points = roughly(*review.lost_points);
  // Translators: "Its" means the bot's.
  if (points == 0)
    return bot ? tr("Its placements cost nothing.") : tr("Your placements cost nothing.");
  if (!tells_luck_in_points(review)) {
    return bot ? tr_n("The bot's placements cost {count} point.",
                      "The bot's placements cost {count} points.", points)
               : tr_n("Your placements cost {count} point.", "Your placements cost {count} points.",
                      points);
  }
  // Translators: The count is of points, which the sentence before has named.
  return bot ? tr_n("Its placements cost {count}.", "Its placements cost {count}.", points)
             : tr_n("Your placements cost {count}.", "Your placements cost {count}.", points);
}

}  // namespace

std::uint64_t roughly(double number) {
  const double size = std::abs(number);
  std::uint64_t unit = 1;
  while (size >= 100.0 * static_cast<double>(unit)) unit *= 10;
  return std::llround(size / static_cast<double>(unit)) * unit;
}

std::string rough_points(double points) { return grouped(roughly(points)); }

std::string verdict_text(const Review& review) {
  switch (review.refusal) {
    case Review::Refusal::ranked_by_time:
      return tr("This mode is ranked by time, and the review can judge only points.");
    case Review::Refusal::technique:
      return tr(
          "This game is built on T-spins, perfect clears or combos, which the review cannot "
          "judge.");
    case Review::Refusal::watched:
      return tr(
          "These pieces were picked to spite the well, so there is no luck in them to review.");
    case Review::Refusal::too_short: return tr("This game is too short to review.");
    case Review::Refusal::too_long:
      return tr_n("A game of more than {count} piece is too long to review.",
                  "A game of more than {count} pieces is too long to review.", most_turns);
    case Review::Refusal::misread:
      return tr("Too few of this game's moves could be read to review it.");
    case Review::Refusal::none: break;
  }
  return fmt::format("{} {}", luck_text(review), loss_text(review));
}

std::vector<std::string> notes_of(const Review& review) {
  if (review.refusal != Review::Refusal::none) return {};
  std::vector<std::string> notes{
      review.figures.rules->polls_keys
          ? tr("The review assumes a tap rate of {taps} a second, and {milliseconds} ms to react.",
               brief_text(review.limits.taps_per_second), std::to_string(review.limits.reaction_ms))
          : tr("The review assumes that the aim was to score tetrises.")};
  if (review.misread > 0) {
    notes.push_back(tr_n("{count} move was misread, and was skipped.",
                         "{count} moves were misread, and were skipped.", review.misread));
  }
  if (review.set_up > 0) {
    notes.push_back(
        tr_n("{count} move that set up a T-spin, perfect clear or combo was not judged.",
             "{count} moves that set up a T-spin, perfect clear or combo were not judged.",
             review.set_up));
  }
  if (review.luck_points && review.without_odds > 0) {
    notes.push_back(tr_n("{count} piece had unknown odds, so its luck is left out.",
                         "{count} pieces had unknown odds, so their luck is left out.",
                         review.without_odds));
  }
  if (review.impossible > 0) {
    notes.push_back(tr_n("{count} piece could not have come from this randomizer.",
                         "{count} pieces could not have come from this randomizer.",
                         review.impossible));
  }
  return notes;
}

}  // namespace drought::review
