#include "tools/race/board/board_slips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/remedy.hpp"
#include "randomizers/io/text.hpp"

namespace drought::race {
namespace {

struct Guess {
  /// The guessed keys start with one of these.
  std::vector<std::string_view> starts;
  std::string_view advice;
};

const std::vector<Guess> guesses{
    {{"snake", "ladder", "chute", "wormhole", "jump", "1", "2", "3", "4", "5", "6", "7", "8", "9"},
     "snakes and ladders go under one line [arrows], as from = to"},
    {{"square", "size", "length", "end", "goal", "last"},
     "the last square is given like finish = 100"},
    {{"miss", "lose", "wait"}, "squares that cost a turn are given like skip = [5, 9]"},
    {{"six", "double", "extra"}, "a total that earns another roll is given like again_on = 6"}};

}  // namespace

void refuse_guesses(const Field& root) {
  for (const Field& entry : root.entries()) {
    const std::string key = lower_case(entry.key());
    for (const Guess& guess : guesses) {
      if (std::ranges::any_of(guess.starts, [&](auto start) { return key.starts_with(start); }))
        entry.fail(fmt::format("unknown key {}; {}", in_quotes(entry.key()), guess.advice));
    }
    if (key.starts_with("player")) {
      throw NeedsSetting(fmt::format("{}: unknown key {}, since any number can play on a board",
                                     entry.place(), in_quotes(entry.key())),
                         {{"players"}});
    }
    if (key == "roll_again" && entry.is_integer())
      entry.fail(
          "'roll_again' must be a list of squares, like [6]; for a 6 that earns another roll, "
          "write again_on = 6");
    if (key == "skip" && entry.is_list() && std::ranges::any_of(entry.items(), &Field::is_table))
      entry.fail(
          "'skip' is a list, like [5, 19], or gives the turns of each, like { 5 = 1, 19 = 2 }");
  }
}

}  // namespace drought::race
