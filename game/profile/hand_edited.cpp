#include "game/profile/hand_edited.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Returns the name that a line starts with, however the line goes on.
std::string leading_name(std::string_view line) {
  const std::size_t start = std::min(line.find_first_not_of("[\"' \t"), line.size());
  return lower_case(trimmed(line.substr(start, line.find_first_of("=:.]\"' \t", start) - start)));
}

}  // namespace

HandEdited::HandEdited(std::string_view bytes, std::string file) : file_(std::move(file)) {
  std::string text = TextDecoder().decode(bytes);
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  if (std::erase(text, '\r') != 0) line_end_ = "\r\n";
  lines_ = split(text, '\n');
  if (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
  constexpr std::size_t most_lines = 20'000;
  if (lines_.size() > most_lines)
    throw Unreadable(tr_n("{file} has more than the limit of {count} line",
                          "{file} has more than the limit of {count} lines", most_lines, file_));
  parse();
}

std::string_view HandEdited::code(std::size_t line) const {
  const std::string_view whole = lines_[line];
  return trimmed(whole.substr(0, start_of_comment(whole)));
}

std::optional<Field> HandEdited::value_in(std::size_t first, std::size_t end) const {
  std::string text;
  for (std::size_t line = first; line < end; ++line) (text += code(line)) += '\n';
  try {
    const Field root = Field::parse(text, file_, static_cast<int>(first + 1));
    return root.entries().empty() ? std::nullopt : std::optional(root.entries().front());
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

HandEdited::Statement HandEdited::statement_at(std::size_t first, const std::string& table) const {
  const std::string_view line = code(first);
  const std::string place = fmt::format("{}:{}", file_, first + 1);
  if (line.starts_with('['))
    return {leading_name(line), "", place, value_in(first, first + 1), first, first + 1, true};
  // A list goes on over the lines that cannot begin a statement.
  const auto goes_on = [this](std::size_t next) {
    const std::string_view text = code(next);
    // An = inside quotes is part of an item.
    const std::size_t quote = text.find_first_of("\"'") == 0 ? text.find(text[0], 1) : 0;
    return !text.starts_with('[') &&
           !trimmed(text.substr(std::min(text.find_first_of("=,", quote), text.size())))
                .starts_with('=');
  };
  std::size_t end = first + 1;
  if (line.find('[') != std::string::npos && !value_in(first, end)) {
    for (std::size_t next = end; next < lines_.size() && goes_on(next); ++next) {
      if (!code(next).empty()) end = next + 1;
      if (code(next).ends_with(']')) break;
    }
  }
  const std::optional<Field> value = value_in(first, end);
  return {table, value ? lower_case(value->key()) : leading_name(line), place, value, first, end};
}

void HandEdited::parse() {
  statements_.clear();
  std::string table;
  for (std::size_t line = 0; line < lines_.size();) {
    if (code(line).empty()) {
      ++line;
      continue;
    }
    table = statements_.emplace_back(statement_at(line, table)).table;
    line = statements_.back().end;
  }
}

void HandEdited::replace_lines(const Statement& old, const std::string& text) {
  std::vector<std::string> kept;
  for (std::size_t line = old.first; line < old.end; ++line) {
    const std::string& whole = lines_[line];
    const std::size_t after_code =
        code(line).empty() ? 0 : code(line).data() + code(line).size() - whole.data();
    const std::string comment =
        start_of_comment(whole) < whole.size() ? whole.substr(after_code) : "";
    const std::string now = (line == old.first ? text : "") + comment;
    if (!now.empty()) kept.push_back(now);
  }
  lines_.insert(lines_.erase(lines_.begin() + old.first, lines_.begin() + old.end), kept.begin(),
                kept.end());
  parse();
}

void HandEdited::set(const std::string& table, const std::string& key, const std::string& value) {
  const std::string text = key + " = " + value;
  const Statement* same = nullptr;
  std::optional<std::size_t> table_end;
  for (const Statement& statement : statements_) {
    if (statement.table != table) continue;
    if (statement.key == key) same = &statement;
    table_end = statement.end;
  }
  if (same) {
    replace_lines(*same, text);
    return;
  }
  if (table_end || table.empty()) {
    // If there is no key at the top yet, the new one goes below any opening comments.
    const auto opening = std::ranges::find_if(
        lines_, [](const std::string& line) { return !trimmed(line).starts_with('#'); });
    lines_.insert(table_end ? lines_.begin() + *table_end : opening, text);
  } else {
    lines_.insert(lines_.end(), {"", "[" + table + "]", text});
  }
  parse();
}

void HandEdited::remove(const std::string& key) {
  for (std::size_t i = statements_.size(); i-- > 0;) {
    if (statements_[i].table.empty() && statements_[i].key == key)
      replace_lines(statements_[i], "");
  }
}

std::string HandEdited::text() const { return joined(lines_, line_end_) + line_end_; }

}  // namespace drought
