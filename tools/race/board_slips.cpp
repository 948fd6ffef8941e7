#include "tools/race/board_slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "randomizers/support/text.hpp"

namespace drought::race {
namespace {

struct Guess {
  /// How such keys start.
  std::vector<std::string_view> starts;
  std::string_view advice;
};

const std::vector<Guess> guesses{
    {{"snake", "ladder", "chute", "wormhole", "jump", "1", "2", "3", "4", "5", "6", "7", "8", "9"},
     "snakes and ladders go under one line [arrows], as from = to"},
    {{"square", "size", "length", "end", "goal", "last"},
     "the last square is given like finish = 100"},
    {{"player"}, "give --players when you race the board"},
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
    if (key == "roll_again" && entry.is_integer())
      entry.fail(
          "'roll_again' must be a list of squares, like [6]; for a 6 that earns another roll, "
          "write again_on = 6");
    if (key == "skip" && entry.is_list() && std::ranges::any_of(entry.items(), &Field::is_table))
      entry.fail(
          "'skip' is a list, like [5, 19], or gives the turns of each, like { 5 = 1, 19 = 2 }");
  }
}

void warn_of_plus_signs(std::string_view bytes, const Field& arrows, Board& board) {
  std::string text = TextDecoder().decode(bytes);
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
  const std::vector<std::string> lines =
      split(text, text.find('\n') == std::string::npos ? '\r' : '\n');
  int seen = 0;
  for (const Field& arrow : arrows.entries()) {
    if (std::exchange(seen, arrow.line()) == arrow.line()) continue;
    const std::string_view line = lines.at(seen - 1);
    if (line.substr(0, start_of_comment(line)).find("=+") == std::string::npos) continue;
    board.warnings.push_back(
        fmt::format("{}: an arrow gives the square that it leads to, so +3 is square 3. To go on "
                    "by three from 13, write 13 = 16.",
                    arrow.place()));
    return;
  }
}

}  // namespace drought::race
