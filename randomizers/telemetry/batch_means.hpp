#pragma once

#include <array>
#include <cstdint>

namespace drought {

/// Estimates the variance of a count of correlated events from its spread over 32 to 64 equal
/// batches, which double in size as the stream grows.
class BatchMeans {
 public:
  /// Returns how many more observations the open batch can take.
  std::uint64_t room() const { return size_ - filled_; }
  /// Adds up to room() observations, of which `events` were events.
  void add(std::uint64_t observations, std::uint64_t events);

  std::uint64_t freedom() const { return full_ > 0 ? full_ - 1 : 0; }
  /// Returns the variance of the total number of events.
  double variance() const;

 private:
  std::array<std::uint64_t, 64> sums_{};
  std::size_t full_ = 0;
  std::uint64_t size_ = 1;
  std::uint64_t filled_ = 0;
};

}  // namespace drought
