#pragma once

#include <cmath>

namespace drought::script {

/// A DoubleDouble is a number of about 106 bits, held as the sum of two doubles (Dekker, 1971). It
/// uses only operations that IEEE 754 rounds exactly, so every platform gets the same bits.
struct DoubleDouble {
  /// `high` is the double that is nearest to the number, and `low` is the rest.
  double high = 0;
  double low = 0;

  constexpr DoubleDouble(double nearest = 0, double rest = 0) : high(nearest), low(rest) {}

  static constexpr DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
  }

  /// Each factor is cut into two halves of 26 bits, whose products fit in a double.
  static constexpr DoubleDouble exact_product(double a, double b) {
    const auto upper_half = [](double whole) {
      const double scaled = whole * (0x1p27 + 1);
      return scaled - (scaled - whole);
    };
    const double a1 = upper_half(a);
    const double b1 = upper_half(b);
    const double a2 = a - a1;
    const double b2 = b - b1;
    return {a * b, (((a1 * b1 - a * b) + a1 * b2) + a2 * b1) + a2 * b2};
  }

  constexpr DoubleDouble operator-() const { return {-high, -low}; }

  friend constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble highs = exact_sum(a.high, b.high);
    return exact_sum(highs.high, highs.low + (a.low + b.low));
  }
  friend constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }
  friend constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble highs = exact_product(a.high, b.high);
    return exact_sum(highs.high, highs.low + (a.high * b.low + a.low * b.high));
  }
  friend constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double first = a.high / b.high;
    return exact_sum(first, (a - b * first).high / b.high);
  }

  DoubleDouble square_root() const {
    if (high == 0) return {};
    const double first = std::sqrt(high);
    return exact_sum(first, (*this - exact_product(first, first)).high / (2 * first));
  }
};

}  // namespace drought::script
