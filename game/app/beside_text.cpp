#include "game/app/beside_text.hpp"

#include <fmt/format.h>

#include "game/app/result_text.hpp"

namespace drought {
namespace {

/// A well goes by its randomizer, if that is the only one that it has had and not the other's too.
std::string name_of_well(const Game& own, const Game& other, const char* otherwise) {
  const Queue& queue = own.queue();
  const std::string title = queue.upcoming().title();
  const bool plain = queue.upcoming().start == 0 && title != other.queue().upcoming().title();
  return plain ? title : otherwise;
}

/// A game that was stopped might yet have caught up, unless the other has won a race.
bool is_settled(const Game& winner, const Game& loser) {
  if (winner.setup().mode->race_lines != 0 && winner.field().ending == Ending::goal) return true;
  return winner.over() && loser.over() && loser.field().ending != Ending::quit;
}

}  // namespace

std::string lead_text(const Game& left, const Game& right) {
  const Margin margin = margin_of(left.setup(), left.result(), right.result());
  if (margin.sign == 0) return left.over() && right.over() ? "A tie" : "Level";
  const bool left_ahead = margin.sign > 0;
  const Game& ahead = left_ahead ? left : right;
  const Game& behind = left_ahead ? right : left;
  const char* verb = is_settled(ahead, behind) ? "win" : "lead";
  if (!ahead.setup().bot) return fmt::format("You {} by {}", verb, margin.text);
  const std::string name = behind.setup().bot
                               ? name_of_well(ahead, behind, left_ahead ? "The left" : "The right")
                               : "The bot";
  return fmt::format("{} {}s by {}", name, verb, margin.text);
}

std::string pace_text(double pace) {
  return fmt::format("{} piece{} a second", pace, pace == 1 ? "" : "s");
}

}  // namespace drought
