#include "tools/race/check.hpp"

#include <fmt/format.h>

#include "randomizers/core/progress.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/race/simulate/one_by_one.hpp"
#include "tools/race/solve/state_graph.hpp"

namespace drought::race {
namespace {

void check_habr(const Race& race) {
  const Board& board = race.board;
  if (race.players != 2 || race.deck || board.dice != Dice())
    throw BadInput(tr("Habr rules are for two players and a die"));
  if (board.overshoot != Overshoot::win || board.arrows_chain) {
    throw NeedsSetting(tr("Habr rules need a board where going past the finish wins, and where the "
                          "square at the end of a snake or ladder is not obeyed"),
                       {{"rules", "table"}});
  }
  if (const std::optional<Message> rule = board.house_rule())
    throw NeedsSetting(tr("this board has something that Habr rules lack: {rule}", tr(*rule)),
                       {{"rules", "table"}});
}

void check_deck(const Randomizer& dice, const Board& board) {
  const Randomizer plain = plain_deck(board.dice.faces);
  if (dice == plain && dice.alphabet() == plain.alphabet()) return;
  require_alphabet(dice, die_faces, "dice must deal the faces 1 to 6");
  if (board.dice.is_spinner())
    throw BadInput(fmt::format("{} stands in for dice of six faces, and this board has a spinner",
                               in_quotes(dice.name())));
  if (board.dice.faces != die_faces.size()) {
    throw BadInput(fmt::format("{} stands in for dice of six faces, and this board has {}",
                               in_quotes(dice.name()), board.dice.notation()));
  }
}

/// Returns true if any of a few thousand games passes the limit on a game's length.
bool proves_endless(const Race& race, const TableRules& rules) {
  OneByOne trial(race, rules, 1);
  Outcomes outcomes;
  try {
    within_budget(2e9, [&] {  // Only a script's steps count towards this budget.
      for (std::uint64_t rolls = 0; outcomes.games < 5000 && rolls < max_rolls;)
        rolls += trial.play(outcomes);
    });
  } catch (const BadInput&) {
    return true;
  }
  return false;
}

/// Returns the squares that may keep a game from ending. There are none if the race is too large to
/// tell, and then only the limit on a game's length stops it.
std::vector<int> squares_to_blame(const Race& race) {
  const TableRules rules(race.board);
  if (const auto graph = race.has_slow_dice() ? std::nullopt : StateGraph::of(race, rules))
    return graph->squares_to_blame(rules.arrivals());
  // A deck that is too rich to follow can at best roll what fair dice can.
  if (!race.players_meet()) {
    return race.dice_remember() ? squares_to_blame({.board = race.board, .puts_cards_back = true})
                                : std::vector<int>();
  }
  // What stops a player alone is only a suspect, since others may block the way there, or move them
  // on.
  Race alone = race;
  alone.players = 1;
  for (Square& square : alone.board.squares) {
    if (square.effect == Effect::hold) square.effect = Effect::none;
  }
  const std::vector<int> suspects = squares_to_blame(alone);
  return !suspects.empty() && proves_endless(race, rules) ? suspects : std::vector<int>();
}

/// Returns the squares with what each does, as in "6 (no roll leads on), 21 (restart)".
std::string blamed_text(const Board& board, std::span<const int> blamed) {
  std::vector<std::string> words;
  for (const int square : blamed.first(std::min<std::size_t>(blamed.size(), 12))) {
    const bool plain = board.squares[square].effect == Effect::none;
    words.push_back(
        fmt::format("{} ({})", square, plain ? tr("no roll leads on") : board.effect_text(square)));
  }
  if (words.size() < blamed.size())
    words.push_back(
        tr_in("ends a list of squares", "and {number} more", blamed.size() - words.size()));
  return joined(words);
}

std::string endless_text(const Race& race, std::span<const int> blamed) {
  const std::string squares = blamed_text(race.board, blamed);
  if (!race.deck) {
    return blamed.size() == 1 ? tr("a game may never end, because of square {square}", squares)
                              : tr("a game may never end, because of squares {squares}", squares);
  }
  const std::string& name = race.deck->name();
  const std::string deck = in_quotes(name == "deck" ? tr_in("in place of dice", "deck") : name);
  return blamed.size() == 1
             ? tr("a game with {deck} may never end, because of square {square}", deck, squares)
             : tr("a game with {deck} may never end, because of squares {squares}", deck, squares);
}

}  // namespace

void check_dice(const Board& board) {
  const Dice& dice = board.dice;
  for (const auto& [key, total] :
       {std::pair("again_on", board.again_on), {"enter_on", board.enter_on}}) {
    if (total == 0 || dice.can_roll(total)) continue;
    if (dice.is_spinner())
      board.fail_at(key, tr("{key} = {total} is not on the spinner", key, total));
    board.fail_at(key, tr("{key} = {total} can never be rolled: {dice} gives {lowest} to {highest}",
                          key, total, dice.notation(), dice.count, dice.highest()));
  }
  for (const auto& [faces, square] : board.first_rolls) {
    const std::string rule = "first_roll " + faces_text(faces);
    if (dice.is_spinner()) {
      if (faces.size() == 1 && dice.can_roll(faces[0])) continue;
      board.fail_at(rule, tr("the first roll {faces} is not on the spinner", faces_text(faces)));
    }
    if (std::ssize(faces) == dice.count && faces.back() <= dice.faces) continue;
    board.fail_at(rule, tr_n("the first roll {faces} can never be rolled: {dice} shows {count} "
                             "face from 1 to {highest}",
                             "the first roll {faces} can never be rolled: {dice} shows {count} "
                             "faces from 1 to {highest}",
                             dice.count, faces_text(faces), dice.notation(), dice.faces));
  }
}

void check(const Race& race) {
  const Board& board = race.board;
  if (race.deck) {
    race.require_dice();
    check_deck(*race.deck, board);
  }
  check_dice(board);
  if (race.rules == Rulebook::habr) check_habr(race);
  const std::vector<int> blamed = squares_to_blame(race);
  if (blamed.empty()) return;
  throw BadInput(shortened(tr_asset(board.id), 60) + ": " + endless_text(race, blamed));
}

}  // namespace drought::race
