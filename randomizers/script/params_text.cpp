#include "randomizers/script/params_text.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <string>
#include <vector>

namespace drought::script {
namespace {

using Tokens = std::span<const std::string_view>;

/// Returns the size of the long string that a text starts with, such as [==[this]==], or else 0.
std::size_t size_of_long_string(std::string_view text) {
  const std::size_t second = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || second >= text.size() || text[second] != '[') return 0;
  const std::string closing = ']' + std::string(second - 1, '=') + ']';
  return std::min(text.find(closing), text.size() - closing.size()) + closing.size();
}

std::size_t size_of_token(std::string_view text) {
  const auto in_a_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  if (in_a_word(text[0])) return std::ranges::find_if_not(text, in_a_word) - text.begin();
  if (text.starts_with("--")) {
    const std::size_t long_comment = size_of_long_string(text.substr(2));
    return long_comment > 0 ? 2 + long_comment : std::min(text.find('\n'), text.size());
  }
  if (text[0] == '"' || text[0] == '\'') {
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
  }
  return text.starts_with("==") ? 2 : std::max<std::size_t>(size_of_long_string(text), 1);
}

/// Cuts Lua into words, strings and marks, and leaves out blanks and comments.
std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  while (!code.empty()) {
    const std::string_view token = code.substr(0, size_of_token(code));
    if (!token.starts_with("--") && std::isspace(static_cast<unsigned char>(token[0])) == 0)
      tokens.push_back(token);
    code.remove_prefix(token.size());
  }
  return tokens;
}

/// Returns the tokens of the value, if the field is `name = value` or `["name"] = value`.
Tokens value_of_field(Tokens field, std::string_view name) {
  if (field.size() > 2 && field[0] == name && field[1] == "=") return field.subspan(2);
  const bool bracketed = field.size() > 4 && field[0] == "[" && field[2] == "]" && field[3] == "=";
  return bracketed && field[1].substr(1, field[1].size() - 2) == name ? field.subspan(4) : Tokens();
}

/// `rest` begins after a table's opening brace. As in Lua, the last of two equal names counts.
Tokens value_in_table(Tokens rest, std::string_view name) {
  Tokens found;
  int depth = 0;
  for (std::size_t at = 0, start = 0; at < rest.size() && depth >= 0; ++at) {
    if (rest[at] == "{" || rest[at] == "(" || rest[at] == "[") ++depth;
    if (rest[at] == "}" || rest[at] == ")" || rest[at] == "]") --depth;
    if (depth > 0 || (depth == 0 && rest[at] != "," && rest[at] != ";")) continue;
    if (const Tokens value = value_of_field(rest.subspan(start, at - start), name); !value.empty())
      found = value;
    start = at + 1;
  }
  return found;
}

}  // namespace

std::optional<std::string_view> value_of_param(std::string_view code, std::string_view name) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at] != "params" || tokens[at + 1] != "=" || tokens[at + 2] != "{") continue;
    if (at > 0 && (tokens[at - 1] == "local" || tokens[at - 1] == ".")) continue;
    const Tokens value = value_in_table(Tokens(tokens).subspan(at + 3), name);
    if (value.empty()) break;
    return std::string_view(value.front().begin(), value.back().end());
  }
  return std::nullopt;
}

}  // namespace drought::script
