#include "randomizers/io/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <random>
#include <sstream>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/language.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::optional<std::uint64_t> whole_number(const std::string& digits, int base = 10) {
  std::uint64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, value, base);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

/// Returns a count in plain digits, so that no rounding is involved, or nothing if it is no count.
std::string plain_digits(std::string text) {
  std::erase(text, '_');
  if (text.empty()) return {};
  std::size_t zeros = 0;
  constexpr std::string_view suffixes = "kmgbt";
  if (const auto suffix = suffixes.find(text.back()); suffix != std::string_view::npos) {
    zeros = std::array{3, 6, 9, 9, 12}[suffix];
    text.pop_back();
  } else if (const auto e = text.find('e'); e != std::string::npos) {
    std::string_view power = std::string_view(text).substr(e + 1);
    if (power.starts_with('+')) power.remove_prefix(1);
    if (!all_digits(power)) return {};
    zeros = std::min<std::uint64_t>(whole_number(std::string(power)).value_or(99), 99);
    text.resize(e);
  }
  if (const auto point = text.find('.'); point != std::string::npos) {
    while (text.back() == '0') text.pop_back();
    const std::size_t decimals = text.size() - point - 1;
    if (decimals > zeros) return {};
    zeros -= decimals;
    text.erase(point, 1);
  }
  return all_digits(text) ? text.append(zeros, '0') : std::string();
}

}  // namespace

std::uint64_t parse_count(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  const bool negative = text.starts_with('-');
  const std::string digits = plain_digits(lower_case(trimmed(text.substr(negative ? 1 : 0))));
  if (digits.empty() && most < 1'000'000)
    throw BadInput(tr("{setting}: {text} is not a whole number", what, in_quotes(text)));
  if (digits.empty()) {
    throw BadInput(tr("{setting}: {text} is not a whole number (write it like 1000000, 1e6 or 1M)",
                      what, in_quotes(text)));
  }
  const auto value = whole_number(digits);
  if (negative || !value || *value < least || *value > most) {
    // Translators: {setting} is the label of a field or the name of a key, as it stands alone.
    throw BadInput(tr("{setting} must be from {least} to {most}, not {text}", what, least, most,
                      shortened(text, 40)));
  }
  return *value;
}

double parse_number(std::string_view what, std::string_view text) {
  std::string digits(trimmed(text));
  // Moving the point in the text keeps 0.6% the very same number as 0.006.
  if (digits.ends_with('%'))
    digits = fmt::format("{}e-2", trimmed(digits.substr(0, digits.size() - 1)));
  std::istringstream stream(digits);
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) {
    throw BadInput(
        fmt::format("{}: {} is not a number, such as 80, 0.25 or 25%", what, in_quotes(text)));
  }
  return value;
}

std::pair<int, int> parse_size(std::string_view what, std::string_view text,
                               std::pair<int, int> least, std::pair<int, int> most) {
  const std::vector<std::string> sides = split(lower_case(text), 'x');
  if (sides.size() != 2) {
    throw BadInput(tr("{setting}: {text} is not a size like {example}", what, in_quotes(text),
                      fmt::format("{}x{}", most.first, most.second)));
  }
  return {parse_count(tr("the width of {setting}", what), sides[0], least.first, most.first),
          parse_count(tr("the height of {setting}", what), sides[1], least.second, most.second)};
}

Seed parse_seed(std::string_view text) {
  const std::string lower = lower_case(trimmed(text));
  const auto seed =
      lower.starts_with("0x") ? whole_number(lower.substr(2), 16) : whole_number(lower);
  if (!seed) {
    throw BadInput(
        tr("bad seed {text}: use a whole number from 0 to 2^64 - 1, in decimal or 0x hex",
           in_quotes(text)));
  }
  return *seed;
}

Seed fresh_seed() { return 10'000'000 + RandomBits(std::random_device{}()).below(90'000'000); }

double round_step(double step) {
  const double power = std::pow(10, std::floor(std::log10(step)));
  for (const double multiple : {1, 2, 5}) {
    if (multiple * power >= step) return multiple * power;
  }
  return 10 * power;
}

std::string grouped(std::uint64_t number) { return language().grouped(number); }

std::string with_decimal_mark(std::string number) {
  const std::size_t point = number.find('.');
  return point == std::string::npos ? number : number.replace(point, 1, language().decimal_mark());
}

std::string brief_text(double number) { return with_decimal_mark(fmt::format("{:g}", number)); }

std::string decimal(double number, int places) {
  return with_decimal_mark(fmt::format("{:.{}f}", number, places));
}

std::string with_percent_sign(std::string_view number) {
  // Translators: This is a percentage. If you keep the space, make it a no-break space.
  return tr("{number} %", number);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string percent(double share, int decimals) {
  const double value = 100 * share;
  if (value <= 0) return with_percent_sign("0");
  const double last_digit = std::pow(10, -decimals);
  if (value < 100 - 1e-9 && value >= 100 - last_digit / 2)
    return with_percent_sign(">" + decimal(100 - last_digit, decimals));
  if (value < 1e-6) return with_percent_sign(with_decimal_mark(fmt::format("{:.1e}", value)));
  const int needed = static_cast<int>(std::ceil(-std::log10(value)));
  return with_percent_sign(decimal(value, needed > decimals ? needed + 1 : decimals));
}

std::string one_in(double chance) {
  if (chance <= 0) return tr_in("a chance", "never");
  if (chance > 1 - 1e-11) return tr_in("a chance", "always");
  const auto ratio = [](MessageValue some, MessageValue all) {
    // Translators: This is a chance, such as "1 in 49", "1 in 2.5" or "41 in 42".
    return tr("{some} in {all}", some, all);
  };
  if (chance >= 0.9) {
    const std::int64_t tries = std::llround(1 / (1 - chance));
    return ratio(tries - 1, tries);
  }
  const double odds = 1 / chance;
  if (odds >= 1e12) return ratio(1, with_decimal_mark(fmt::format("{:.1e}", odds)));
  if (odds < 9.95 && std::abs(odds - std::round(odds)) > 0.05) return ratio(1, decimal(odds, 1));
  return ratio(1, std::llround(odds));
}

}  // namespace drought
