#pragma once

#include <cmath>

namespace drought::audit {

/// A product of many chances, kept in range.
class Likelihood {
 public:
  void times(double chance) {
    product_ *= chance;
    if (product_ > 1e-100) return;
    bits_ += std::log2(product_);
    product_ = 1;
  }
  double log2() const { return bits_ + std::log2(product_); }

 private:
  double product_ = 1;
  double bits_ = 0;
};

}  // namespace drought::audit
