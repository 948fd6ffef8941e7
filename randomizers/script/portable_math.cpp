// Where an argument is 0, infinite, NaN or out of range, the C standard fixes the result, so the
// system's function gives it.
#include "randomizers/script/portable_math.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include "randomizers/core/random_bits.hpp"
#include "randomizers/script/double_double.hpp"

namespace drought::script::portable {
namespace {

using Precise = DoubleDouble;

constexpr Precise half_pi{std::numbers::pi / 2, 0x1.1a62633145c07p-54};
constexpr Precise ln2{std::numbers::ln2, 0x1.abc9e3b39803fp-56};
constexpr Precise ln10{std::numbers::ln10, -0x1.f48ad494ea3e9p-53};

/// A Series is the coefficients of a power series.
using Series = std::array<Precise, 18>;

/// Term n has the coefficient 1 / (first + stride * n)!.
constexpr Series inverse_factorials(int first, int stride) {
  Series series;
  Precise coefficient = 1;
  for (int factor = 2, last = first; Precise& term : series) {
    for (; factor <= last; ++factor) coefficient = coefficient / factor;
    term = coefficient;
    last += stride;
  }
  return series;
}

constexpr Series inverse_odd_numbers() {
  Series series;
  for (int odd = -1; Precise& term : series) term = Precise(1) / (odd += 2);
  return series;
}

/// Sums by Horner's rule. The terms after the first `precise` are small enough for plain doubles.
Precise sum_of(const Series& series, Precise x, std::size_t precise) {
  double tail = 0;
  for (std::size_t n = series.size(); n-- > precise;) tail = tail * x.high + series[n].high;
  Precise sum = tail;
  for (std::size_t n = precise; n-- > 0;) sum = sum * x + series[n];
  return sum;
}

/// This is atanh(x) / x when given the square of x, and atan(x) / x when given its negative.
Precise odd_reciprocals(Precise square) {
  static constexpr Series series = inverse_odd_numbers();
  return sum_of(series, square, 5);
}

bool is_ordinary(double x) { return std::isfinite(x) && x != 0; }

Precise precise_log(double x) {
  int exponent = 0;
  double fraction = std::frexp(x, &exponent);
  if (fraction < 1 / std::numbers::sqrt2) {
    fraction *= 2;
    --exponent;
  }
  const Precise ratio = (fraction - 1) / Precise::exact_sum(fraction, 1);
  return ln2 * exponent + 2 * ratio * odd_reciprocals(ratio * ratio);
}

/// Returns the 32 bits of 2 / pi that start at this place after the point, counted from 1.
std::uint32_t bits_of_two_over_pi(int place) {
  static constexpr std::array<std::uint64_t, 40> words{
      0,          0,          0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599,
      0x3C439041, 0xFE5163AB, 0xDEBBC561, 0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C,
      0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484, 0xE99C7026, 0xB45F7E41, 0x3991D639,
      0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F, 0xEF2F118B, 0x5A0A6D1F,
      0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B, 0x3D0739F7,
      0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046, 0xFC7B6BAB};
  const int bit = place + 63;
  return (words[bit / 32] << 32 | words[bit / 32 + 1]) >> (32 - bit % 32);
}

/// An Angle is whole quarter turns, and a rest of at most an eighth of a turn either way.
struct Angle {
  std::uint32_t quarters = 0;
  Precise rest;

  /// Multiplies by only those bits of 2 / pi that do not give whole turns (Payne and Hanek, 1983).
  explicit Angle(double radians) : rest(radians) {
    if (std::abs(radians) <= half_pi.high / 2) return;
    int exponent = 0;
    const auto digits =
        static_cast<std::uint64_t>(std::ldexp(std::frexp(std::abs(radians), &exponent), 53));
    // The top two bits of this product count the quarter turns, and the others are the rest.
    std::array<std::uint32_t, 6> product{};
    Wide carry = 0;
    for (int word = std::ssize(product); word-- > 0; carry >>= 32) {
      carry += Wide{digits} * bits_of_two_over_pi(exponent - 54 + 32 * word);
      product[word] = static_cast<std::uint32_t>(carry);
    }
    const bool rounds_up = (product[0] >> 29 & 1) != 0;
    quarters = (product[0] >> 30) + (rounds_up ? 1 : 0);
    rest = 0;
    for (int word = 0; word < std::ssize(product); ++word) {
      const std::uint32_t bits = rounds_up ? ~product[word] : product[word];
      rest = rest + std::ldexp(word == 0 ? bits & 0x3FFFFFFF : bits, -30 - 32 * word);
    }
    rest = rest * (rounds_up == (radians < 0) ? half_pi : -half_pi);
    if (radians < 0) quarters = 0 - quarters;
  }

  /// Returns the sine of the angle that is `further` quarter turns on.
  Precise sine(std::uint32_t further = 0) const {
    static constexpr Series of_sine = inverse_factorials(1, 2);
    static constexpr Series of_cosine = inverse_factorials(0, 2);
    const std::uint32_t turned = quarters + further;
    const Precise square = -(rest * rest);
    const Precise value =
        turned % 2 == 0 ? rest * sum_of(of_sine, square, 5) : sum_of(of_cosine, square, 5);
    return turned % 4 < 2 ? value : -value;
  }
};

/// Returns the angle of a point, from 0 to pi. `up` is not negative, and neither is far above 1.
double angle_of(Precise up, Precise along) {
  const bool leftwards = along.high < 0;
  if (leftwards) along = -along;
  const bool steep = up.high > along.high;
  if (steep) std::swap(up, along);
  // Halving the angle twice makes the series short.
  Precise tangent = up / along;
  for (int halving = 0; halving < 2; ++halving)
    tangent = tangent / (1 + (1 + tangent * tangent).square_root());
  Precise angle = 4 * tangent * odd_reciprocals(-(tangent * tangent));
  if (steep) angle = half_pi - angle;
  return (leftwards ? 2 * half_pi - angle : angle).high;
}

/// Returns the other short side of a right triangle whose long side is 1.
Precise other_side(double side) {
  return (Precise::exact_sum(1, -side) * Precise::exact_sum(1, side)).square_root();
}

/// An angle this small is its own sine and tangent, to the last bit.
constexpr double tiny_angle = 0x1p-60;

}  // namespace

double exp(double x) {
  static constexpr Series series = inverse_factorials(0, 1);
  if (!is_ordinary(x) || std::abs(x) > 800) return std::exp(x);
  const double doublings = std::round(x / ln2.high);
  return std::ldexp(sum_of(series, x - ln2 * doublings, 8).high, static_cast<int>(doublings));
}

double log(double x) { return is_ordinary(x) && x > 0 ? precise_log(x).high : std::log(x); }

double log2(double x) {
  return is_ordinary(x) && x > 0 ? (precise_log(x) / ln2).high : std::log2(x);
}

double log10(double x) {
  return is_ordinary(x) && x > 0 ? (precise_log(x) / ln10).high : std::log10(x);
}

double sin(double x) { return is_ordinary(x) ? Angle(x).sine().high : std::sin(x); }
double cos(double x) { return is_ordinary(x) ? Angle(x).sine(1).high : std::cos(x); }

double tan(double x) {
  if (!is_ordinary(x)) return std::tan(x);
  const Angle angle(x);
  return (angle.sine() / angle.sine(1)).high;
}

double asin(double x) {
  if (!is_ordinary(x) || std::abs(x) > 1) return std::asin(x);
  return std::abs(x) < tiny_angle ? x : std::copysign(angle_of(std::abs(x), other_side(x)), x);
}

double acos(double x) {
  return is_ordinary(x) && std::abs(x) <= 1 ? angle_of(other_side(x), x) : std::acos(x);
}

double atan2(double y, double x) {
  if (!is_ordinary(y) || !is_ordinary(x)) return std::atan2(y, x);
  if (x > 0 && std::abs(y / x) < tiny_angle) return y / x;
  const int scale = -std::max(std::ilogb(y), std::ilogb(x));
  return std::copysign(angle_of(std::ldexp(std::abs(y), scale), std::ldexp(x, scale)), y);
}

}  // namespace drought::script::portable
