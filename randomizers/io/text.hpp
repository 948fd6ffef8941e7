#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace drought {

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> words, std::string_view separator = ", ");

/// The text on one line of valid UTF-8: control characters become spaces, and stray bytes
/// and changes of direction "?".
std::string printable(std::string_view text);
/// As printable(), with a "?" for each character that is not `known`.
std::string printable(std::string_view text, const std::function<bool(char32_t)>& known);
/// The number of characters in UTF-8 text.
std::size_t characters(std::string_view text);
/// Those of printable(text), one to a string.
std::vector<std::string> each_character(std::string_view text);
/// At most `limit` characters of printable text, ending in "..." if some were cut.
std::string shortened(std::string_view text, std::size_t limit);
/// The user's text, for a message: printable, short and in single quotes.
std::string in_quotes(std::string_view text);

/// "did you mean 'x'?" if one of the names is close to `given`, or else the list of them.
std::string suggestion(std::string_view given, std::span<const std::string> names);
/// The index of `given` among the names, in any case. Throws BadInput that names `what`.
std::size_t choose_name(std::string_view what, std::string_view given,
                        std::span<const std::string> names);

/// Turns a file's bytes into UTF-8 with no byte order mark, a chunk at a time. UTF-16 is told by
/// its mark, or by a zero byte in the first character.
class TextDecoder {
 public:
  std::string decode(std::string_view bytes);

 private:
  bool begun_ = false;
  const char* utf16_ = nullptr;
  /// The start of a character that the last chunk cut in two.
  std::string pending_;
};

}  // namespace drought
