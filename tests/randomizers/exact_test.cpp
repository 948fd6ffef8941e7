#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/exact/odds.hpp"
#include "randomizers/exact/questions.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/report/json.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("dice forget and cards remember") {
  const Figures dice = *solve(find_randomizer("uniform"));
  CHECK(dice.repeat_rate == near(1.0 / 7, 1e-12));
  CHECK(!dice.pooled.max);
  CHECK(dice.droughts[0].at_least(13) == near(std::pow(6.0 / 7, 13), 1e-12));
  const Figures cards = *solve(find_randomizer("bag7"));
  CHECK(cards.repeat_rate == near(1.0 / 49, 1e-12));
  CHECK(cards.pooled.max == 12U);
  CHECK(cards.max_streak == 2U);
  CHECK(*cards.entropy_bits == near(std::log2(5040) / 7, 1e-12));
}

TEST_CASE("exact figures match the reference solver to 1e-9") {
  const auto file = reference_file("randomizers.json");
  if (!file) return;
  const Json reference = Json::parse(read(*file));
  REQUIRE(reference.size() >= 12);
  for (const auto& entry : reference.items()) {
    CAPTURE(entry.key());
    const Json& known = entry.value();
    const Figures figures = *solve(find_randomizer(entry.key()));
    const auto as_known = [](const Json& value) { return near(value.get<double>(), 1e-9); };
    CHECK(figures.repeat_rate == as_known(known["repeat_rate"]));
    CHECK(std::pow(*figures.pooled.deviation, 2) == as_known(known["drought_variance"]));
    CHECK(or_null(figures.pooled.max) == known["max_drought"]);
    CHECK(*figures.entropy_bits == as_known(known["entropy_bits"]));
    CHECK(*figures.best_guess_rate == as_known(known["best_guess_rate"]));
    CHECK(figures.droughts[0].at_least(30) == as_known(known["i_drought_at_least_30"]));
    for (int piece = 0; piece < 7; ++piece)
      CHECK(figures.frequency[piece] == as_known(known["frequency"][tetrominoes.name(piece)]));
    for (std::size_t n = 0; n <= 30; ++n)
      CHECK(figures.droughts[0].share(n) == as_known(known["i_droughts"][n]));
  }
}

TEST_CASE("a witness can be dealt, and reaches the longest drought") {
  for (const auto& [name, longest] :
       {std::pair("bag7", 12U), {"ace", 12U}, {"bag14", 24U}, {"bag7+2", 16U}, {"optimal", 12U}}) {
    const Randomizer randomizer = find_randomizer(name);
    const Figures figures = *solve(randomizer);
    Odds odds(*randomizer.chain());
    Meter meter;
    for (const Symbol piece : pieces_of(figures.witness)) {
      REQUIRE(odds.next()[piece] > 0);
      odds.see(piece);
      meter.add(piece);
    }
    CHECK(figures.pooled.max == longest);
    CHECK(meter.tally().pooled().max == longest);
  }
}

TEST_CASE("optimal keeps the promises of the 7-bag with a third more entropy") {
  const Figures figures = *solve(find_randomizer("optimal"));
  CHECK(figures.states == 924);
  CHECK(figures.pooled.max == 12U);
  CHECK(figures.repeat_rate == near(1.0 / 49, 1e-11));
  CHECK(*figures.entropy_bits == near(2.350440, 1e-6));
}

TEST_CASE("optimal reaches the entropy limit for any cap, and any repeat rate in reach") {
  for (const auto& [cap, bits] :
       {std::pair(6, 0.0), {7, 0.994192}, {9, 1.883673}, {12, 2.395289}, {16, 2.639030}}) {
    const Figures figures = *solve(define("kind='optimal'\nmax_drought=" + std::to_string(cap)));
    CHECK(*figures.entropy_bits == near(bits, 1e-6));
    CHECK(entropy_limit(7, cap) == near(bits, 1e-6));
    CHECK(figures.pooled.max == std::uint64_t(cap));
  }
  for (const double rate : {0.0, 0.1, highest_repeat_rate(7, 10)}) {
    CHECK(solve(define("kind='optimal'\nmax_drought=10\nrepeat_rate=" + std::to_string(rate)))
              ->repeat_rate == near(rate, 1e-9));
  }
}

TEST_CASE("a piece that is never dealt is legal, and reported") {
  const Figures figures = *solve(define("kind='weighted'\nweights={J=1,L=3}"));
  CHECK(figures.never_dealt == "IOSTZ");
  CHECK(!figures.pooled.max);
  CHECK(!figures.droughts[0].mean);
  CHECK(*figures.droughts[1].mean == Approx(3));
}

TEST_CASE("a chain that can settle in two ways is averaged over them") {
  const Figures figures = *solve(
      define("kind='markov'\nfirst={T=1}\n[after]\nT={T=5,I=1,J=3}\nI={I=1}\nJ={L=1}\nL={J=1}"));
  CHECK(figures.frequency[0] == Approx(0.25));
  CHECK(figures.frequency[1] == Approx(0.375));
  CHECK(figures.frequency[5] == 0);
  CHECK(figures.repeat_rate == Approx(0.25));
  CHECK(*solve(define("kind='history'\nhistory=6"))->entropy_bits == 0);
}

TEST_CASE("means stay exact where droughts outrun the histogram") {
  const DroughtFigures droughts =
      solve(define("kind='weighted'\nweights={I=1,J=9999}"))->droughts[0];
  CHECK(droughts.shares.size() == histogram_limit);
  CHECK(droughts.longer == Approx(std::pow(0.9999, 4096)));
  CHECK(*droughts.mean == Approx(9999).epsilon(1e-9));
  CHECK(*droughts.deviation == Approx(std::sqrt(0.9999) * 1e4).epsilon(1e-9));
}

TEST_CASE("players' questions have the answers that counting gives") {
  const Chain& dice = *find_randomizer("uniform").chain();
  CHECK(*tail_probability(*find_randomizer("nes").chain(), 0, 30) == near(0.007021202598, 1e-11));
  CHECK(*tail_probability(*find_randomizer("bag7").chain(), 0, 13) == 0);
  CHECK(droughts_in_game(dice, 0, 13, 700).expected_count ==
        Approx(std::pow(6.0 / 7, 13) * (1 + 687.0 / 7)));
  CHECK(droughts_in_game(dice, 0, 13, 13).chance_of_any == Approx(std::pow(6.0 / 7, 13)));
  CHECK(droughts_in_game(dice, 0, 13, 12).expected_count == 0);
  CHECK(*tail_probability(dice, 0, 100'000) == 0);
  CHECK_THROWS_WITH(droughts_in_game(dice, 0, 100'000, 1'000'000), Contains("too large"));
  // So rare that a game hardly ever has two, and long enough to be extrapolated.
  const InGame rare = droughts_in_game(dice, 0, 140, 100'000);
  CHECK(rare.chance_of_any == Approx(rare.expected_count).epsilon(1e-4));

  for (const auto& [name, length] : {std::pair("nes", 20U), {"optimal", 12U}}) {
    const Randomizer randomizer = find_randomizer(name);
    constexpr int games = 3000;
    double count = 0;
    double any = 0;
    for (Seed seed = 0; seed < games; ++seed) {
      Meter meter;
      for (const Symbol piece : deal(randomizer, seed, 80)) {
        meter.add(piece);
        count += meter.drought(0) == length ? 1 : 0;
      }
      any += meter.max_drought(0) >= length ? 1 : 0;
    }
    const InGame exact = droughts_in_game(*randomizer.chain(), 0, length, 80);
    CHECK(count / games == near(exact.expected_count, 0.05));
    CHECK(any / games == near(exact.chance_of_any, 0.035));
  }
}

TEST_CASE("the odds follow from the pieces seen") {
  const Chain& chain = *find_randomizer("bag7").chain();
  Odds odds(chain);
  for (const Symbol piece : pieces_of("IJLOSTZ"
                                      "TSZO"))
    odds.see(piece);
  CHECK(odds.next()[0] == Approx(1.0 / 3));
  CHECK(odds.next()[5] == 0);
  const PieceView view(chain, 0);
  CHECK(odds.expectation(view, view.chance_of_missing(2)) == Approx(1.0 / 3));
  CHECK(odds.expectation(view, view.chance_of_missing(3)) == 0);
}

TEST_CASE("a game that settles for good in one of two ways has the mean of their entropies") {
  const Figures figures = *solve(script(R"(symbols = "ABCD"
    function start() return { coin = chance(0.5), upcoming = "A" } end
    function step(s)
      local piece = s.upcoming
      s.upcoming = symbols[math.random(s.coin and 2 or 4)]
      return piece
    end)"));
  CHECK(*figures.entropy_bits == near(1.5, 1e-12));
  CHECK(*figures.best_guess_rate == near(0.375, 1e-12));
}

TEST_CASE("a chain that mixes slowly is solved") {
  const Figures line = *solve(script(R"(symbols = "UD"
    function step(s)
      s.x = chance(0.5) and math.min(1000, (s.x or 0) + 1) or math.max(0, (s.x or 0) - 1)
      return s.x == 1000 and "U" or "D"
    end)"));
  CHECK(line.frequency[0] == near(1.0 / 1001, 1e-15));
  CHECK(*line.droughts[0].mean == near(1000, 1e-7));
  // Two rooms of 500 states, with a door between them that is taken once in a billion steps.
  const Figures rooms = *solve(script(R"(symbols = "AB"
    function start() return { room = 1, x = 0 } end
    function step(s)
      if chance(s.room / 2 ^ 30) then s.room = 3 - s.room end
      s.x = (s.x * 3 + math.random(3)) % 500
      return symbols[s.room]
    end)"));
  CHECK(rooms.frequency[0] == near(2.0 / 3, 1e-9));
}

TEST_CASE("the mean wait for a very rare symbol is exact") {
  const Randomizer lotto = define("kind='weighted'\nsymbols='HM'\nweights={H=1,M=292201337}");
  CHECK(*solve(lotto, {SymbolSet(1)})->droughts->mean == near(292'201'337, 1e-3));
  const Randomizer in_turns = script(R"(symbols = "HM"
    function step(s) s.n = ((s.n or 0) + 1) % 3 return s.n == 0 and chance(2 ^ -30) and "H" or "M" end)");
  CHECK(*solve(in_turns, {SymbolSet(1)})->droughts->mean == near(3 * 0x1p30 - 1, 1e-2));
}

TEST_CASE("long waits are followed beyond the histogram, as far as a distant pity timer") {
  const Randomizer rare = define("kind='weighted'\nsymbols='HM'\nweights={H=1,M=9999999}");
  const DroughtFigures waits = *solve(rare, {SymbolSet(1)})->droughts;
  for (const std::uint64_t length : {4100, 10'000, 25'000'000})
    CHECK(waits.at_least(length) == near(std::pow(1 - 1e-7, length), 1e-7));
  const Randomizer pity = script(R"(symbols = "HM"
    function step(s)
      s.n = (s.n or 0) + 1
      if s.n < 9000 and not chance(1e-4) then return "M" end
      s.n = 0
      return "H"
    end)");
  const DroughtFigures capped = *solve(pity, {SymbolSet(1)})->droughts;
  CHECK(capped.at_least(8900) == near(std::pow(1 - 1e-4, 8900), 1e-9));
  CHECK(capped.at_least(9000) == 0);
}
