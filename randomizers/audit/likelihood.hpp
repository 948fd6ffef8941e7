#pragma once

#include <cmath>

namespace drought::audit {

/// A Likelihood is a product of many chances, kept partly as a logarithm to avoid underflow.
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
