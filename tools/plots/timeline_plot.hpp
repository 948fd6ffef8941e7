#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "randomizers/audit/game_info.hpp"
#include "randomizers/telemetry/meter.hpp"

namespace drought::lab {

/// A picture of a recording of any length, gathered in constant memory: its droughts from end to
/// end, and its first pieces one by one.
class TimelinePlot {
 public:
  /// A drought runs on into the next segment of a game, but not into the next game.
  void begin(const audit::GameInfo& info);
  void add(std::span<const Symbol> pieces);
  std::string svg(std::string_view title) const;

 private:
  struct Peak {
    std::uint64_t i = 0;
    std::uint64_t any = 0;
  };

  /// Of the present game.
  Meter meter_;
  std::uint64_t pieces_ = 0;
  /// Where each game begins, among the first pieces.
  std::set<std::uint64_t> borders_;
  std::size_t games_ = 0;
  std::vector<Symbol> opening_;
  /// The longest running droughts in each stretch of `stride_` pieces.
  std::vector<Peak> peaks_;
  std::uint64_t stride_ = 1;
  std::vector<std::pair<std::uint64_t, std::string>> segments_;
};

}  // namespace drought::lab
