#include "game/app/beside_text.hpp"

#include <fmt/format.h>

#include "game/screens/parts/result_text.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

/// A well goes by its randomizer, if that is the only one that it has had and not the other's too.
std::string name_of_well(const Game& own, const Game& other, const char* otherwise) {
  const Queue& queue = own.queue();
  const std::string title = queue.upcoming().title();
  const bool plain = queue.upcoming().start == 0 && title != other.queue().upcoming().title();
  return plain ? shortened(title, 14) : otherwise;
}

/// A game that was stopped might yet have caught up, unless the other has won a race.
bool is_settled(const Game& winner, const Game& loser) {
  if (winner.setup().mode->race_lines != 0 && winner.field().ending == Ending::goal) return true;
  return winner.over() && loser.over() && loser.field().ending != Ending::quit;
}

/// "You lead", "NES wins"
std::string claim(const Game& left, const Game& right, bool for_left, const std::string& verb) {
  if (!left.setup().bot) return for_left ? "You " + verb : fmt::format("The bot {}s", verb);
  return fmt::format(
      "{} {}s",
      for_left ? name_of_well(left, right, "The left") : name_of_well(right, left, "The right"),
      verb);
}

}  // namespace

bool topped_out(const Game& game) {
  return game.field().ending == Ending::block_out || game.field().ending == Ending::lock_out;
}

std::string lead_text(const Game& left, const Game& right) {
  const bool both_over = left.over() && right.over();
  // A sprint is lost by topping out, however many lines were cleared.
  if (both_over && left.setup().mode->race_lines != 0 && topped_out(left) != topped_out(right))
    return claim(left, right, topped_out(right), "win");
  const Margin margin = margin_of(left.setup(), left.result(), right.result());
  if (margin.sign == 0)
    return is_settled(left, right) && is_settled(right, left) ? "A tie" : "Neck and neck";
  const bool settled = margin.sign > 0 ? is_settled(left, right) : is_settled(right, left);
  if (both_over && !settled && !left.setup().bot && margin.sign > 0)
    return "You were ahead by " + margin.text;
  return claim(left, right, margin.sign > 0, settled ? "win" : "lead") + " by " + margin.text;
}

std::string pace_text(double pace) {
  return fmt::format("{} piece{} a second", pace, pace == 1 ? "" : "s");
}

}  // namespace drought
