// This finds the layout of a text in which the pieces run along the lines, perhaps after labels.

#include <algorithm>

#include "game/recordings/tables/layout.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

/// How much of a text is pieces. Separators are not counted.
struct Makeup {
  int size = 0;
  int pieces = 0;
  int digits = 0;
  bool all_pieces = false;
  bool nearly_all_pieces = false;

  Makeup(std::string_view text, const Spelling& spelling) : all_pieces(spelling.count(text) > 0) {
    std::size_t run = 0;
    for (const char c : in_latin(text)) {
      if (is_separator(c)) continue;
      ++size;
      run = spelling.piece(c) ? run + 1 : 0;
      pieces += run > 0 ? 1 : 0;
      digits += run == 0 && is_digit(c) ? 1 : 0;
      nearly_all_pieces = nearly_all_pieces || run >= two_bags;
    }
    // Words are mostly in mixed case, and so get less benefit of the doubt.
    const int percent = lower_case(text) != text && has_lower_case(text) ? 90 : 82;
    nearly_all_pieces =
        nearly_all_pieces || all_pieces || (size > 0 && 100 * pieces >= percent * size);
  }
};

struct Line {
  Row row;
  /// This is the label and the pieces together.
  std::string text;
  Makeup makeup;
  /// This counts the pieces after the label, if there is a label and nothing else follows it.
  std::size_t after_label = 0;

  Line(Row own_row, const Spelling& spelling)
      : row(std::move(own_row)),
        text(trimmed(row.cells[label_cell].text + row.cells[pieces_cell].text)),
        makeup(text, spelling) {
    const std::string_view rest = row.text(pieces_cell);
    if (row.text(label_cell).empty() || is_prose(rest)) return;
    after_label = spelling.count(rest);
    // A typo is to be reported, and not lost with a title.
    if (after_label == 0 && rest.size() > 6 && Makeup(rest, spelling).nearly_all_pieces)
      after_label = rest.size();
  }
};
using Lines = std::span<const Line>;

/// Returns true if the first line has small letters, and the others have only capitals.
bool stands_out(Lines lines) {
  const auto small = [](const Line& line) { return has_lower_case(line.row.text(pieces_cell)); };
  return lines.size() > 1 && has_lower_case(lines[0].text) &&
         std::ranges::none_of(lines.subspan(1), small);
}

bool starts_the_pieces(Lines from) {
  constexpr std::size_t more_than_a_word = 5;
  const Line& line = from[0];
  if (line.row.heading) return false;
  if (line.after_label > 0)
    return line.after_label >= more_than_a_word || from.size() == 1 || from[1].after_label > 0;
  if (is_prose(line.text) && stands_out(from) && from[1].makeup.pieces >= tetrominoes.size())
    return false;
  // A bag with a remark after it is no title either.
  const std::string_view word = std::string_view(line.text).substr(0, line.text.find(' '));
  return line.makeup.nearly_all_pieces ||
         (word.size() >= tetrominoes.size() &&
          word.find_first_not_of(tetrominoes.letters()) == std::string_view::npos);
}

/// The pieces start on the first line that is nearly all pieces, or is one typo away from its
/// neighbour. If there is none, the likeliest line is chosen, to be refused with the cause.
std::size_t count_titles(Lines lines) {
  const Lines leading = lines.first(std::min(lines.size(), most_titles + 1));
  for (std::size_t i = 0; i < leading.size(); ++i) {
    if (!starts_the_pieces(lines.subspan(i))) continue;
    const int size = lines[i].makeup.size;
    return i > 0 && lines[i - 1].makeup.size == size && lines[i - 1].makeup.pieces + 1 == size
               ? i - 1
               : i;
  }
  auto first = std::ranges::find_if(
      leading, [](const Makeup& all) { return all.pieces + all.digits == all.size; },
      &Line::makeup);
  if (first == leading.end())
    first =
        std::ranges::max_element(leading, {}, [](const Line& line) { return line.makeup.pieces; });
  return first - leading.begin();
}

/// Returns true if each line's label names a game. `title` is the line above them.
bool lines_name_games(const Sample& sample, Lines lines, std::string_view title, Layout& layout) {
  const bool labelled = layout.dialect.labelled;
  std::vector<Run> blocks;
  std::vector<Run> runs;
  for (const Line& line : lines) {
    if (blocks.empty() || line.row.after_blank_line) blocks.emplace_back();
    blocks.back().pieces += line.makeup.pieces;
    // A label's run takes in the lines without a label that follow it.
    if (!labelled || line.after_label > 0 || runs.empty())
      runs.push_back({labelled ? line.row.cells[label_cell].text : ""});
    runs.back().pieces += line.after_label > 0 ? line.after_label : line.makeup.pieces;
  }
  if (!labelled && sample.options.games == Games::as_it_shows) doubt_blocks(sample, blocks, layout);
  std::string_view heading = title.substr(0, title.find_first_of(",;\t"));
  if (!labelled || !numbered(Topic::game, heading).empty()) heading = {};
  return labels_are_games(sample, runs, heading, layout) ||
         (labelled && !numbered(Topic::game, lines[0].text).empty());
}

}  // namespace

Layout layout_of_lines(const Sample& sample) {
  std::vector<Line> all;
  for (Row& row : sample.rows({.labelled = true}))
    all.emplace_back(std::move(row), sample.spelling);
  Layout layout;
  if (all.empty() && sample.whole && sample.text.find('#') != std::string_view::npos)
    throw BadInput(tr("{file} holds no pieces, only comments: a # starts one", sample.name));
  if (all.empty()) return layout;
  const std::size_t titles = count_titles(all);
  const Lines lines = Lines(all).subspan(titles);
  const Line& first = lines[0];
  const auto labels = std::ranges::count_if(
      lines, [](const Line& line) { return line.after_label > 0 && !line.makeup.all_pieces; });
  layout.dialect = {.labelled = labels > 1 || (labels == 1 && first.after_label > 0),
                    .first_line = first.row.line};

  if (!layout.dialect.labelled && first.text.size() > 2 && first.text.size() < 40 &&
      stands_out(lines) && first.makeup.pieces == first.makeup.size) {
    layout.notes.push_back(
        tr("Line {line} was read as pieces: {text}. If it is a title, put a # before it.",
           std::to_string(first.row.line), in_quotes(first.text)));
  }
  // A heading above the only game is just its title.
  const bool headed = std::ranges::any_of(lines, &Row::heading, &Line::row);
  const std::string_view title = titles > 0 ? std::string_view(all[titles - 1].text) : "";
  if (!numbered(Topic::game, title).empty() && all[titles - 1].row.heading &&
      (headed || !sample.whole)) {
    layout.dialect.first_line = all[titles - 1].row.line;
  } else if (headed && sample.options.games != Games::one) {
    layout.pieces[0].label = title;
  }
  if (!headed && lines_name_games(sample, lines, title, layout)) layout.names = {label_cell};
  return layout;
}

}  // namespace drought::recordings
