#include "game/recordings/formats/json_text.hpp"

#include <algorithm>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

bool is_fence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

/// Returns the text from where its first value would start.
std::string_view first_value(std::string_view text, bool& markdown) {
  bool prose = false;
  for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
    const bool comment = text.starts_with('#') || text.starts_with("//");
    if (!comment && !prose && (text[0] == '{' || text[0] == '[')) break;
    const bool block = text.starts_with("/*");
    markdown = markdown || is_fence(text);
    prose = !is_fence(text) && (prose || !(comment || block));
    const std::size_t end = block ? text.find("*/") : text.find_first_of("\r\n");
    text = end == std::string_view::npos ? "" : text.substr(end + (block ? 2 : 1));
  }
  return text;
}

}  // namespace

bool JsonText::starts(const Source& source) {
  bool markdown = false;
  const std::string_view value = first_value(source.text_head(), markdown);
  if (value.size() < 2) return false;
  return trimmed(value.substr(1)).find_first_of(value[0] == '{' ? "\"'" : "{[\"'") == 0;
}

JsonText::JsonText(Source& source) : source_(source) {
  const std::string_view value = first_value(source.text_head(), markdown_);
  single_quotes_ = value.find('\'') < value.find('"');
  setg(chunk_.data(), chunk_.data(), chunk_.data());
}

JsonText::int_type JsonText::underflow() {
  count_lines();
  counted_ = 0;
  chunk_ = source_.next_text();
  ran_out_ = chunk_.empty();
  if (single_quotes_) std::ranges::replace(chunk_, '\'', '"');
  setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
  return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_.front());
}

void JsonText::count_lines() {
  const std::string_view taken(chunk_.data() + counted_, gptr());
  const std::size_t last_end = taken.rfind('\n');
  line_ += std::ranges::count(taken, '\n');
  column_ =
      last_end == std::string_view::npos ? column_ + taken.size() : taken.size() - last_end - 1;
  counted_ += taken.size();
}

std::string JsonText::place() {
  count_lines();
  return place_in(source_.name(), line_, column_ + (ran_out_ ? 1 : 0));
}

/// Only the start of a long line is returned. A block comment counts as one line.
std::string JsonText::rest_of_line() {
  constexpr std::size_t most_kept = 80;
  std::string kept;
  char last = 0;
  for (int_type next = sgetc(); next != traits_type::eof(); next = sgetc()) {
    const bool block = kept.starts_with("/*");
    if (!block && (next == '\n' || next == '\r')) break;
    sbumpc();
    if (kept.size() < most_kept) kept += static_cast<char>(next);
    if (block && kept.size() > 3 && last == '*' && next == '/') break;
    last = static_cast<char>(next);
  }
  return kept;
}

bool JsonText::find_value() {
  for (int_type next = sgetc(); next != traits_type::eof(); next = sgetc()) {
    const bool prose = markdown_ && !fenced_;
    if (!prose && (next == '{' || next == '[')) return true;
    if (std::string_view(" \t\r\n,").find(static_cast<char>(next)) != std::string_view::npos) {
      sbumpc();
      continue;
    }
    const std::string rest = rest_of_line();
    if (is_fence(rest)) {
      fenced_ = !fenced_;
    } else if (!prose && !rest.starts_with('#') && !rest.starts_with("//") &&
               !rest.starts_with("/*")) {
      count_lines();
      throw BadInput(tr("{file}: not valid JSON: line {line} has {text} after the end of a value",
                        source_.name(), std::to_string(line_), in_quotes(rest)));
    }
  }
  return false;
}

}  // namespace drought::recordings
