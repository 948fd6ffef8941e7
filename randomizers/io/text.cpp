#include "randomizers/io/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Converts the whole characters at the start of `bytes`, and leaves the rest there. Half of a
/// surrogate pair becomes a question mark.
std::string take_utf16(std::string& bytes, std::endian order) {
  const std::size_t high = order == std::endian::little ? 1 : 0;
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t i = 0; i < units.size(); ++i)
    units[i] = (bytes[2 * i + high] & 0xFF) << 8 | (bytes[2 * i + 1 - high] & 0xFF);
  const auto leads = [&](std::size_t i) {
    return i < units.size() && (units[i] & 0xFC00) == 0xD800;
  };
  const auto trails = [&](std::size_t i) {
    return i < units.size() && (units[i] & 0xFC00) == 0xDC00;
  };
  if (leads(units.size() - 1)) units.pop_back();
  for (std::size_t i = 0; i < units.size(); ++i) {
    if ((leads(i) && !trails(i + 1)) || (trails(i) && !leads(i - 1))) units[i] = '?';
  }
  bytes.erase(0, 2 * units.size());
  return utf8::utf16to8(units);
}

/// Each byte that belongs to no character becomes a question mark.
std::u32string code_points(std::string_view text) {
  std::string valid(text);
  for (auto at = valid.begin(); (at = utf8::find_invalid(at, valid.end())) != valid.end();)
    *at = '?';
  return utf8::utf8to32(valid);
}

/// Returns true for Unicode's Bidi_Control characters, which can reverse the rest of a line.
bool steers_direction(char32_t code) {
  return code == 0x061C || code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

std::string compared_part(std::string_view given) { return lower_case(given.substr(0, 64)); }

std::size_t distance_between(std::string_view given, const std::string& name) {
  return edit_distance(compared_part(given), lower_case(name));
}

/// Of two names that are as near, the one that starts in the same way is likelier to be meant.
const std::string& nearest_name(std::string_view given, std::span<const std::string> names) {
  return *std::ranges::min_element(names, {}, [&](const std::string& name) {
    return std::pair(distance_between(given, name),
                     !compared_part(given).starts_with(lower_case(name.substr(0, 1))));
  });
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
  return fmt::to_string(fmt::join(words, separator));
}

std::string printable(std::string_view text) {
  std::string clean;
  for (const char32_t code : code_points(text)) {
    if (code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029) {
      clean += ' ';
    } else if (steers_direction(code)) {
      clean += '?';
    } else if (code == 0xFFFE || code == 0xFFFF) {
      clean += "???";  // XML forbids these two.
    } else {
      utf8::append(code, clean);
    }
  }
  return clean;
}

std::string printable(std::string_view text, const std::function<bool(char32_t)>& known) {
  std::u32string codes = code_points(printable(text));
  std::ranges::replace_if(codes, std::not_fn(known), U'?');
  return utf8::utf32to8(codes);
}

std::string with_stand_ins(std::string_view text, const std::function<bool(char32_t)>& known) {
  const std::u32string codes = code_points(printable(text));
  std::string shown;
  for (auto at = codes.begin(); at != codes.end();) {
    if (known(*at)) {
      utf8::append(*at++, shown);
      continue;
    }
    std::uint32_t tag = 0;
    for (; at != codes.end() && !known(*at); ++at) tag = (31 * tag + *at) % 0xFFF1;
    // Translators: This stands in for characters that the font lacks. {tag} is four hex digits.
    shown += tr("[text {tag}]", fmt::format("{:04x}", tag));
  }
  return shown;
}

std::size_t characters(std::string_view text) { return code_points(text).size(); }

std::vector<std::string> each_character(std::string_view text) {
  std::vector<std::string> all;
  for (const char32_t code : code_points(printable(text))) utf8::append(code, all.emplace_back());
  return all;
}

std::string shortened(std::string_view text, std::size_t limit) {
  std::u32string codes = code_points(printable(text.substr(0, 4 * limit + 4)));
  if (codes.size() > limit) codes = codes.substr(0, std::max<std::size_t>(limit, 3) - 3) + U"...";
  return utf8::utf32to8(codes);
}

std::string in_quotes(std::string_view text) {
  // Translators: Give the quotation marks of your language.
  return tr_in("quotation marks", "'{text}'", shortened(text, 60));
}

bool is_nearly_one_of(std::string_view given, std::span<const std::string> names) {
  return !names.empty() &&
         distance_between(given, nearest_name(given, names)) <= compared_part(given).size() / 2;
}

std::string suggestion(std::string_view given, std::span<const std::string> names) {
  if (names.empty())
    return tr_in("follows an error and a semicolon", "there are none to choose from");
  const std::string nearest = in_quotes(nearest_name(given, names));
  if (is_nearly_one_of(given, names))
    return tr_in("follows an error and a semicolon", "did you mean {name}?", nearest);
  if (names.size() > 12)
    return tr_in("follows an error and a semicolon", "the nearest is {name}", nearest);
  return tr_in("follows an error and a semicolon", "use one of: {names}", joined(names));
}

std::size_t choose_name(std::string_view what, std::string_view given,
                        std::span<const std::string> names) {
  const auto found = std::ranges::find(names, lower_case(given), lower_case);
  if (found != names.end()) return found - names.begin();
  // Translators: {setting} is a label or a key. {advice} is like "did you mean 'bag'?".
  throw BadInput(
      tr("{setting} cannot be {text}; {advice}", what, in_quotes(given), suggestion(given, names)));
}

void refuse_unmarked_utf16(std::string_view text, std::string_view file) {
  const auto zero = [&](std::size_t at) { return text[at] == 0; };
  if (text.size() < 4 || zero(0) == zero(1) || zero(0) != zero(2) || zero(1) != zero(3)) return;
  throw BadInput(tr("{file} looks like UTF-16 with no byte order mark; save it as UTF-8", file));
}

std::string TextDecoder::decode(std::string_view bytes) {
  const bool first = !std::exchange(begun_, true);
  if (first && bytes.starts_with("\xFF\xFE")) utf16_ = std::endian::little;
  if (first && bytes.starts_with("\xFE\xFF")) utf16_ = std::endian::big;
  std::string text = utf16_ ? take_utf16(pending_ += bytes, *utf16_) : std::string(bytes);
  // Every mark goes, so that decoding the text again changes nothing.
  std::size_t marks = 0;
  while (first && utf8::starts_with_bom(text.begin() + marks, text.end())) marks += 3;
  text.erase(0, marks);
  return text;
}

}  // namespace drought
