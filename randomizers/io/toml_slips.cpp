#include "randomizers/io/toml_slips.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>

#include "randomizers/io/document.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// The line of the first byte that cannot be UTF-8 text, or 0.
std::size_t first_foreign_line(std::string_view text) {
  const std::size_t at = std::min(utf8::find_invalid(text), text.find('\0'));
  return at == npos ? 0 : 1 + std::ranges::count(text.substr(0, at), '\n');
}

/// Whether its first line is cells, and no line a key and a value.
bool starts_like_csv(std::string_view text) {
  const std::string_view line = trimmed(text.substr(0, text.find('\n')));
  const std::string_view code = trimmed(line.substr(0, start_of_comment(line)));
  return (code.starts_with("sep=") && code.size() == 5) ||
         (code.find_first_of(",;\t") != npos && code.find('[') == npos && text.find('=') == npos);
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != npos; });
}

std::string_view slip_in_value(std::string_view value) {
  const auto only = [&](std::string_view marks) { return value.find_first_not_of(marks) == npos; };
  if (value.empty()) return "the value is missing";
  if (only("0123456789 ,;-[]") && value.find_first_of(" ,;-", 1) != npos &&
      value.starts_with('[') == value.ends_with(']'))
    return "a list has every number, with commas, in brackets, like [5, 6, 7]";
  if (std::ranges::count(std::array{"yes", "no", "on", "off", "true", "false"},
                         lower_case(value)) != 0)
    return "write true or false";
  if (!only("0123456789 ,._+-%/") && value.find_first_of("[{\"'=") == npos)
    return "text goes in quotes, like \"this\"";
  return {};
}

std::string_view slip_in_line(std::string_view line) {
  const std::string_view code = trimmed(line.substr(0, start_of_comment(line)));
  const std::string_view bare = code.substr(0, code.find_first_of("\"'"));
  if (holds_any(bare, {"\u201C", "\u201D", "\u201E", "\u2018", "\u2019", "\u00AB"}))
    return "these quotes are curly; type straight ones, like \"this\"";
  if (holds_any(bare, {"\u00A0"})) return "this line has a no-break space; type it again";
  const std::size_t equals = bare.find('=');
  if (equals == npos)
    return code.find_first_of("[]{}\"'") == npos &&
                   code.find_first_not_of("0123456789 \t,.") != npos
               ? "a line is like key = value, or a comment that starts with #"
               : "";
  const std::string_view key = trimmed(bare.substr(0, equals));
  if (key.find_first_of("[{") != npos) return {};
  if (holds_any(key, {"+"})) return "a key with a + goes in quotes, like \"4+5\"";
  if (holds_any(key, {" "})) return "a key has no spaces; join its words with _";
  return slip_in_value(trimmed(code.substr(equals + 1)));
}

}  // namespace

void refuse_other_sorts(std::string_view text, std::string_view file, int first_line) {
  const auto refuse = [&](std::string_view sort) {
    throw OtherSortOfFile(
        fmt::format("{} is {}; it must be plain text, with lines like key = value", file, sort));
  };
  if (text.starts_with("PK\3\4") || text.starts_with("\xD0\xCF\x11\xE0"))
    refuse("a spreadsheet, a document or an archive");
  if (text.starts_with("{\\rtf")) refuse("rich text");
  if (text.starts_with("<?xml")) refuse("XML, such as a spreadsheet saves");
  if (starts_like_csv(text)) refuse("a table, such as a spreadsheet saves as CSV");
  if (const std::size_t line = first_foreign_line(text); line != 0)
    throw BadInput(
        fmt::format("{}:{}: this is not text in the UTF-8 encoding; save the file as UTF-8", file,
                    first_line - 1 + line));
}

std::string_view plain_cause(std::string_view words, std::string_view text, std::size_t line) {
  if (holds_any(words, {"cannot redefine"})) return "this key is given twice";
  if (holds_any(words, {"string"})) return words;  // the line may be inside one
  for (; line > 1 && !text.empty(); --line)
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  const std::string_view slip = slip_in_line(text.substr(0, text.find('\n')));
  return slip.empty() ? words : slip;
}

}  // namespace drought
