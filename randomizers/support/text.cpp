#include "randomizers/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "randomizers/io/bad_input.hpp"

namespace drought {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

/// The length of the valid UTF-8 character that starts the text, or 0.
std::size_t character_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (text.size() < length) return 0;
  char32_t code = lead & (0x7F >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (!continues_character(text[i])) return 0;
    code = code << 6 | (text[i] & 0x3F);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool reserved = (code >= 0xD800 && code < 0xE000) || code == 0xFFFE || code == 0xFFFF;
  return overlong || reserved || code > 0x10FFFF ? 0 : length;
}

void append_utf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int extra = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80 >> extra) | (code >> (6 * extra)));
  for (int i = extra - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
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
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    const auto lead = static_cast<unsigned char>(text[0]);
    if (length == 0) {
      clean += '?';
    } else if (lead < 0x20 || lead == 0x7F ||
               (lead == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0)) {
      clean += ' ';
    } else {
      clean += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return clean;
}

std::size_t characters(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

std::string shortened(std::string_view text, std::size_t limit) {
  std::string clean = printable(text.substr(0, 4 * limit + 4));
  if (characters(clean) <= limit) return clean;
  std::size_t end = 0;
  for (std::size_t kept = 3; kept < limit; ++kept) end += character_length(clean.substr(end, 4));
  return clean.substr(0, end) + "...";
}

std::string in_quotes(std::string_view text) { return "'" + shortened(text, 60) + "'"; }

std::string suggestion(std::string_view given, std::span<const std::string> names) {
  const std::string wanted = lower_case(given.substr(0, 64));
  const auto distance = [&](const std::string& name) {
    return edit_distance(wanted, lower_case(name));
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  if (nearest == names.end()) return "there are none";
  if (distance(*nearest) <= wanted.size() / 2) {
    return fmt::format("did you mean {}?", in_quotes(*nearest));
  }
  if (names.size() > 12) return fmt::format("the nearest is {}", in_quotes(*nearest));
  return "use one of: " + joined(names);
}

std::size_t choose_name(std::string_view what, std::string_view given,
                        std::span<const std::string> names) {
  const auto found = std::ranges::find(names, lower_case(given), lower_case);
  if (found != names.end()) return found - names.begin();
  throw BadInput(
      fmt::format("unknown {} {}; {}", what, in_quotes(given), suggestion(given, names)));
}

std::string TextDecoder::decode(std::string_view bytes) {
  if (encoding_ == Encoding::unknown) {
    encoding_ = Encoding::utf8;
    if (bytes.starts_with("\xEF\xBB\xBF")) {
      bytes.remove_prefix(3);
    } else if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
      encoding_ = bytes[0] == '\xFF' ? Encoding::utf16_little : Encoding::utf16_big;
      bytes.remove_prefix(2);
    } else if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
      encoding_ = bytes[1] == 0 ? Encoding::utf16_little : Encoding::utf16_big;
    }
  }
  if (encoding_ == Encoding::utf8) return std::string(bytes);

  pending_ += bytes;
  const auto unit = [this](std::size_t at) {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    return static_cast<char32_t>(static_cast<unsigned char>(pending_[at + high]) << 8 |
                                 static_cast<unsigned char>(pending_[at + 1 - high]));
  };
  std::string text;
  std::size_t at = 0;
  for (; at + 2 <= pending_.size(); at += 2) {
    char32_t code = unit(at);
    if (code >= 0xD800 && code < 0xDC00) {
      if (at + 4 > pending_.size()) break;
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    append_utf8(code, text);
  }
  pending_.erase(0, at);
  return text;
}

}  // namespace drought
