#include "game/replay/code_text.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>

#include "game/replay/packing.hpp"
#include "game/replay/setup_fields.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// These are the digits of Crockford's base 32, which has no I, L, O or U.
constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view around_a_code = " \t\r\n\"'`<>()[].,:;!?*";
constexpr std::size_t check_size = 4;
constexpr Message mistyped = marked("this code has a mistyped character: its check does not match");

const Bytef* data_of(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

/// The CRC starts from the version less one, so that it also catches a mistyped version.
std::string check_of(std::string_view bytes, int version) {
  const uLong sum = crc32(version - 1, data_of(bytes), static_cast<uInt>(bytes.size()));
  std::string check;
  for (std::size_t i = 0; i < check_size; ++i) check += static_cast<char>(sum >> 8 * i);
  return check;
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string small(size, 0);
  if (compress2(reinterpret_cast<Bytef*>(small.data()), &size, data_of(bytes), bytes.size(),
                Z_BEST_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  return small.substr(0, size);
}

std::string inflated(std::string_view small) {
  uLongf size = most_code_bytes;
  std::string bytes(size, 0);
  const int result =
      uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, data_of(small), small.size());
  if (result == Z_BUF_ERROR) {
    throw BadInput(tr_n("this code unpacks to more than the limit of {count} byte",
                        "this code unpacks to more than the limit of {count} bytes",
                        most_code_bytes));
  }
  if (result != Z_OK) throw BadInput(tr("this code cannot be unpacked"));
  return bytes.substr(0, size);
}

/// Regroups bits, highest first. What is left over is padded with zeros, or else dropped.
std::string regrouped(std::string_view groups, int from, int to, bool padded) {
  std::string result;
  unsigned bits = 0;
  int held = 0;
  const unsigned mask = (1U << to) - 1;
  for (const char group : groups) {
    bits = bits << from | static_cast<unsigned char>(group);
    for (held += from; held >= to; held -= to)
      result += static_cast<char>(bits >> (held - to) & mask);
  }
  if (padded && held > 0) result += static_cast<char>(bits << (to - held) & mask);
  return result;
}

/// Returns the text with a space for each invisible character, dash and quote that chats and word
/// processors put in, and for the spaces and line ends that a link spells with a per cent sign.
std::string plainly_set(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    static constexpr std::array<std::string_view, 16> marks{
        "%20",    "%0A",    "%0a",    "%0D",    "%0d",    "\u00A0", "\u00AD", "\u200B",
        "\uFEFF", "\u2013", "\u2018", "\u2019", "\u201C", "\u201D", "\u00AB", "\u00BB"};
    const auto starts = [&](std::string_view mark) { return text.starts_with(mark); };
    const std::size_t mark = std::ranges::find_if(marks, starts) - marks.begin();
    plain += mark < marks.size() ? ' ' : text.front();
    text.remove_prefix(mark < marks.size() ? marks[mark].size() : 1);
  }
  return plain;
}

bool is_version(char value) { return value >= 1 && value <= newest_code_version; }

/// Returns the code from its D on, without the link or the words that come before it.
std::string_view bare_code(std::string_view text) {
  const std::string lower = lower_case(text);
  std::size_t first_word = std::string::npos;
  for (std::size_t at = lower.find('d'); at != std::string::npos; at = lower.find('d', at + 1)) {
    if (!is_version(static_cast<char>(lower[at + 1] - '0'))) continue;
    const std::string_view before = std::string_view(lower).substr(0, at);
    if (before.ends_with('#') || before.ends_with("code=")) return text.substr(at);
    if (at == 0 || around_a_code.find(before.back()) != std::string_view::npos)
      first_word = std::min(first_word, at);
  }
  if (first_word != std::string::npos) return text.substr(first_word);
  text.remove_prefix(text.find_last_of("#=") + 1);
  return text.substr(std::min(text.find_first_not_of(around_a_code), text.size()));
}

/// Returns how many values a code that begins with these should have, or 0 if it is too soon to
/// say.
std::size_t values_needed(std::string_view values) {
  constexpr std::size_t longest_head = 7;
  if (values.size() <= longest_head) return 0;
  const std::string bytes = regrouped(values.substr(1, longest_head), 5, 8, false);
  Unpacker rest{bytes, mistyped};
  const std::size_t body = rest.number(0, 2 * most_code_bytes + 1) / 2;
  return 1 + (8 * (bytes.size() - rest.left.size() + body + check_size) + 4) / 5;
}

/// Returns the values of the characters after the D, without any words that follow a whole code.
std::string values_in(std::string_view text) {
  const std::string code = lower_case(trimmed(bare_code(text)));
  if (code.empty()) throw BadInput(tr("there is no code here"));
  if (code[0] != 'd')
    throw BadInput(tr("{text} is no challenge code: those begin with D1, D2 or D3",
                      in_quotes(trimmed(bare_code(text)))));
  const std::string digits = lower_case(code_digits);
  std::string values;
  for (std::size_t at = 1; at < code.size(); ++at) {
    char c = code[at];
    if (c == 'o') c = '0';
    if (c == 'i' || c == 'l') c = '1';
    if (const std::size_t value = digits.find(c); value != std::string::npos) {
      values += static_cast<char>(value);
      if (!is_version(values[0])) break;
    } else if (!values.empty() && values.size() == values_needed(values)) {
      break;
    } else if (code.substr(at, 3) == "..." || code.substr(at, 3) == "\u2026") {
      throw BadInput(tr("this code has been cut short, and has dots where the rest should be"));
    } else if (c != '-' && around_a_code.find(c) == std::string_view::npos) {
      throw BadInput(tr("character {number} of this code is mistyped: no code has it", at + 1));
    }
  }
  return values;
}

}  // namespace

std::optional<std::string> code_text(const CodeContent& content) {
  std::string_view bytes = content.bytes;
  if (bytes.size() > most_code_bytes) return std::nullopt;
  const std::string small = deflated(bytes);
  const bool packed = small.size() < bytes.size();
  if (packed) bytes = small;
  Packer whole;
  whole.numbers(2 * bytes.size() + (packed ? 1 : 0));
  whole.bytes += bytes;
  std::string code = static_cast<char>(content.version) +
                     regrouped(whole.bytes + check_of(whole.bytes, content.version), 8, 5, true);
  for (char& value : code) value = code_digits[value];
  return "D" + code;
}

CodeContent code_content(std::string_view text) {
  if (text.size() > 2 * most_code_bytes) throw BadInput(tr("this is far too long to be a code"));
  const std::string values = values_in(plainly_set(text));
  constexpr Message cut_short = marked("this code has been cut short");
  if (values.empty()) throw BadInput(tr(cut_short));
  const char version = values[0];
  if (!is_version(version)) {
    throw BadInput(
        tr("this code does not begin with D1, D2 or D3: it is mistyped, or from a newer version of "
           "Drought"));
  }
  const std::size_t needed = values_needed(values);
  if (needed == 0) throw BadInput(tr(cut_short));
  const std::size_t has = 1 + values.size();  // This counts the D too.
  const std::size_t needs = 1 + needed;
  if (has != needs) {
    throw BadInput(has < needs ? tr_n("this code is cut short or mistyped: it has {count} "
                                      "character, and should have {needed}",
                                      "this code is cut short or mistyped: it has {count} "
                                      "characters, and should have {needed}",
                                      has, needs)
                               : tr_n("this code is too long or mistyped: it has {count} "
                                      "character, and should have {needed}",
                                      "this code is too long or mistyped: it has {count} "
                                      "characters, and should have {needed}",
                                      has, needs));
  }
  const std::string whole = regrouped(values.substr(1), 5, 8, false);
  Unpacker rest{whole, mistyped};
  const std::uint64_t head = rest.number(0, 2 * most_code_bytes + 1);
  const std::size_t checked = whole.size() - rest.left.size() + head / 2;
  rest.expect(whole.substr(checked) == check_of(whole.substr(0, checked), version) &&
              regrouped(whole, 8, 5, true) == values.substr(1));
  const std::string_view body = rest.left.substr(0, head / 2);
  return {version, head % 2 == 1 ? inflated(body) : std::string(body)};
}

}  // namespace drought
