#include "randomizers/script/instance.hpp"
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
                        tetrominoes);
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
