// Text in which the pieces run along the lines, perhaps after a label on each.
#include <fmt/format.h>

#include <algorithm>

#include "game/recordings/tables/layout.hpp"
#include "game/recordings/words.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

bool has_lower_case(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// A line, and what its characters are, separators apart.
struct Line {
  Row row;
  /// Its label and its pieces.
  std::string text;
  int pieces = 0;
  int digits = 0;
  int others = 0;
  /// The most pieces in a row.
  int longest_run = 0;
  /// The pieces after its label, if it has one and nothing else follows.
  std::size_t after_label = 0;
  bool all_pieces = false;

  Line(Row own_row, const Spelling& spelling) : row(std::move(own_row)) {
    const std::string_view label = row.text(LineSplitter::label);
    const std::string_view rest = row.text(LineSplitter::pieces);
    text = trimmed(std::string(label) + std::string(rest));
    all_pieces = spelling.count(text) > 0;
    if (!label.empty() && !is_prose(rest)) after_label = spelling.count(rest);
    // A typo is to be reported, and not lost with a title.
    if (!label.empty() && after_label == 0 &&
        Line({.cells = {{}, {std::string(rest)}}}, spelling).nearly_all_pieces() &&
        rest.size() > 6 && !is_prose(rest))
      after_label = rest.size();
    int run = 0;
    for (const char c : in_latin(text)) {
      if (spelling.piece(c)) {
        ++pieces;
        longest_run = std::max(longest_run, ++run);
      } else if (!is_separator(c)) {
        ++(is_digit(c) ? digits : others);
        run = 0;
      }
    }
  }

  int size() const { return pieces + digits + others; }
  /// Words are mostly in mixed case, and so get less benefit of the doubt.
  bool nearly_all_pieces() const {
    const bool mixed_case = lower_case(text) != text && has_lower_case(text);
    return all_pieces || (size() > 0 && 100 * pieces >= (mixed_case ? 90 : 82) * size()) ||
           longest_run >= 14;
  }
};
using Lines = std::span<const Line>;

/// Whether the first line is in small letters, above others that are all in capitals.
bool stands_out(Lines lines) {
  const auto small = [](const Line& line) {
    return has_lower_case(line.row.text(LineSplitter::pieces));
  };
  return lines.size() > 1 && has_lower_case(lines[0].text) &&
         std::none_of(lines.begin() + 1, lines.end(), small);
}

bool starts_the_pieces(Lines from) {
  constexpr std::size_t more_than_a_word = 5;
  const Line& line = from[0];
  if (line.row.heading) return false;
  if (line.after_label > 0) {
    const bool next_too = from.size() > 1 && from[1].after_label > 0;
    return line.after_label >= more_than_a_word || next_too || from.size() == 1;
  }
  const bool title =
      is_prose(line.text) && stands_out(from) && from[1].pieces >= tetrominoes.size();
  // A bag with a remark after it is no title either.
  const std::string_view word = std::string_view(line.text).substr(0, line.text.find(' '));
  const bool bag = word.size() >= tetrominoes.size() &&
                   word.find_first_not_of(tetrominoes.letters()) == std::string_view::npos;
  return (line.nearly_all_pieces() || bag) && !title;
}

/// The pieces start on the first line that is nearly all pieces, or one typo away from its
/// neighbour. If there is none, the scanner is to say what is wrong with the likeliest line.
std::size_t first_of(Lines lines) {
  const Lines leading = lines.first(std::min(lines.size(), most_titles + 1));
  for (std::size_t i = 0; i < leading.size(); ++i) {
    if (!starts_the_pieces(lines.subspan(i))) continue;
    const bool typo_above = i > 0 && lines[i - 1].size() == lines[i].size() &&
                            lines[i - 1].pieces + 1 == lines[i - 1].size();
    return typo_above ? i - 1 : i;
  }
  auto first = std::ranges::find(leading, 0, &Line::others);
  if (first == leading.end()) first = std::ranges::max_element(leading, {}, &Line::pieces);
  return first - leading.begin();
}

/// A label's run takes in the lines without one that follow it.
std::vector<Run> runs_of(Lines lines, bool labelled) {
  std::vector<Run> runs;
  for (const Line& line : lines) {
    if (!labelled || line.after_label > 0 || runs.empty())
      runs.push_back({labelled ? std::string(line.row.text(LineSplitter::label)) : ""});
    runs.back().pieces += line.after_label > 0 ? line.after_label : line.pieces;
  }
  return runs;
}

std::vector<Run> blocks_of(Lines lines) {
  std::vector<Run> blocks;
  for (const Line& line : lines) {
    if (blocks.empty() || line.row.after_gap) blocks.emplace_back();
    blocks.back().pieces += line.pieces;
  }
  return blocks;
}

}  // namespace

Layout layout_of_lines(const Head& head) {
  LineSplitter splitter(head.spelling, true);
  std::vector<Line> all;
  for (Row& row : head.rows(splitter)) all.emplace_back(std::move(row), head.spelling);
  Layout layout;
  if (all.empty() && head.whole && head.text.find('#') != std::string_view::npos)
    throw BadInput(head.name + " holds no pieces, only comments: a # starts one");
  if (all.empty()) return layout;
  const std::size_t first = first_of(all);
  const Lines lines = Lines(all).subspan(first);
  layout.first_line = lines[0].row.line;
  const auto labels = std::ranges::count_if(
      lines, [](const Line& line) { return line.after_label > 0 && !line.all_pieces; });
  layout.labelled = labels > 1 || (labels == 1 && lines[0].after_label > 0);

  if (!layout.labelled && lines[0].text.size() > 2 && lines[0].text.size() < 40 &&
      stands_out(lines) && lines[0].pieces == lines[0].size()) {
    layout.notes.push_back(
        fmt::format("Line {} was read as pieces: {}. If it is a title, put a # before it.",
                    layout.first_line, in_quotes(lines[0].text)));
  }
  // A heading above the only game is just its title.
  const bool headed = std::ranges::any_of(lines, [](const Line& line) { return line.row.heading; });
  const std::string_view title = first > 0 ? std::string_view(all[first - 1].text) : "";
  if (!numbered(Topic::game, title).empty() && all[first - 1].row.heading &&
      (headed || !head.whole)) {
    layout.first_line = all[first - 1].row.line;
  } else if (headed && head.options.games != Games::one) {
    layout.pieces[0].label = title;
  }
  if (headed) return layout;
  if (!layout.labelled && head.options.games == Games::as_it_shows)
    doubt_blocks(head, blocks_of(lines), layout);

  const std::string_view heading = title.substr(0, title.find_first_of(",;\t"));
  if (labels_are_games(head, runs_of(lines, layout.labelled),
                       layout.labelled && numbered(Topic::game, heading).empty() ? heading : "",
                       layout) ||
      (layout.labelled && !numbered(Topic::game, lines[0].text).empty())) {
    layout.names = {LineSplitter::label};
  }
  return layout;
}

}  // namespace drought::recordings
