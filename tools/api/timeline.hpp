#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "randomizers/audit/game_info.hpp"
#include "randomizers/telemetry/meter.hpp"

namespace drought::api {

/// An outline of a recording of any length, which is gathered in constant memory. It has the
/// droughts from end to end, and the first pieces one by one.
struct Timeline {
  static constexpr std::size_t max_opening = 1040;

  /// The longest running droughts in one stretch, of the I and of any piece.
  struct Peak {
    std::uint64_t i = 0;
    std::uint64_t any = 0;
  };

  /// A drought runs on into the next segment of a game, but not into the next game.
  void begin_game(const audit::GameInfo& info);
  void add(std::span<const Symbol> more);

  std::uint64_t pieces = 0;
  std::size_t games = 0;
  std::vector<Symbol> opening;
  /// The positions within the opening at which games begin.
  std::set<std::uint64_t> borders;
  /// There is one peak for each stretch of `stride` pieces.
  std::vector<Peak> peaks;
  std::uint64_t stride = 1;
  /// The positions and the names of the first games or segments.
  std::vector<std::pair<std::uint64_t, std::string>> labels;
  /// It has counted the pieces of the latest game.
  Meter meter;
};

}  // namespace drought::api
