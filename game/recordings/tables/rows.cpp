#include "game/recordings/tables/rows.hpp"

#include <algorithm>

#include "game/recordings/words.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

constexpr std::size_t longest_label = 80;

bool is_lower(char c) { return c >= 'a' && c <= 'z'; }

/// "Lois" is a name, though each of its letters is a piece.
bool is_capitalised(std::string_view word) {
  return word.size() > 2 && !is_lower(word[0]) && std::ranges::all_of(word.substr(1), is_lower);
}

/// Whether a word can only be part of a label, and not pieces with a typo.
bool is_labelling(std::string_view word, const Spelling& spelling) {
  if (word == "-" || word == "*") return true;  // a bullet
  if (is_digit(word[0]) && (word.ends_with('.') || word.ends_with(')'))) return true;
  const std::string latin = in_latin(word);
  if (spelling.count(latin) == 1) return false;
  const auto foreign = std::ranges::count_if(latin, [&](char c) { return !spelling.piece(c); });
  if (std::ranges::all_of(word, is_digit)) return foreign > 0 && word.size() < 10;
  return is_capitalised(word) || (foreign > 1 && 3 * foreign > std::ssize(latin));
}

/// Even with a typo or two, which is to be reported and not lost with a heading.
bool mostly_pieces(std::string_view text, const Spelling& spelling) {
  if (is_prose(text)) return false;
  const std::string latin = in_latin(text);
  const auto pieces =
      std::ranges::count_if(latin, [&](char c) { return spelling.piece(c) && !is_lower(c); });
  const auto any_case =
      std::ranges::count_if(latin, [&](char c) { return spelling.piece(c).has_value(); });
  const auto all = std::ranges::count_if(latin, std::not_fn(is_separator));
  return spelling.count(text) > 0 || pieces >= tetrominoes.size() ||
         (any_case > 3 && 4 * any_case >= 3 * all);
}

}  // namespace

/// A label ends at a colon, or with the last word that is no piece.
std::size_t LineSplitter::label_size(std::string_view line) const {
  const std::string_view start = line.substr(0, longest_label);
  const std::string_view game = numbered(Topic::game, start);
  const std::string_view name = game.empty() ? numbered(Topic::part_of_game, start) : game;
  std::size_t size = name.empty() ? 0 : name.data() + name.size() - start.data();
  if (const std::size_t colon = start.rfind(':'); colon != std::string_view::npos) return colon + 1;
  for (std::size_t at = size; at < start.size(); ++at) {
    const std::size_t end =
        std::find_if(start.begin() + at, start.end(), is_separator) - start.begin();
    const std::string_view word = start.substr(at, end - at);
    const bool punctuation = size > 0 && word.find_first_not_of(".)-=") == std::string_view::npos;
    if (!word.empty() && !punctuation && !is_labelling(word, spelling_)) break;
    if (!word.empty()) size = end;
    at = end;
  }
  return size;
}

/// Words alone, such as "Tuesday". After a blank line, they head a game.
bool LineSplitter::is_title(std::string_view line) const {
  return is_capitalised(line.substr(0, line.find_first_of(" :,\t"))) &&
         spelling_.count(line) == 0 && trimmed(line.substr(label_size(line))).empty() &&
         numbered(Topic::part_of_game, line).empty();
}

/// The first `size` bytes of the line become a row.
void LineSplitter::give(std::size_t size, const Take& take) {
  const std::string_view text = std::string_view(line_).substr(0, size);
  row_.line = place_.line;
  row_.continued = given_ > 0;
  const bool short_line = !row_.continued && size > 3 && size <= longest_label;
  std::size_t cut = labelled_ && !row_.continued && size > 1 ? label_size(text) : 0;
  const bool numbers_a_game = short_line && !numbered(Topic::game, text).empty();
  row_.heading = numbers_a_game ? !mostly_pieces(text.substr(label_size(text)), spelling_)
                                : short_line && row_.after_gap && is_title(text);
  if (row_.heading) cut = size;
  row_.cells[label].text = composed(std::string(trimmed(text.substr(0, cut))));
  row_.cells[pieces].text = text.substr(cut);
  row_.cells[pieces].column = 1 + given_ + (cut > 0 ? characters(text.substr(0, cut)) : 0);
  take(row_);
  row_.after_gap = false;
  if (!place_.ends_line()) given_ += characters(text);
  line_.erase(0, size);
}

void LineSplitter::end_line(const Take& take) {
  const bool blank = given_ == 0 && std::ranges::all_of(line_, is_separator);
  if (!blank) {
    if (given_ > 0 || line_.size() < 5 || !is_total_line(line_)) give(line_.size(), take);
  } else if (const std::string_view game = numbered(Topic::game, comment_);
             lower_case(game).starts_with("game")) {
    take({.line = place_.line, .cells = {{std::string(game)}, {}}, .heading = true});
  } else if (comment_.empty()) {
    row_.after_gap = true;
  }
  line_.clear();
  comment_.clear();
  given_ = 0;
}

void LineSplitter::feed(std::string_view text, const Take& take) {
  constexpr std::size_t most_held = 1 << 16;
  for (const char c : text) {
    if (!place_.advance(c) || place_.line < first_line_) continue;
    if (place_.ends_line()) {
      end_line(take);
    } else if (!comment_.empty() ||
               (c == '#' && (line_.size() > 20 || topic_of(line_) != Topic::game ||
                             std::ranges::any_of(line_, is_digit)))) {
      if (comment_.size() < longest_label) comment_ += c;
    } else {
      line_ += c;
    }
    if (line_.size() < most_held) continue;
    // No word is cut in two if that can be helped, and no character.
    const auto gap = std::find_if(line_.rbegin(), line_.rbegin() + longest_label, is_separator);
    std::size_t size = std::min<std::size_t>(line_.rend() - gap, line_.size() - 1);
    while (size > most_held / 2 && (line_[size] & 0xC0) == 0x80) --size;
    give(size, take);
  }
}

}  // namespace drought::recordings
