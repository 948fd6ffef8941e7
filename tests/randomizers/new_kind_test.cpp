// The example in docs/architecture.md. Between the markers stands a whole file for kinds/.
#include "randomizers/core/chain.hpp"
#include "randomizers/core/recipe.hpp"
#include "randomizers/exact/solve.hpp"
#include "tests/support.hpp"

// The example gets a namespace of its own, so that a reader's kinds/mercy.cpp cannot clash with it.
#define kinds example_kinds  // NOLINT(readability-identifier-naming)

// begin example
#include "randomizers/catalogue/parameters.hpp"

namespace drought::kinds {
namespace {

/// A die that hands over an I once it has been missing for `limit` pieces.
struct Mercy {
  using State = int;  // pieces since the last I
  int limit = 0;

  State start(Chance& /*chance*/) const { return 0; }

  Symbol step(State& waited, Chance& chance) const {
    const Symbol piece = waited == limit ? 0 : chance.below(7);
    waited = piece == 0 ? 0 : waited + 1;
    return piece;
  }
};

}  // namespace

KindPtr mercy(const Parameters& parameters) {
  parameters.keys({"limit"});
  parameters.require_tetrominoes();
  return make_kind(Mercy{parameters.file().integer_or("limit", 12, 0, 1000)});
}

}  // namespace drought::kinds
// end example

using namespace drought;
using namespace drought::test;

TEST_CASE("a new kind gets dealing and proofs for nothing") {
  const Field file = Field::parse("kind = 'mercy'\nlimit = 9", "mercy.toml");
  const Randomizer mercy({.name = "mercy"}, {kinds::mercy(Parameters(file, tetrominoes))});
  CHECK(solve(mercy)->droughts[0].max == 9U);
  CHECK(sample(mercy, 1, 100'000).droughts[0].max == 9);
}

TEST_CASE("a kind that claims rounds, but remembers across them, is dealt as it is proved") {
  const Randomizer mercy({.name = "mercy"}, {make_kind(kinds::Mercy{9}, {.round = 2})});
  CHECK(solve(mercy)->droughts[0].max == 9U);
  CHECK(sample(mercy, 1, 100'000).droughts[0].max == 9);
}

TEST_CASE("a kind refuses the keys and the alphabets that it does not know") {
  const Field file = Field::parse("kind = 'mercy'\nlimt = 9", "mercy.toml");
  CHECK_THROWS_WITH(kinds::mercy(Parameters(file, tetrominoes)), Contains("unknown key 'limt'"));
  const Field plain = Field::parse("kind = 'mercy'", "mercy.toml");
  CHECK_THROWS_WITH(kinds::mercy(Parameters(plain, die_faces)), Contains("tetrominoes only"));
}

TEST_CASE("a kind that deals past its alphabet, or chooses among nothing, gets an error") {
  const Randomizer seven_of_six({"mercy"}, {make_kind(kinds::Mercy{9}), die_faces});
  CHECK_THROWS_WITH(seven_of_six.dealer(1), Contains("not in its alphabet"));
  struct Empty {
    struct State {};
    State start(Chance& /*chance*/) const { return {}; }
    Symbol step(State& /*state*/, Chance& chance) const { return chance.below(0); }
  };
  CHECK_THROWS_WITH(Randomizer({"empty"}, {make_kind(Empty{})}).dealer(1),
                    Contains("among nothing"));
}

TEST_CASE("the manual shows the kind that is tested") {
  const std::string source = read(source_file("tests/randomizers/new_kind_test.cpp"));
  const std::size_t begin = source.find("#include", source.find("// begin example"));
  const std::string example = source.substr(begin, source.find("// end example") - begin);
  CHECK_THAT(read(source_file("docs/architecture.md")), Contains(example));
}

TEST_CASE("a kind in C++ may draw from more numbers than a script that is to be solved") {
  struct Fine {
    struct State {};
    State start(Chance& /*chance*/) const { return {}; }
    Symbol step(State& /*state*/, Chance& chance) const {
      return chance.below(120'000) == 0 ? 0 : 1;
    }
  };
  const Randomizer fine({"fine"}, {make_kind(Fine{})});
  REQUIRE(fine.chain());
  CHECK(fine.chain()->edges(0).front().chance == Approx(1.0 / 120'000));
}
