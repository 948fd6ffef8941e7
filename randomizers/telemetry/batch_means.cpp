#include "randomizers/telemetry/batch_means.hpp"

#include <algorithm>
#include <span>

namespace drought {

void BatchMeans::add(std::uint64_t observations, std::uint64_t events) {
  sums_[full_] += events;
  filled_ += observations;
  if (filled_ < size_) return;
  filled_ = 0;
  if (++full_ < sums_.size()) return;
  full_ /= 2;
  size_ *= 2;
  for (std::size_t i = 0; i < full_; ++i) sums_[i] = sums_[2 * i] + sums_[2 * i + 1];
  std::fill(sums_.begin() + full_, sums_.end(), 0);
}

double BatchMeans::variance() const {
  if (full_ < 2) return 0;
  const auto batches = std::span(sums_).first(full_);
  double mean = 0;
  for (const std::uint64_t sum : batches) mean += static_cast<double>(sum) / full_;
  double squares = 0;
  for (const std::uint64_t sum : batches) squares += (sum - mean) * (sum - mean);
  return squares / freedom() * (full_ + static_cast<double>(filled_) / size_);
}

}  // namespace drought
