#include <bit>
#include <set>

#include "randomizers/core/chain.hpp"
#include "randomizers/exact/odds.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/symbols.hpp"
#include "tests/support.hpp"
#include "tools/studies/measure.hpp"

using namespace drought;
using namespace drought::test;

namespace {

SetQuestion about(const Randomizer& randomizer, const char* set, std::uint64_t window = 0) {
  return {read_set(randomizer.alphabet(), set), window};
}

/// Checks that the witness can be dealt, and counts in it as `measure` would.
SetTally follow(const Randomizer& randomizer, const std::string& witness,
                const SetQuestion& question) {
  const std::vector<Symbol> pieces = read_symbols(randomizer.alphabet(), witness);
  Odds odds(*randomizer.chain());
  for (const Symbol piece : pieces) {
    REQUIRE(odds.next()[piece] > 0);
    odds.see(piece);
  }
  SetMeter meter(question.set, question.window);
  meter.add(pieces);
  return meter.tally();
}

}  // namespace

TEST_CASE("the 7-bag's answers are those that players know") {
  const Randomizer bag = find_randomizer("bag7");
  CHECK(solve(bag)->max_sz_run->value == 4);
  CHECK(solve(bag, about(bag, "JL"))->max_drought->value == 10);
  const SetFigures ten = solve(bag, about(bag, "I", 10)).value();
  CHECK((ten.window_min->value == 0 && ten.window_max->value == 3));
  CHECK(*solve(bag, about(bag, "sz"))->opening_rate == Approx(2.0 / 7));
  CHECK(solve(find_randomizer("ace"), about(bag, "SZ"))->opening_rate == 0);
  CHECK(!solve(find_randomizer("nes"), about(bag, "SZ"))->max_run->value);
}

TEST_CASE("every extreme has a witness that can be dealt, and no sample passes it") {
  for (const Randomizer& randomizer :
       {find_randomizer("bag7+1"), find_randomizer("ace"), find_randomizer("optimal"),
        find_randomizer("optimal-strict"), example("bag-history")}) {
    for (const char* set : {"I", "SZ", "JST"}) {
      CAPTURE(randomizer.name(), set);
      const SetQuestion question = about(randomizer, set, 9);
      const SetFigures proved = solve(randomizer, question).value();
      CHECK(follow(randomizer, proved.max_drought->witness, question).droughts.max ==
            proved.max_drought->value);
      CHECK(follow(randomizer, proved.max_run->witness, question).max_run == proved.max_run->value);
      CHECK(follow(randomizer, proved.window_min->witness, question).window_min ==
            proved.window_min->value);
      CHECK(follow(randomizer, proved.window_max->witness, question).window_max ==
            proved.window_max->value);

      const SetFigures seen = studies::measure(randomizer, 2, 200'000, 1, question).answers();
      CHECK(seen.max_drought->value <= proved.max_drought->value);
      CHECK(seen.max_run->value <= proved.max_run->value);
      CHECK(seen.window_min->value >= proved.window_min->value);
      CHECK(seen.window_max->value <= proved.window_max->value);
      CHECK(seen.droughts->at_least(4) == near(proved.droughts->at_least(4), 0.015));
    }
  }
}

TEST_CASE("a symbol that is never dealt leaves the headline bounded") {
  const Figures figures = solve(define("kind = 'bag'\npieces = 'IJLOT'")).value();
  CHECK((!figures.pooled.max && figures.max_dealt_drought.value == 8));
  CHECK((figures.never_dealt == "SZ" && figures.max_sz_run->value == 0));
}

TEST_CASE("optimal-strict keeps all four of the bag's promises, which optimal does not") {
  const Figures strict = solve(find_randomizer("optimal-strict")).value();
  CHECK((strict.pooled.max == 12 && strict.max_streak == 2 && strict.max_sz_run->value == 4));
  CHECK(strict.repeat_rate == near(1.0 / 49, 1e-8));
  CHECK(*strict.entropy_bits == near(2.349885, 1e-6));
  for (int piece = 0; piece < 7; ++piece) CHECK(strict.frequency[piece] == near(1.0 / 7, 1e-8));
  const Figures loose = solve(find_randomizer("optimal")).value();
  CHECK((loose.max_streak == 7 && loose.max_sz_run->value == 8));
  CHECK(*solve(define("kind = 'optimal'\nmax_drought = 10\nmax_run = { SZ = 2 }"))->entropy_bits ==
        near(2.104156, 1e-6));
}

TEST_CASE("rules that nothing can meet are refused, with those that clash") {
  const auto refusal = [](const std::string& rules) {
    deal(define("kind = 'optimal'\n" + rules), 1, 1);
  };
  CHECK_THROWS_WITH(refusal("max_drought = 12\nmax_streak = 1\nrepeat_rate = 0.02"),
                    Contains("repeat_rate = 0.02 clashes with max_streak = 1"));
  CHECK_THROWS_WITH(refusal("max_drought = 12\nmax_run = { IJLO = 1 }"),
                    Contains("clashes with equal shares"));
  // No piece may stand beside an S. The streak has no part in that.
  CHECK_THROWS_WITH(
      refusal("max_drought = 7\nmax_streak = 3\nmax_run = { SIJ = 1, SLO = 1, STZ = 1 }"),
      Contains("max_run IJS = 1, max_run LOS = 1, max_run STZ = 1") && !Contains("max_streak"));
  // Two of those can be met, but only by never dealing anything out of turn.
  CHECK_THROWS_WITH(refusal("max_drought = 7\nmax_run = { SIJ = 1, SLO = 1 }"),
                    Contains("too little room"));
}

TEST_CASE("large bags and histories are solved by symmetry") {
  const Figures bag = solve(find_randomizer("bag63")).value();
  CHECK((bag.pooled.max == 108 && bag.states <= 11'440));
  CHECK(bag.repeat_rate == Approx((8 + 1.0 / 7) / 63));
  // The expected figures come from solving all 117,653 states, with no renaming.
  const Figures six =
      solve(
          define("kind = 'history'\nhistory = 6\nrolls = 20\nstart = 'ZSSZ'\nnever_first = 'SZO'"))
          .value();
  CHECK(six.repeat_rate == near(0.00687494243431, 1e-12));
  CHECK(*six.entropy_bits == near(0.451562053413, 1e-10));
  CHECK(*six.pooled.deviation == near(0.9654690338, 1e-9));
  for (const char* length : {"7", "8"}) {
    const Randomizer history =
        define("kind = 'history'\nrolls = 6\nhistory = " + std::string(length));
    const Figures exact = solve(history).value();
    const Figures sampled = figures_of(sample(history, 1, 400'000));
    CHECK(sampled.repeat_rate == near(exact.repeat_rate, 0.002));
    CHECK(*sampled.pooled.deviation == near(*exact.pooled.deviation, 0.02));
  }
}

TEST_CASE("any kind deals any symbols") {
  const Figures twelve = solve(define("kind = 'bag'\nsymbols = 'FILNPTUVWXYZ'")).value();
  CHECK((twelve.pooled.max == 22 && !twelve.max_sz_run));
  const std::string wide = "symbols = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ012345'\n";
  for (const char* keys :
       {"kind = 'bag'", "kind = 'history'\nhistory = 3", "kind = 'wait'\ngrowth = 'linear'",
        "kind = 'optimal'\nmax_drought = 33"}) {
    const std::vector<Symbol> pieces = deal(define(wide + keys), 1, 2000);
    CHECK(std::set(pieces.begin(), pieces.end()).size() == 32);
  }
  const Randomizer named =
      define("kind = 'bag'\nsymbols = ['red', 'green']\npieces = ['Red', 'red']");
  CHECK(named.alphabet().spell(deal(named, 1, 2)) == "red red");
  for (const auto& [symbols, cause] : {std::pair("'A'", "from 2 to 32"),
                                       {"'ABa'", "given twice"},
                                       {"['a b', 'c']", "has a space"},
                                       {"['', 'c']", "is empty"}})
    CHECK_THROWS_WITH(define("kind = 'bag'\nsymbols = " + std::string(symbols)),
                      StartsWith("my.toml:2: ") && Contains(cause));
}

TEST_CASE("floods of four sets can be limited, and a fifth set is refused") {
  const std::string four =
      "kind = 'optimal'\nmax_drought = 7\nmax_run = { I = 1, J = 1, L = 1, O = 1";
  const Randomizer limited = define(four + " }");
  for (const char* piece : {"I", "J", "L", "O"})
    CHECK(solve(limited, about(limited, piece))->max_run->value == 1);
  CHECK(solve(limited, about(limited, "T"))->max_run->value > 1);
  CHECK_THROWS_WITH(define(four + ", T = 1 }"), Contains("'max_run' can limit at most 4 sets"));
}
