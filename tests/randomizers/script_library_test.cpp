#include <bit>
#include <cmath>

#include "randomizers/script/instance.hpp"
#include "randomizers/script/portable_math.hpp"
#include "tests/library_call.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::script;
using namespace drought::test;

TEST_CASE("no argument to a library function stops the count of a script's work") {
  RandomBits bits(1);
  RandomChance chance(1);
  for (std::size_t function = 0; function < library_functions.size(); ++function) {
    for (int trial = 0; trial < 150; ++trial) {
      std::vector<unsigned char> choices(1 + bits.below(4));
      for (unsigned char& choice : choices) choice = bits.below(240);
      const std::string call = library_call(function, choices);
      CAPTURE(call);
      Instance instance("function step() " + call + " for _ = 1, 300 do end return 'I' end",
                        tetrominoes, ScriptMath::precise);
      try {
        std::string state;
        instance.start(state, chance);
        instance.step(state, chance);
        const double work = instance.sandbox().instructions();
        REQUIRE((work >= 200 && work <= Sandbox::max_instructions));
      } catch (const Fault& fault) {
        REQUIRE_THAT(fault.what(), Contains("passed its limit"));
      }
    }
  }
}

namespace {

using Function = double (*)(double);
/// Each portable function stands beside the system's.
const std::vector<std::pair<Function, Function>> functions{
    {portable::exp, [](double x) { return std::exp(x); }},
    {portable::log, [](double x) { return std::log(x); }},
    {portable::log2, [](double x) { return std::log2(x); }},
    {portable::log10,
     [](double x) { return static_cast<double>(std::log10(static_cast<long double>(x))); }},
    {portable::sin, [](double x) { return std::sin(x); }},
    {portable::cos, [](double x) { return std::cos(x); }},
    {portable::tan, [](double x) { return std::tan(x); }},
    {portable::asin, [](double x) { return std::asin(x); }},
    {portable::acos, [](double x) { return std::acos(x); }},
    {[](double x) { return portable::atan2(x, -3); }, [](double x) { return std::atan2(x, -3); }},
    {[](double x) { return portable::atan2(2, x); }, [](double x) { return std::atan2(2, x); }}};

std::vector<double> awkward_arguments() {
  RandomBits bits(1);
  std::vector<double> arguments{0, -0.0, 1, -1, HUGE_VAL, -HUGE_VAL, NAN, 5e-324, 709.8, -745};
  for (int i = 0; i < 2000; ++i) {
    const double fraction = static_cast<double>(bits.next() >> 11) * 0x1p-52 - 1;
    arguments.insert(arguments.end(),
                     {fraction, 50 * fraction, std::bit_cast<double>(bits.next())});
  }
  return arguments;
}

}  // namespace

// MinGW's own sine is far out for large angles.
TEST_CASE("the portable functions are within a last bit of the system's", "[posix]") {
  for (const auto& [ours, systems] : functions) {
    int different = 0;
    for (const double x : awkward_arguments()) {
      const double result = ours(x);
      CAPTURE(x, result);
      REQUIRE(std::isnan(result) == std::isnan(systems(x)));
      if (std::isnan(result)) continue;
      REQUIRE(std::nextafter(result, systems(x)) == systems(x));
      different += result == systems(x) ? 0 : 1;
    }
    CHECK(different < 60);
  }
}

TEST_CASE("the portable functions give the same bits everywhere") {
  std::uint64_t digest = 0;
  for (const auto& [ours, systems] : functions) {
    for (const double x : awkward_arguments()) {
      if (const double result = ours(x); !std::isnan(result))
        digest = RandomBits::mix(digest + std::bit_cast<std::uint64_t>(result));
    }
  }
  CHECK(digest == 0x8e0d3d2c9c1de97a);
}
