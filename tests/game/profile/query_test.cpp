#include "game/launch/query.hpp"

#include "game/launch/flags.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("an address takes the game's flags, and ignores what other sites add to a link") {
  const cli::Arguments arguments = arguments_in({{"r", "nes"},
                                                 {"--Seed", " 5"},
                                                 {"play", ""},
                                                 {"bot", "no"},
                                                 {"v", "17"},
                                                 {"fbclid", "x"},
                                                 {"file", "a.replay"}},
                                                game_command());
  CHECK(arguments.text("--randomizer") == "nes");
  CHECK(arguments.seed() == 5);
  CHECK(arguments.has("--play"));
  CHECK(!arguments.has("--bot"));
  CHECK(arguments.text("FILE") == "a.replay");
}

TEST_CASE("a bad flag in an address is named as the address spells it") {
  CHECK_THROWS_WITH(arguments_in({{"sead", "5"}}, game_command()),
                    "unknown option 'sead'; did you mean 'seed'?");
  CHECK_THROWS_WITH(arguments_in({{"seed", ""}}, game_command()), "seed needs a value: seed=N");
  CHECK_THROWS_WITH(arguments_in({{"play", "maybe"}}, game_command()), Contains("maybe"));
  CHECK(without_dashes("--level is 'a--b'; --trust helps") == "level is 'a--b'; trust helps");
}
