#include "game/screens/parts/margin.hpp"

#include <algorithm>
#include <cstdlib>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

using Unit = Margin::Unit;

/// A game that was stopped might yet have caught up, unless the other has finished a sprint.
bool is_settled(const Game& winner, const Game& loser) {
  if (winner.setup().ranked_by_time() && winner.field().ending == Ending::goal) return true;
  return winner.over() && loser.over() && loser.field().ending != Ending::quit;
}

/// A bot's well goes by its randomizer, if it has had no other and the other well has not the same.
std::string name_of_well(const Game& own, const Game& other, bool on_the_left) {
  if (!other.setup().bot) return tr("The bot");
  const Segment& dealing = own.queue().upcoming();
  if (dealing.start == 0 && dealing.title() != other.queue().upcoming().title())
    return shortened(dealing.title(), 14);
  // Translators: These name a well, and stand for {name} in "{name} wins" and its like.
  return on_the_left ? tr_in("which well", "The left") : tr_in("which well", "The right");
}

std::string you_lead_by(const Margin& margin) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("You lead by {count} point", "You lead by {count} points", margin.count);
    case Unit::lines:
      return tr_n("You lead by {count} line", "You lead by {count} lines", margin.count);
    case Unit::rows:
      return tr_n("You lead by {count} row", "You lead by {count} rows", margin.count);
    default: return tr("You lead by {seconds} s", margin.seconds_text());
  }
}

std::string you_were_ahead_by(const Margin& margin) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("You were ahead by {count} point", "You were ahead by {count} points",
                  margin.count);
    case Unit::lines:
      return tr_n("You were ahead by {count} line", "You were ahead by {count} lines",
                  margin.count);
    case Unit::rows:
      return tr_n("You were ahead by {count} row", "You were ahead by {count} rows", margin.count);
    default: return tr("You were ahead by {seconds} s", margin.seconds_text());
  }
}

std::string leads_by(const Margin& margin, const std::string& name) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("{name} leads by {count} point", "{name} leads by {count} points", margin.count,
                  name);
    case Unit::lines:
      return tr_n("{name} leads by {count} line", "{name} leads by {count} lines", margin.count,
                  name);
    case Unit::rows:
      return tr_n("{name} leads by {count} row", "{name} leads by {count} rows", margin.count,
                  name);
    default: return tr("{name} leads by {seconds} s", name, margin.seconds_text());
  }
}

std::string was_ahead_by(const Margin& margin, const std::string& name) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("{name} was ahead by {count} point", "{name} was ahead by {count} points",
                  margin.count, name);
    case Unit::lines:
      return tr_n("{name} was ahead by {count} line", "{name} was ahead by {count} lines",
                  margin.count, name);
    case Unit::rows:
      return tr_n("{name} was ahead by {count} row", "{name} was ahead by {count} rows",
                  margin.count, name);
    default: return tr("{name} was ahead by {seconds} s", name, margin.seconds_text());
  }
}

std::string wins_by(const Margin& margin, const std::string& name) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("{name} wins by {count} point", "{name} wins by {count} points", margin.count,
                  name);
    case Unit::lines:
      return tr_n("{name} wins by {count} line", "{name} wins by {count} lines", margin.count,
                  name);
    case Unit::rows:
      return tr_n("{name} wins by {count} row", "{name} wins by {count} rows", margin.count, name);
    default: return tr("{name} wins by {seconds} s", name, margin.seconds_text());
  }
}

}  // namespace

std::string Margin::seconds_text() const { return decimal(seconds, 2); }

Margin margin_of(const Setup& setup, const Result& first, const Result& second) {
  const auto by = [&](std::int64_t lead, Unit unit) {
    const int sign = static_cast<int>(std::clamp<std::int64_t>(lead, -1, 1));
    return unit == Unit::seconds ? Margin{sign, unit, 0, setup.rules->seconds(std::abs(lead))}
                                 : Margin{sign, unit, std::abs(lead)};
  };
  if (!setup.ranked_by_time()) return by(first.score - second.score, Unit::points);
  const std::int64_t sooner = second.ticks - first.ticks;
  if (first.ending == Ending::goal && second.ending == Ending::goal)
    return by(sooner, Unit::seconds);
  if (setup.mode->is_versus()) {
    if (first.ending == Ending::goal || second.ending == Ending::goal)
      return {first.ending == Ending::goal ? 1 : -1};
    return by(-sooner, Unit::seconds);  // If neither won, it is better to have lasted longer.
  }
  if (setup.mode->digs()) return by(first.dug.rows - second.dug.rows, Unit::rows);
  const std::int64_t goal = setup.goal().lines;
  return by(std::min(first.lines, goal) - std::min(second.lines, goal), Unit::lines);
}

std::string lead_text(const Game& left, const Game& right) {
  const bool both_over = left.over() && right.over();
  // A sprint is lost by topping out, however many lines were cleared, but won only by finishing.
  const bool top_out_decides =
      both_over && left.setup().ranked_by_time() && left.topped_out() != right.topped_out();
  const Game& survivor = left.topped_out() ? right : left;
  if (top_out_decides && !survivor.setup().bot && survivor.field().ending != Ending::goal)
    return tr("Nobody wins");
  const Margin margin = margin_of(left.setup(), left.result(), right.result());
  if (!top_out_decides && margin.sign == 0)
    return is_settled(left, right) && is_settled(right, left) ? tr("A tie") : tr("Neck and neck");

  const bool left_ahead = top_out_decides ? right.topped_out() : margin.sign > 0;
  const Game& ahead = left_ahead ? left : right;
  const Game& behind = left_ahead ? right : left;
  const bool settled = is_settled(ahead, behind);
  if (!ahead.setup().bot) {
    if (top_out_decides) return tr("You win");
    if (settled) return you_win_by(margin);
    return both_over ? you_were_ahead_by(margin) : you_lead_by(margin);
  }
  const std::string name = name_of_well(ahead, behind, left_ahead);
  // Translators: The name is a randomizer's title, "The bot", "The left" or "The right".
  if (top_out_decides) return tr("{name} wins", name);
  if (settled) return wins_by(margin, name);
  return both_over ? was_ahead_by(margin, name) : leads_by(margin, name);
}

std::string you_win_by(const Margin& margin) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("You win by {count} point", "You win by {count} points", margin.count);
    case Unit::lines:
      return tr_n("You win by {count} line", "You win by {count} lines", margin.count);
    case Unit::rows: return tr_n("You win by {count} row", "You win by {count} rows", margin.count);
    default: return tr("You win by {seconds} s", margin.seconds_text());
  }
}

std::string you_lose_by(const Margin& margin) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("You lose by {count} point", "You lose by {count} points", margin.count);
    case Unit::lines:
      return tr_n("You lose by {count} line", "You lose by {count} lines", margin.count);
    case Unit::rows:
      return tr_n("You lose by {count} row", "You lose by {count} rows", margin.count);
    default: return tr("You lose by {seconds} s", margin.seconds_text());
  }
}

std::string new_best_by(const Margin& margin) {
  // Only a finished race sets a record, so the margin is never in lines or rows.
  if (margin.unit == Unit::seconds) return tr("A new best, by {seconds} s", margin.seconds_text());
  return tr_n("A new best, by {count} point", "A new best, by {count} points", margin.count);
}

std::string short_of_best_by(const Margin& margin, const std::string& best) {
  switch (margin.unit) {
    case Unit::points:
      return tr_n("{count} point short of your best, {best}",
                  "{count} points short of your best, {best}", margin.count, best);
    case Unit::lines:
      return tr_n("{count} line short of your best, {best}",
                  "{count} lines short of your best, {best}", margin.count, best);
    case Unit::rows:
      return tr_n("{count} row short of your best, {best}",
                  "{count} rows short of your best, {best}", margin.count, best);
    default: return tr("{seconds} s slower than your best, {best}", margin.seconds_text(), best);
  }
}

}  // namespace drought
