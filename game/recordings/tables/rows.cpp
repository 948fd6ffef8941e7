#include "game/recordings/tables/rows.hpp"

#include <algorithm>
#include <utility>

#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t longest_label = 80;

bool starts_a_character(char c) { return (c & 0xC0) != 0x80; }

/// Returns true if a word can only be part of a label, and not pieces with a typo.
bool belongs_to_label(std::string_view word, const Spelling& spelling) {
  if (word == "-" || word == "*") return true;  // It is a bullet.
  if (is_digit(word[0]) && (word.ends_with('.') || word.ends_with(')'))) return true;
  if (spelling.count(word) == 1) return false;
  const std::string latin = in_latin(word);
  const auto others = std::ranges::count_if(latin, [&](char c) { return !spelling.piece(c); });
  if (std::ranges::all_of(word, is_digit)) return others > 0 && word.size() < 10;
  return is_capitalised(word) || (others > 1 && 3 * others > std::ssize(latin));
}

/// A label ends at a colon, or with the last word that is no piece.
std::size_t label_size(std::string_view line, const Spelling& spelling) {
  line = line.substr(0, longest_label);
  if (const std::size_t colon = line.rfind(':'); colon != npos) return colon + 1;
  if (is_prose(line)) return 0;  // "Lost it" is not the label "Lost" and two pieces.
  const std::string_view game = numbered(Topic::game, line);
  const std::string_view name = game.empty() ? numbered(Topic::part_of_game, line) : game;
  std::size_t size = name.empty() ? 0 : name.data() + name.size() - line.data();
  for (std::size_t at = size, end = 0; at < line.size(); at = end + 1) {
    end = std::find_if(line.begin() + at, line.end(), is_separator) - line.begin();
    const std::string_view word = line.substr(at, end - at);
    if (word.empty()) continue;
    const bool punctuation = size > 0 && word.find_first_not_of(".)-=") == npos;
    if (!punctuation && !belongs_to_label(word, spelling)) break;
    size = end;
  }
  return size;
}

/// Pieces with a typo or two count, so that the typo is reported and not lost with a heading.
bool is_mostly_pieces(std::string_view text, const Spelling& spelling) {
  int capitals = 0;
  int pieces = 0;
  for (const char c : in_latin(text)) {
    pieces += spelling.piece(c) ? 1 : 0;
    capitals += spelling.piece(c) && !is_lower(c) ? 1 : 0;
  }
  const auto all = std::ranges::count_if(in_latin(text), std::not_fn(is_separator));
  return !is_prose(text) && (spelling.count(text) > 0 || capitals >= tetrominoes.size() ||
                             (pieces > 3 && 4L * pieces >= 3 * all));
}

/// A game is headed by its number, or after a blank line by words alone, such as "Tuesday".
bool is_heading(std::string_view line, bool after_blank_line, const Spelling& spelling) {
  if (line.size() <= 3 || line.size() > longest_label) return false;
  const auto after_label = [&] { return line.substr(label_size(line, spelling)); };
  if (!numbered(Topic::game, line).empty()) return !is_mostly_pieces(after_label(), spelling);
  return after_blank_line && is_capitalised(line.substr(0, line.find_first_of(" :,\t"))) &&
         spelling.count(line) == 0 && trimmed(after_label()).empty() &&
         numbered(Topic::part_of_game, line).empty();
}

/// A '#' starts a comment, except in a label like "Game #2".
std::size_t comment_in(std::string_view line) {
  const std::size_t mark = std::ranges::find(line, '#') - line.begin();
  if (mark == line.size()) return mark;
  const std::string_view before = line.substr(0, mark);
  const bool in_label =
      mark <= 20 && topic_of(before) == Topic::game && std::ranges::none_of(before, is_digit);
  return in_label ? line.find('#', mark + 1) : mark;
}

}  // namespace

bool RowReader::refill() {
  const std::string more = next_text_();
  buffer_.erase(0, std::exchange(taken_, 0));
  std::size_t size = buffer_.size();
  buffer_.resize(size + more.size());
  char* const out = buffer_.data();
  for (const char c : more) {
    if (c != '\n' || !after_return_) out[size++] = c == '\r' ? '\n' : c;
    after_return_ = c == '\r';
  }
  buffer_.resize(size);
  return !more.empty();
}

/// Moves on to the next line, or to the next part of a long line that is not CSV. Returns false at
/// the end of the text.
bool RowReader::take_line() {
  const std::size_t most = dialect_.delimiter == 0 ? 1 << 16 : npos;
  row_.continued = !line_ended_;
  if (line_ended_) {
    ++line_;
    column_ = 1;
    in_comment_ = false;
  }
  const auto unread = [&] { return std::string_view(buffer_).substr(taken_, most); };
  std::size_t size = unread().find('\n');
  for (std::size_t seen = unread().size(); size == npos && seen < most && refill();)
    size = unread().find('\n', std::exchange(seen, unread().size()));
  if (unread().empty()) return false;
  rest_ = unread().substr(0, size);
  line_ended_ = rest_.size() < most;
  if (!line_ended_) {
    // No word is cut in two if that can be helped, and no character is.
    const auto near = rest_.rbegin() + longest_label;
    const auto gap = std::find_if(rest_.rbegin(), near, is_separator);
    rest_.remove_suffix(std::find_if(gap, gap + 4, starts_a_character) + 1 - rest_.rbegin());
  }
  taken_ += rest_.size() + (size == npos ? 0 : 1);
  return true;
}

/// Removes up to `size` bytes from the start of the line, and returns them.
std::string_view RowReader::take(std::size_t size) {
  const std::string_view part = rest_.substr(0, size);
  rest_.remove_prefix(part.size());
  column_ += std::ranges::count_if(part, starts_a_character);
  return part;
}

/// Makes a row of a label and pieces. Returns false if the line has neither.
bool RowReader::cut_off_label() {
  const std::string_view text = rest_.substr(0, comment_in(rest_));
  in_comment_ = text.size() < rest_.size();
  std::string_view label;
  if (std::ranges::all_of(text, is_separator)) {
    label = numbered(Topic::game, rest_.substr(text.size()));
    row_.heading = !row_.continued && lower_case(label).starts_with("game");
    take(text.size());
    if (!row_.heading) return false;
  } else if (!row_.continued) {
    row_.heading = is_heading(text, row_.after_blank_line, spelling_);
    if (row_.heading) label = take(text.size());
    if (!row_.heading && dialect_.labelled && text.size() > 1)
      label = take(label_size(text, spelling_));
  }
  row_.cells.resize(2);
  row_.cells[label_cell].text.clear();
  if (!label.empty()) compose_accents(row_.cells[label_cell].text = trimmed(label));
  row_.cells[pieces_cell].column = column_;
  row_.cells[pieces_cell].text.clear();
  if (!row_.heading) row_.cells[pieces_cell].text += take(text.size() - label.size());
  return true;
}

/// Adds the text between a pair of quotes, which may run over several lines.
void RowReader::take_quoted(std::string& text) {
  take(1);
  while (rest_.find('"') == npos) {
    (text += take(npos)) += '\n';
    row_.open_quote = !take_line();
    if (row_.open_quote) return;
  }
  text += take(rest_.find('"'));
  take(1);
  if (rest_.starts_with('"')) text += '"';
}

void RowReader::take_cell() {
  const char delimiter = dialect_.delimiter;
  const auto is_padding = [=](char c) { return c == ' ' || (c == '\t' && delimiter != '\t'); };
  const auto ends_cell = [=](char c) { return c == delimiter || (c == '\t' && delimiter == ' '); };
  const bool padded = !take(std::ranges::find_if_not(rest_, is_padding) - rest_.begin()).empty();
  Row::Cell& cell = row_.cells.emplace_back();
  cell.column = column_;
  if (rest_.starts_with('"')) {
    while (rest_.starts_with('"')) take_quoted(cell.text);
    cell.text.erase(0, cell.text.find_first_not_of(" \t\n"));
  }
  std::string_view bare = take(std::ranges::find_if(rest_, ends_cell) - rest_.begin());
  // A '#' also starts colours, numbers and a spreadsheet's error values, which are only cells.
  if (const std::size_t mark = bare.find('#'); mark != npos) {
    const std::size_t before = cell.text.size() + trimmed(bare.substr(0, mark)).size();
    in_comment_ = delimiter == ' ' || before == 1 || (before == 0 && padded);
    if (in_comment_) bare = bare.substr(0, mark);
  }
  cell.text += bare;
  while (!cell.text.empty() && (is_padding(cell.text.back()) || cell.text.back() == '\n'))
    cell.text.pop_back();
  compose_accents(cell.text);
  if (row_.cells.size() == 1 && cell.text.starts_with('#') &&
      !is_among(cell.text, "#n/a #ref! #value! #div/0! #name? #num!")) {
    in_comment_ = true;
    cell.text.clear();
  }
  if (delimiter == ' ' && cell.text.empty()) row_.cells.pop_back();
}

/// Makes a row of trimmed cells. Returns false if they are all empty.
bool RowReader::cut_into_cells() {
  row_.cells.clear();
  do {
    take_cell();
  } while (!in_comment_ && row_.cells.size() <= most_cells && !take(1).empty());
  const auto is_empty = [](const Row::Cell& cell) { return cell.text.empty(); };
  if (std::ranges::all_of(row_.cells, is_empty))
    return row_.open_quote || row_.cells.size() > most_cells;
  row_.heading = std::all_of(row_.cells.begin() + 1, row_.cells.end(), is_empty) &&
                 !numbered(Topic::game, row_.cells[0].text).empty();
  return true;
}

const Row* RowReader::next() {
  row_.after_blank_line = false;
  while (take_line()) {
    if (line_ < dialect_.first_line || in_comment_) continue;
    if (!row_.continued && is_total_line(rest_)) continue;
    row_.line = line_;
    row_.heading = false;
    if (dialect_.delimiter == 0 ? cut_off_label() : cut_into_cells()) return &row_;
    row_.after_blank_line = row_.after_blank_line || !(in_comment_ || row_.continued);
  }
  return nullptr;
}

}  // namespace drought::recordings
