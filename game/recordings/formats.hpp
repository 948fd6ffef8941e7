#pragma once

#include "game/recordings/reader.hpp"
#include "game/recordings/source.hpp"

namespace drought::recordings {

/// One sort of file. Each has a source file of its own, and a place in the table in reader.cpp.
struct Format {
  /// Is given bytes, since not every file is text.
  bool (*recognises)(std::string_view head);
  void (*read)(Source& source, const Options& options, const Sink& sink);
};

/// By the first format that recognises it.
void read_any(Source& source, const Options& options, const Sink& sink);

inline constexpr const char* jstris_advice =
    " is a Jstris replay, which has a seed and key presses but no pieces. Convert it to a fumen "
    "with a quiz, or note the pieces as you watch it";

extern const Format gzipped;
extern const Format nestrischamps_frames;
extern const Format drought_replay;
extern const Format json;
/// Those that cannot be read, but can be named.
extern const Format foreign_file;
extern const Format fumen;
/// Letters, digits and CSV. It takes any file, and says what is wrong with one that is none of
/// them.
extern const Format plain_text;

}  // namespace drought::recordings
