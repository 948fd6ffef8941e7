#pragma once

#include "game/match/setup.hpp"
#include "tools/api/comparison.hpp"

namespace drought::api {

struct ReplayRequest {
  /// The contents of the replay file.
  std::string bytes;
  /// Errors call the replay by this name.
  std::string name;
  /// Plays the replay through however long that takes.
  bool trusted = false;
};

/// The figures of a replay that has played out as it was recorded.
struct ReplayResult {
  /// The part of the game that one randomizer dealt.
  struct Segment {
    std::string randomizer;
    /// How many pieces came before it.
    std::uint64_t start = 0;
    std::uint64_t pieces = 0;
    std::uint64_t max_drought = 0;
    std::uint64_t max_i_drought = 0;
    double repeat_rate = 0;
  };

  std::string rules;
  const Mode* mode = nullptr;
  std::string seed_text;
  int start_level = 0;
  bool by_bot = false;
  bool practice = false;
  bool challenge = false;
  std::int64_t score = 0;
  std::int64_t lines = 0;
  /// The lines that were cleared by anything but a tetris.
  std::int64_t burned_lines = 0;
  std::int64_t pieces = 0;
  /// The pieces that have left the queue, whether or not they were placed.
  std::uint64_t pieces_dealt = 0;
  std::int64_t ticks = 0;
  double seconds = 0;
  std::string ending;
  std::optional<std::string> challenge_code;
  /// In a mode with garbage, this names the first randomizer of the holes.
  std::optional<std::string> holes;
  Dug dug;
  /// In versus, this names the first randomizer of the bot's pieces.
  std::string opponent_randomizer;
  /// In versus, these are the rows of the attacks of the player and of the bot.
  std::array<std::int64_t, 2> attacks{};
  std::vector<Segment> segments;
  /// Each segment's full counts and pieces are made on demand, since there can be very many.
  LongList segment_details;
  /// The droughts of each randomizer are pooled over all of its segments.
  std::vector<NamedDroughts> droughts;

  /// Returns the share of lines that tetrises cleared, or nothing if no line was cleared.
  std::optional<double> tetris_rate() const;
};

ReplayResult run(const ReplayRequest& request, const Host& host = {});
ResultsDocument json_of(const ReplayResult& result);

}  // namespace drought::api
