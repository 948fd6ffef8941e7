#pragma once

#include <span>
#include <string>
#include <vector>

#include "randomizers/telemetry/meter.hpp"

namespace drought::lab {

/// A picture of a recording of any length, gathered in constant memory: its droughts from end to
/// end, and its first pieces one by one.
class TimelinePlot {
 public:
  void mark_segment(const std::string& name);
  void add(std::span<const Symbol> pieces);
  std::string svg(std::string_view title) const;

 private:
  struct Peak {
    std::uint64_t i = 0;
    std::uint64_t any = 0;
  };

  Meter meter_;
  std::vector<Symbol> opening_;
  /// The longest running droughts in each stretch of `stride_` pieces.
  std::vector<Peak> peaks_;
  std::uint64_t stride_ = 1;
  std::vector<std::pair<std::uint64_t, std::string>> segments_;
};

}  // namespace drought::lab
