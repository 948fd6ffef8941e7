#pragma once

#include <span>

#include "game/recordings/formats/ngf_frame.hpp"
#include "game/recordings/seen_move.hpp"

namespace drought::recordings::ngf {

/// A move as its frames give it, before it has been checked against the rest of the game.
struct ReadMove {
  /// This has no level, lines or score yet.
  SeenMove seen;
  /// By the counters, this many pieces came before.
  int number = 0;
  Readings readings;
  /// If the next move's well follows from this one's, this many lines were cleared in between.
  std::optional<int> cleared;
};

/// Works out the true lines, level and score of each move of one game. A number on the screen is
/// believed only if the rules allow it.
class Scoreboard {
 public:
  /// Takes the game's next moves, of which there is at least one, and what the last frame read. It
  /// drops any wells that have the wrong number of blocks for their pieces and lines.
  SeenGame settle(std::vector<ReadMove> moves, const Readings& at_end);

 private:
  /// The figures as some piece appeared. The score is known only to lie in a range.
  struct Standing {
    int number = 0;
    std::int64_t lines = 0;
    std::int64_t least_score = 0;
    std::int64_t most_score = 0;
  };

  void check_chain(std::span<ReadMove> chain, std::int64_t least_lines);
  void count_lines(std::span<ReadMove> moves) const;
  void find_start_level(std::span<const ReadMove> moves);
  int level_at(std::int64_t lines) const;
  std::int64_t points_between(std::int64_t lines, std::int64_t later_lines) const;
  Standing advanced(const Standing& from, int number, std::int64_t lines) const;
  bool bears_out(const ReadMove& next, const ReadMove& move, std::int64_t score) const;
  void count_score(std::span<ReadMove> moves);
  void add_last_move(SeenGame& game, const Readings& at_end) const;

  /// This is the standing at the last piece whose well was read.
  Standing standing_;
  /// The well has this many blocks more than the pieces and the lines account for. It is 0 unless
  /// the game began with garbage, or a piece locked partly above the top.
  std::int64_t spare_blocks_ = 0;
  /// For each start level, this counts the pieces whose level was read as it predicts.
  std::array<int, 64> start_level_votes_{};
  int start_level_ = 0;
};

}  // namespace drought::recordings::ngf
