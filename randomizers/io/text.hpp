#pragma once

#include <bit>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace drought {

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> words, std::string_view separator = ", ");

/// Returns the text as one line of valid UTF-8. Control characters become spaces, and stray bytes
/// and changes of direction become question marks.
std::string printable(std::string_view text);
/// Returns printable text, with a question mark for each character that is not `known`.
std::string printable(std::string_view text, const std::function<bool(char32_t)>& known);
/// Returns printable text, with a tag such as "[text 4f2a]" for each run of characters that are not
/// `known`. Two names that a font cannot draw can then still be told apart.
std::string with_stand_ins(std::string_view text, const std::function<bool(char32_t)>& known);

/// Returns the number of characters in UTF-8 text.
std::size_t characters(std::string_view text);
/// Returns the characters of printable(text), one to a string.
std::vector<std::string> each_character(std::string_view text);
/// Returns at most `limit` characters of printable text, ending in "..." if some were cut.
std::string shortened(std::string_view text, std::size_t limit);
/// Returns a user's text as a message shows it: printable, short and in quotation marks.
std::string in_quotes(std::string_view text);

/// Returns true if `given` could be a misspelling of one of the names.
bool is_nearly_one_of(std::string_view given, std::span<const std::string> names);
/// Returns "did you mean 'x'?" if one of the names is close to `given`, or else lists the names.
std::string suggestion(std::string_view given, std::span<const std::string> names);
/// Returns the index of `given` among the names, in any case. Throws BadInput that names `what`,
/// which is a label or a key.
std::size_t choose_name(std::string_view what, std::string_view given,
                        std::span<const std::string> names);

/// Throws BadInput if every other byte at the start of a text is zero.
void refuse_unmarked_utf16(std::string_view text, std::string_view file);

/// Turns a file's bytes into UTF-8 with no byte order mark, a chunk at a time. Bytes that start
/// with UTF-16's mark are converted, and any others are taken to be UTF-8 already.
class TextDecoder {
 public:
  std::string decode(std::string_view bytes);

 private:
  bool begun_ = false;
  std::optional<std::endian> utf16_;
  /// The start of a character that the last chunk cut in two.
  std::string pending_;
};

/// Ends a message with a full stop, unless it already ends as a sentence does.
inline std::string with_full_stop(const std::string& message) {
  return message.ends_with('?') || message.ends_with('.') ? message : message + '.';
}

}  // namespace drought
