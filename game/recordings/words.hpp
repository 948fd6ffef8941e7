#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What the words of a heading or a label say of the games.
namespace drought::recordings {

/// What a column's heading says that it numbers or names.
enum class Topic { other, game, part_of_game, move, figure };

/// "run_id" is of games, "Bag" of their parts, "move no." of moves, and "level" a figure that
/// changes within one. "game_version" is none of these.
Topic topic_of(std::string_view heading);

/// The start of a text that numbers such a thing, like "Game 2" of "Game 2: vs Ann"; or empty.
std::string_view numbered(Topic topic, std::string_view text);

/// The whole number that a text begins with.
std::optional<std::uint64_t> number_in(std::string_view text);

/// Returns true for a word such as "count" or "frequency".
bool is_word_for_count(std::string_view word);
/// Returns true for a line such as "Total: 28", which has that word and then only numbers.
bool is_total_line(std::string_view line);

/// Returns the text with its accented letters composed, so that equal names have equal bytes.
std::string composed(std::string text);

/// Whether it is English that happens to be spelt with the pieces' letters, like "lost it".
bool is_prose(std::string_view text);

}  // namespace drought::recordings
