#pragma once

#include "game/recordings/reader.hpp"
#include "game/recordings/source.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {

/// One sort of file. Each has a source file of its own, and a place in the list in reader.cpp.
struct Format {
  /// This looks only at the head of the source.
  bool (*recognises)(const Source& source);
  void (*read)(Source& source, const Options& options, const Sink& sink);
};

/// Reads a source by the first format that recognises it.
void read_any(Source& source, const Options& options, const Sink& sink);

inline std::string jstris_refusal(const std::string& file) {
  return tr(
      "{file} is a Jstris replay, which has a seed and key presses but no pieces. Convert it to a "
      "fumen with a quiz, or note the pieces as you watch it",
      file);
}

extern const Format gzipped;
extern const Format nestrischamps_frames;
extern const Format drought_replay;
extern const Format json;
/// This format is the files that cannot be read, but can be named.
extern const Format foreign_file;
extern const Format fumen;
/// This format is letters, digits and CSV. It takes any file, and says what is wrong with others.
extern const Format plain_text;
/// This format takes any file whose symbols are not the tetrominoes.
extern const Format drop_log;

/// How a fumen begins.
struct FumenStart {
  /// These are the cells of the first page's board, as `FumenPages::first_board` gives them.
  std::string board;
  /// These are the pieces of the first quiz, with any that later pages add to it.
  std::vector<Symbol> quiz;
};

/// Returns the start of the first fumen in a text, if there is one. `name` is for messages.
std::optional<FumenStart> first_fumen(std::string_view text, const std::string& name);

}  // namespace drought::recordings
