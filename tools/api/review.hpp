#pragma once

#include "game/review/review.hpp"
#include "tools/api/request.hpp"

namespace drought::api {

struct ReviewRequest {
  /// A File is a replay or a NestrisChamps recording.
  struct File {
    std::string name;
    /// Returns the file's bytes. Any of the host's threads may call it.
    std::function<std::string()> read;
    /// If this is set, a file that cannot be reviewed gets a note, and the others go on.
    bool may_be_skipped = false;
  };

  std::vector<File> files;
  /// Only the game with this number in each file is reviewed. They count from 1, and 0 takes all.
  std::uint64_t game = 0;
  /// Plays a replay through however long that takes.
  bool trusted = false;
  review::Settings settings;
};

struct ReviewResult {
  struct Game {
    std::string file;
    /// This is the game's number in a file that has several, and otherwise 0.
    std::uint64_t number = 0;
    review::Review review;

    /// A brief title leaves out the file's folder.
    std::string title(bool brief = true) const;
  };

  /// After a stop, some games are missing.
  std::vector<Game> games;
  std::vector<Note> notes;
};

ReviewResult run(const ReviewRequest& request, const Host& host = {});
ResultsDocument json_of(const ReviewResult& result);

}  // namespace drought::api
