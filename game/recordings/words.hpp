#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// These functions tell what the words around the pieces mean: in headings, labels and remarks.
namespace drought::recordings {

/// A run of this many pieces is unlikely to be a word, and too short to be a game.
inline constexpr std::size_t two_bags = 14;

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
inline bool is_letter(char c) { return is_lower(static_cast<char>(c | 0x20)); }
/// Quotes count as separators, since spreadsheets put them round cells.
inline bool is_separator(char c) {
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"';
}

/// Splits a text at line ends of any kind.
std::vector<std::string_view> lines_in(std::string_view text);
/// Returns true if the word, in any case, is in a list of lower-case words with spaces between.
bool is_among(std::string_view word, std::string_view list);
bool has_lower_case(std::string_view text);
/// Returns true for a word like "Lois", which is a name though each of its letters is a piece.
bool is_capitalised(std::string_view word);
/// Returns true for a few English words that are spelt with the pieces' letters, like "it is".
bool is_english(std::string_view text);
/// Returns true for such English if one of its words is too long to be chance, like "lost it".
bool is_prose(std::string_view text);

/// What a heading or a label numbers or names. A figure changes during a game, as the level does.
enum class Topic { other, game, part_of_game, move, figure };

/// Returns `game` for "run_id", `part_of_game` for "Bag", and `other` for "game_version".
Topic topic_of(std::string_view heading);
/// Returns true if any word of a heading, such as "userId" or "pull_no", is in such a list.
bool has_word_among(std::string_view heading, std::string_view list);
/// Returns the start of a text if it numbers such a thing, like "Game 2" of "Game 2: vs Ann".
std::string_view numbered(Topic topic, std::string_view text);
/// Returns the whole number that a text begins with.
std::optional<std::uint64_t> number_in(std::string_view text);
/// Returns true for a line such as "Total: 28", which has that word and then only numbers.
bool is_total_line(std::string_view line);
/// Composes a text's accented letters, so that equal names have equal bytes.
void compose_accents(std::string& text);

}  // namespace drought::recordings
