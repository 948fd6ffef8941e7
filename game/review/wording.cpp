#include "game/review/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/io/numbers.hpp"

namespace drought::review {
namespace {

/// A Sentence has one form for a person's game, and one for the bot's.
struct Sentence {
  const char* of_a_person;
  const char* of_the_bot;

  template <class... Values>
  std::string about(const Review& review, const Values&... values) const {
    const bool bot = review.figures.result.player == Result::Player::bot;
    return fmt::format(fmt::runtime(bot ? of_the_bot : of_a_person), values...);
  }
};

/// `chance` is that of luck as great in the same direction.
Sentence luck_sentence(bool bad, double chance) {
  if (chance > ordinary_chance) {
    return bad ? Sentence{"The pieces cost you {0} points, which is ordinary luck.",
                          "The pieces cost the bot {0} points, which is ordinary luck."}
               : Sentence{"The pieces gave you {0} points, which is ordinary luck.",
                          "The pieces gave the bot {0} points, which is ordinary luck."};
  }
  if (chance < rarest_chance_told) {
    return bad ? Sentence{"The pieces cost you {0} points: fewer than 1 game in 100 is this unlucky.",
                          "The pieces cost the bot {0} points: fewer than 1 game in 100 is this "
                          "unlucky."}
               : Sentence{"The pieces gave you {0} points: fewer than 1 game in 100 is this lucky.",
                          "The pieces gave the bot {0} points: fewer than 1 game in 100 is this lucky."};
  }
  return bad ? Sentence{"The pieces cost you {0} points: 1 game in {1} is this unlucky.",
                        "The pieces cost the bot {0} points: 1 game in {1} is this unlucky."}
             : Sentence{"The pieces gave you {0} points: 1 game in {1} is this lucky.",
                        "The pieces gave the bot {0} points: 1 game in {1} is this lucky."};
}

bool tells_luck_in_points(const Review& review) {
  return review.luck_points && review.impossible == 0 && review.figures.result.lines > 0 &&
         std::abs(*review.luck_points) > 1;
}

std::string luck_text(const Review& review) {
  if (!review.luck_points) return "The odds of these pieces are unknown, and so is their luck.";
  if (review.impossible > 0) return "That randomizer cannot have dealt these pieces.";
  if (review.figures.result.lines == 0)
    return "With no line cleared, the pieces made no difference.";
  if (!tells_luck_in_points(review)) return "The pieces made no difference.";
  const bool bad = *review.luck_points < 0;
  const double chance = bad ? *review.luck_percentile : 1 - *review.luck_percentile;
  return luck_sentence(bad, chance)
      .about(review, rough_points(*review.luck_points), rough_points(1 / std::max(chance, 1e-9)));
}

std::string loss_text(const Review& review) {
  if (*review.lost_points == 0)
    return Sentence{"Your placements cost nothing.", "Its placements cost nothing."}.about(review);
  if (!tells_luck_in_points(review)) {
    return Sentence{"Your placements cost {} points.", "The bot's placements cost {} points."}
        .about(review, rough_points(*review.lost_points));
  }
  return Sentence{"Your placements cost {}.", "Its placements cost {}."}.about(
      review, rough_points(*review.lost_points));
}

}  // namespace

std::string rough_points(double points) {
  const double size = std::abs(points);
  std::uint64_t unit = 1;
  while (size >= 100.0 * static_cast<double>(unit)) unit *= 10;
  return grouped(std::llround(size / static_cast<double>(unit)) * unit);
}

std::string verdict_text(const Review& review) {
  switch (review.refusal) {
    case Review::Refusal::ranked_by_time:
      return "This mode is ranked by time, and the review can judge only points.";
    case Review::Refusal::technique:
      return "This game is built on T-spins, perfect clears or combos, which the review cannot "
             "judge.";
    case Review::Refusal::watched:
      return "These pieces were picked to spite the well, so there is no luck in them to review.";
    case Review::Refusal::too_short: return "This game is too short to review.";
    case Review::Refusal::too_long:
      return fmt::format("A game of more than {} pieces is too long to review.",
                         grouped(most_turns));
    case Review::Refusal::misread:
      return "Too few of this game's moves could be read to review it.";
    case Review::Refusal::none: break;
  }
  return fmt::format("{} {}", luck_text(review), loss_text(review));
}

std::vector<std::string> notes_of(const Review& review) {
  if (review.refusal != Review::Refusal::none) return {};
  std::vector<std::string> notes{
      review.figures.rules->polls_keys
          ? fmt::format("The review assumes a tap rate of {:g} a second, and {} ms to react.",
                        review.limits.taps_per_second, review.limits.reaction_ms)
          : "The review assumes that the aim was to score tetrises."};
  const auto add = [&](std::int64_t count, const char* of_one, const char* of_several) {
    if (count > 0)
      notes.push_back(fmt::format(fmt::runtime(count == 1 ? of_one : of_several), grouped(count)));
  };
  add(review.misread, "{} move was misread, and was skipped.",
      "{} moves were misread, and were skipped.");
  add(review.set_up, "{} move that made a T-spin, perfect clear or combo was not judged.",
      "{} moves that set up a T-spin, perfect clear or combo were not judged.");
  if (review.luck_points) {
    add(review.without_odds, "{} piece had unknown odds, so its luck is left out.",
        "{} pieces had unknown odds, so their luck is left out.");
  }
  add(review.impossible, "{} piece could not have come from this randomizer.",
      "{} pieces could not have come from this randomizer.");
  return notes;
}

}  // namespace drought::review
