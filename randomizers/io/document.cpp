#include "randomizers/io/document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include "randomizers/core/progress.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr std::size_t npos = std::string_view::npos;

[[noreturn]] void fail_at(std::string_view file, std::size_t line, std::string_view cause) {
  throw BadInput(fmt::format("{}:{}: {}", file, line, printable(cause)));
}

/// Returns the end of the comment or string that starts at `at`.
std::size_t end_of_quoted(std::string_view text, std::size_t at) {
  const char mark = text[at];
  if (mark == '#') return std::min(text.find('\n', at), text.size());
  const std::string fence(text.substr(at).starts_with(std::string(3, mark)) ? 3 : 1, mark);
  for (at += fence.size(); at < text.size(); ++at) {
    if (mark == '"' && text[at] == '\\') {
      ++at;
    } else if (text[at] == mark && text.substr(at).starts_with(fence)) {
      return fence.size() == 1 ? at + 1 : std::min(text.find_first_not_of(mark, at), text.size());
    }
  }
  return text.size();
}

/// toml++ recurses once for each part of a dotted key, and takes a hundred bytes of memory for each
/// byte outside strings and comments. It has no limits of its own.
void refuse_excess(std::string_view text, std::string_view file) {
  constexpr int max_dots = 1000;
  constexpr std::size_t max_markup = 2 * megabyte;
  int dots = 0;
  std::size_t markup = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '.' && ++dots > max_dots) {
      fail_at(file, 1 + std::ranges::count(text.substr(0, at), '\n'),
              tr("keys are nested too deeply"));
    }
    if (++markup > max_markup) {
      throw Unreadable(tr("{file} has more than the limit of {limit} MB of keys and numbers", file,
                          max_markup / megabyte));
    }
    const bool quoted = text[at] == '#' || text[at] == '"' || text[at] == '\'';
    at = quoted ? end_of_quoted(text, at) : at + 1;
  }
}

/// Throws OtherSortOfFile for what people give in place of TOML, such as a spreadsheet.
void refuse_other_sorts(std::string_view text, std::string_view file) {
  const auto refuse = [](const std::string& fault) {
    throw OtherSortOfFile(tr("{fault}; it must be plain text, with lines like key = value", fault));
  };
  if (text.starts_with("PK\3\4") || text.starts_with("\xD0\xCF\x11\xE0"))
    refuse(tr("{file} is a spreadsheet, a document or an archive", file));
  if (text.starts_with("{\\rtf")) refuse(tr("{file} is rich text", file));
  if (text.starts_with("<?xml")) refuse(tr("{file} is XML, such as a spreadsheet saves", file));
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::string_view code = trimmed(line.substr(0, start_of_comment(line)));
  const bool has_cells = code.find_first_of(",;\t") != npos && code.find('[') == npos;
  if ((code.starts_with("sep=") && code.size() == 5) || (has_cells && text.find('=') == npos))
    refuse(tr("{file} is a table, such as a spreadsheet saves as CSV", file));
}

/// Returns the part of a line that is near a place in the text, with a caret put in at that place.
/// The caret is inside the line, and not under it, because every message is a single line.
std::string with_caret(std::string_view text, toml::source_position place) {
  constexpr std::size_t reach = 40;
  for (std::size_t line = 1; line < place.line && text.find('\n') != npos; ++line)
    text.remove_prefix(text.find('\n') + 1);
  const std::u32string line = utf8::utf8to32(text.substr(0, text.find_first_of("\r\n")));
  const std::size_t at = std::min<std::size_t>(place.column - 1, line.size());
  const std::u32string before =
      at > reach ? U"..." + line.substr(at - reach, reach) : line.substr(0, at);
  return utf8::utf32to8(before) + "^" + shortened(utf8::utf32to8(line.substr(at)), reach);
}

/// A stream buffer that reports how much of its text has been read.
class ReportingText final : public std::stringbuf {
 public:
  explicit ReportingText(std::string text) : std::stringbuf(std::move(text), std::ios::in) {}

  /// toml++ turns whatever its stream throws into an error of its own.
  void rethrow() const {
    if (thrown_) std::rethrow_exception(thrown_);
  }

 private:
  std::streamsize xsgetn(char* out, std::streamsize count) override {
    try {
      if (++reads_ % 4096 == 0)
        report_progress(
            {Activity::reading, 0, static_cast<double>(gptr() - eback()) / (egptr() - eback())});
    } catch (...) {
      thrown_ = std::current_exception();
      throw;
    }
    return std::stringbuf::xsgetn(out, count);
  }

  std::uint64_t reads_ = 0;
  std::exception_ptr thrown_;
};

/// Returns the places of the signs that follow an `=`. Columns count characters, as in toml++.
std::vector<toml::source_position> signs_in(std::string_view text) {
  std::vector<toml::source_position> signs;
  toml::source_position place{1, 1};
  char last = 0;
  for (const char c : text) {
    if ((c == '+' || c == '-') && last == '=') signs.push_back(place);
    if (c != ' ' && c != '\t') last = c;
    if (c == '\n') place = {place.line + 1, 0};
    if ((c & 0xC0) != 0x80) ++place.column;
  }
  return signs;
}

}  // namespace

struct Field::Builder {
  std::shared_ptr<const std::string> file;
  int lines_before;
  std::vector<toml::source_position> signs;

  Field build(const toml::node& node, std::string_view key, int depth) const {
    Field field;
    field.file_ = file;
    field.line_ = lines_before + std::max(1, static_cast<int>(node.source().begin.line));
    field.column_ = static_cast<int>(node.source().begin.column);
    field.key_ = key;
    if (depth > 8) field.fail(tr("values are nested too deeply"));
    if (const auto* table = node.as_table()) {
      field.value_ = Table{};
      for (const auto& [name, child] : *table) {
        field.children_.push_back(build(child, name.str(), depth + 1));
      }
      std::ranges::stable_sort(field.children_, {}, &Field::line_);
    } else if (const auto* array = node.as_array()) {
      field.value_ = Array{};
      for (const toml::node& child : *array)
        field.children_.push_back(build(child, key, depth + 1));
    } else if (const auto* text = node.as_string()) {
      field.value_ = text->get();
    } else if (const auto* integer = node.as_integer()) {
      field.value_ = integer->get();
      field.signed_ = std::ranges::binary_search(signs, node.source().begin, std::less{});
    } else if (const auto* number = node.as_floating_point()) {
      field.value_ = number->get();
    } else if (const auto* flag = node.as_boolean()) {
      field.value_ = flag->get();
    }
    return field;
  }
};

Field Field::parse(std::string_view bytes, std::string_view file, int first_line) {
  return parse_text(TextDecoder().decode(bytes), file, first_line);
}

Field Field::parse_text(std::string text, std::string_view file, int first_line) {
  const auto name = std::make_shared<const std::string>(printable(file));
  if (text.find('\n') == npos) std::ranges::replace(text, '\r', '\n');
  refuse_unmarked_utf16(text, *name);
  refuse_other_sorts(text, *name);
  if (const std::size_t at = std::min(utf8::find_invalid(text), text.find('\0')); at != npos) {
    fail_at(*name, first_line + std::ranges::count(text.substr(0, at), '\n'),
            tr("this is not text in the UTF-8 encoding; save the file as UTF-8"));
  }
  refuse_excess(text, *name);
  ReportingText source(std::move(text));
  std::istream stream(&source);
  try {
    const toml::table root = toml::parse(stream);
    source.rethrow();
    return Builder{name, first_line - 1, signs_in(source.view())}.build(root, "", 0);
  } catch (const toml::parse_error& error) {
    source.rethrow();
    const toml::source_position place = error.source().begin;
    fail_at(*name, first_line - 1 + place.line,
            // Translators: {cause} comes from the TOML library, and is in English.
            tr("not valid TOML at the ^ in \"{line}\": {cause}", with_caret(source.view(), place),
               error.description()));
  }
}

Field Field::read(const std::filesystem::path& path) {
  return parse(read_file(path, small_file_limit), path.string());
}

std::string Field::replaced_in(std::string file_text, std::string_view number) const {
  if (file_text.find('\n') == npos) std::ranges::replace(file_text, '\r', '\n');
  auto start = file_text.begin();
  for (int line = 1; line < line_; ++line) start = std::find(start, file_text.end(), '\n') + 1;
  utf8::advance(start, column_ - 1, file_text.end());
  const std::size_t at = start - file_text.begin();
  return file_text.replace(at, file_text.find_first_of(" \t\r\n,}#", at) - at, number);
}

void Field::fail(std::string_view cause) const { throw BadField(place(), key_, printable(cause)); }

const std::string& Field::text() const {
  const auto* value = std::get_if<std::string>(&value_);
  if (!value) fail(tr("{key} must be text in quotes", in_quotes(key_)));
  return *value;
}

bool Field::flag() const {
  const auto* value = std::get_if<bool>(&value_);
  if (!value) fail(tr("{key} must be true or false", in_quotes(key_)));
  return *value;
}

double Field::number() const {
  if (!is_number()) fail(tr("{key} must be a number", in_quotes(key_)));
  if (is_integer()) return static_cast<double>(std::get<std::int64_t>(value_));
  const double value = std::get<double>(value_);
  if (!std::isfinite(value)) fail(tr("{key} must be a finite number", in_quotes(key_)));
  return value;
}

std::int64_t Field::integer(std::int64_t least, std::int64_t most) const {
  if (!is_integer()) fail(tr("{key} must be a whole number", in_quotes(key_)));
  const std::int64_t value = std::get<std::int64_t>(value_);
  if (value < least || value > most) {
    fail(tr("{setting} must be from {least} to {most}, not {text}", in_quotes(key_),
            std::to_string(least), std::to_string(most), std::to_string(value)));
  }
  return value;
}

std::size_t Field::choice(const std::vector<std::string>& names) const {
  const std::string& given = text();
  return blamed_for([&] { return choose_name(key_, given, names); });
}

const std::vector<Field>& Field::items() const {
  if (!is_list()) fail(tr("{key} must be a list, like [1, 2]", in_quotes(key_)));
  return children_;
}

const std::vector<Field>& Field::entries() const {
  if (!is_table()) fail(tr("{key} must be a table, like {{ key = 1 }}", in_quotes(key_)));
  return children_;
}

const Field* Field::find(std::string_view key) const {
  const std::string wanted = lower_case(key);
  const auto found = std::ranges::find(entries(), wanted,
                                       [](const Field& entry) { return lower_case(entry.key_); });
  return found == children_.end() ? nullptr : &*found;
}

const Field& Field::at(std::string_view key) const {
  const Field* entry = find(key);
  if (!entry) fail(tr("the key {key} is missing", in_quotes(key)));
  return *entry;
}

int Field::integer_or(std::string_view key, int fallback, int least, int most) const {
  const Field* entry = find(key);
  return entry ? static_cast<int>(entry->integer(least, most)) : fallback;
}

bool Field::flag_or(std::string_view key, bool fallback) const {
  const Field* entry = find(key);
  return entry ? entry->flag() : fallback;
}

std::span<const Field> Field::items_of(std::string_view key) const {
  const Field* entry = find(key);
  return entry ? std::span(entry->items()) : std::span<const Field>();
}

std::string Field::text_or(std::string_view key, std::string_view fallback) const {
  const Field* entry = find(key);
  return entry ? entry->text() : std::string(fallback);
}

void Field::allow_only(const std::vector<std::string>& keys) const {
  std::set<std::string> seen;
  for (const Field& entry : entries()) {
    const std::string key = lower_case(entry.key_);
    if (std::ranges::find(keys, key, lower_case) == keys.end()) {
      entry.fail(tr("unknown key {key}; {advice}", in_quotes(entry.key_), suggestion(key, keys)));
    }
    if (!seen.insert(key).second) entry.fail(tr("{name} is given twice", in_quotes(key)));
  }
}

std::size_t start_of_comment(std::string_view line) {
  std::size_t at = line.find_first_of("#\"'");
  while (at < line.size() && line[at] != '#')
    at = line.find_first_of("#\"'", end_of_quoted(line, at));
  return std::min(at, line.size());
}

std::string toml_string(std::string_view text) {
  // The string is put on one line, with escapes, so that a change of line ends cannot alter it.
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(text),
                                 toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

}  // namespace drought
