#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace drought {

inline constexpr const char* settings_file = "settings.toml";
inline constexpr const char* choices_file = "choices.toml";
inline constexpr const char* records_file = "records.toml";
inline constexpr const char* history_file = "history.txt";

/// What is to be done to one of the player's files. Doing it twice is the same as doing it once.
struct Edit {
  enum class Kind {
    /// Writes the file, in place of any that has its name.
    put,
    /// Writes the file under a name that is free, unless its folder already has this very text.
    add,
    remove,
    /// Brings into the settings, choices or records whatever differs from `before` to `text`.
    merge,
  };

  Kind kind = Kind::put;
  /// This is the path within the player's folder, such as "replays/NAME.replay".
  std::string path;
  std::string text;
  std::string before;

  bool operator==(const Edit&) const = default;
};

/// Edits that belong together, in the order in which they are made. Both a note in the journal and
/// the content of a backup are one of these.
using Change = std::vector<Edit>;

std::string change_text(const Change& change);
/// Throws NewerFormat, or BadInput if the text is damaged or names a file that is not the game's.
/// `file` stands for the text in messages.
Change read_change(std::string_view text, const std::string& file);

}  // namespace drought
