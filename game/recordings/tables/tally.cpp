// A count of each piece looks much like a short game, but has no order to audit.
#include <algorithm>

#include "game/recordings/tables/layout.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

/// The words of a text, sorted into pieces, numbers and the rest.
struct Words {
  std::vector<Symbol> pieces;
  std::vector<double> numbers;
  bool has_runs = false;
  bool has_heading = false;
  bool speaks_of_counts = false;

  Words(std::string_view text, const Spelling& spelling) {
    const auto is_gap = [](char c) {
      return is_separator(c) || std::string_view(":=|%()").find(c) != std::string_view::npos;
    };
    for (const std::string_view whole : lines_in(text)) {
      std::string line(whole.substr(0, whole.find('#')));
      std::ranges::replace_if(line, is_gap, ' ');
      if (is_total_line(line)) continue;
      for (const std::string& word : split(line, ' ')) add(word, spelling);
    }
  }

  void add(const std::string& word, const Spelling& spelling) {
    if (word.find_first_not_of('-') == std::string::npos) return;
    const std::size_t count = spelling.count(word);
    if (const auto number = number_in(word.starts_with('x') ? word.substr(1) : word)) {
      numbers.push_back(static_cast<double>(*number));
    } else if (count == 1 && !(word == "i" && pieces.empty())) {
      spelling.read(word, pieces);
    } else {
      has_runs = has_runs || (count > 1 && !is_prose(word));
      has_heading = true;
      speaks_of_counts =
          speaks_of_counts || is_among(word,
                                       "count counts tally times frequency freq occurrences total "
                                       "totals share percent amount quantity qty");
    }
  }
};

}  // namespace

bool is_tally(std::string_view text, const Spelling& spelling) {
  if (spelling.has_digits()) return false;
  const Words words(text, spelling);
  const std::size_t rows = words.pieces.size();
  const std::size_t kinds = std::min<std::size_t>(rows, tetrominoes.size());
  if (words.has_runs || rows < 2 || words.numbers.size() < rows) return false;
  // Each piece is listed once or, for several games, again and again in the same order.
  std::vector<Symbol> listed(words.pieces.begin(), words.pieces.begin() + kinds);
  std::ranges::sort(listed);
  if (std::ranges::adjacent_find(listed) != listed.end() || rows % kinds != 0 ||
      !std::equal(words.pieces.begin() + kinds, words.pieces.end(), words.pieces.begin()))
    return false;

  // In a game, the numbers beside the pieces are moves or times, which rise, or a level, which
  // stays.
  const std::size_t columns = words.numbers.size() / rows;
  const auto numbers = std::span(words.numbers).last(columns * rows);
  bool some_wander = false;
  bool some_count_moves = false;
  bool all_count_moves = true;
  for (std::size_t column = 0; column < columns; ++column) {
    std::vector<double> steps;
    for (std::size_t row = 1; row < kinds; ++row)
      steps.push_back(numbers[row * columns + column] - numbers[(row - 1) * columns + column]);
    const auto [least, most] = std::ranges::minmax(steps);
    some_wander = some_wander || least < 0;
    some_count_moves = some_count_moves || (least == 1 && most == 1);
    all_count_moves = all_count_moves && least == 1 && most == 1;
  }
  if (words.speaks_of_counts) return !all_count_moves;
  const bool whole_set = kinds == tetrominoes.size();
  return !some_count_moves &&
         (words.has_heading ? some_wander && whole_set : some_wander || whole_set);
}

}  // namespace drought::recordings
