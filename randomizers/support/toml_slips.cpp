#include "randomizers/support/toml_slips.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "randomizers/support/document.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace {

/// The line of the first byte that cannot be UTF-8 text, or 0.
std::size_t first_foreign_line(std::string_view text) {
  const std::size_t at = std::min(utf8::find_invalid(text), text.find('\0'));
  return at == std::string_view::npos ? 0 : 1 + std::ranges::count(text.substr(0, at), '\n');
}

/// Whether its first line is cells, with no key and value.
bool starts_like_csv(std::string_view text) {
  const std::string_view line = trimmed(text.substr(0, text.find('\n')));
  const std::string_view code = trimmed(line.substr(0, start_of_comment(line)));
  return (code.starts_with("sep=") && code.size() == 5) ||
         (code.find_first_of(",;\t") != std::string_view::npos &&
          code.find_first_of("=[") == std::string_view::npos);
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

}  // namespace drought
