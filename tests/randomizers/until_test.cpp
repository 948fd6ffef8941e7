#include "randomizers/exact/until.hpp"

#include <fmt/format.h>

#include "randomizers/exact/next_draws.hpp"
#include "randomizers/exact/questions.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/symbols.hpp"
#include "tests/support.hpp"
#include "tools/bench/plain_until.hpp"

using namespace drought;
using namespace drought::test;

namespace {

constexpr const char* timer_a = "0.006 + 0.06 * math.max(0, s.pulls - 73)";
constexpr const char* timer_b = "0.02 + 0.02 * math.max(0, s.pulls - 50)";

/// `on_hit` is the Lua that returns a hit's symbol.
Randomizer under(const char* timer, const std::string& hits, const std::string& on_hit) {
  return script(fmt::format(R"(symbols = {{ "miss", {} }}
    function step(s)
      s.pulls = (s.pulls or 0) + 1
      if not chance(math.min(1, {})) then return "miss" end
      s.pulls = 0
      {}
    end)",
                            hits, timer, on_hit));
}

UntilQuestion asking(const Randomizer& randomizer, const std::string& set, std::uint32_t copies = 1,
                     bool each = false, const char* after = "") {
  return {read_set(randomizer.alphabet(), set), copies, each,
          read_draws(randomizer.alphabet(), after)};
}

UntilFigures until(const Randomizer& randomizer, const std::string& set, std::uint32_t copies = 1,
                   bool each = false, const char* after = "") {
  return solve(randomizer, asking(randomizer, set, copies, each, after)).value();
}

std::vector<std::uint64_t> percentiles_of(const UntilFigures& figures) {
  return {*figures.draws.percentile(0.5), *figures.draws.percentile(0.9),
          *figures.draws.percentile(0.99)};
}

const Randomizer& catan_deck() {
  static const Randomizer deck = load_randomizer(source_file("tests/fixtures/dice-deck-36.toml"));
  return deck;
}

void check_against_plain(const Randomizer& randomizer, const UntilQuestion& question) {
  CAPTURE(randomizer.info().definition, question.set, question.copies, question.each,
          question.after);
  const UntilFigures figures = solve(randomizer, question).value();
  const std::vector<double> plain = bench::plain_until(
      *explore(randomizer.recipe(), {.max_states = 50'000}).chain, question, 20'000);
  double worst = 0;
  double within = 0;
  double mean = 0;
  for (std::size_t draws = 1; draws < plain.size(); ++draws) {
    worst = std::max(worst, std::abs(figures.draws.within(draws) - (within += plain[draws])));
    mean += static_cast<double>(draws) * plain[draws];
  }
  CHECK(worst < 1e-12);
  CHECK(figures.draws.never() == near(1 - within, 1e-12));
  if (figures.draws.mean()) CHECK(*figures.draws.mean() == Approx(mean).epsilon(1e-10));
  const auto first = std::ranges::find_if(plain, [](double chance) { return chance > 0; });
  CHECK(figures.min.value_or(plain.size()) == static_cast<std::size_t>(first - plain.begin()));
  if (figures.max) CHECK(*figures.max >= plain.size() - 1);
}

}  // namespace

TEST_CASE("a pity timer's waits are those that players have published") {
  const UntilFigures one = until(example("pity"), "hit");
  CHECK(*one.draws.mean() == near(62.297332, 1e-6));
  CHECK(percentiles_of(one) == std::vector<std::uint64_t>{76, 80, 83});

  const UntilFigures featured = until(example("loot"), "featured");
  CHECK(*featured.draws.mean() == near(93.445998, 1e-6));
  CHECK(percentiles_of(featured) == std::vector<std::uint64_t>{80, 155, 161});
  CHECK((featured.min == 1U && featured.max == 180U && featured.states == 180));

  const UntilFigures seven = until(example("loot"), "featured", 7);
  CHECK(*seven.draws.mean() == near(654.121986, 1e-6));
  CHECK(percentiles_of(seven) == std::vector<std::uint64_t>{654, 801, 917});
  CHECK(seven.draws.within(654) == near(0.5025108657, 1e-10));
  CHECK(seven.draws.within(7) == Approx(std::pow(0.003, 7)).epsilon(1e-9).scale(0));
  CHECK(seven.max == 1260U);
  CHECK(*until(example("loot"), "featured,legendary", 1, false, "common/rare/epic x60")
             .draws.mean() ==
        Approx(*until(example("pity"), "hit", 1, false, "miss x60").draws.mean()));
}

TEST_CASE("the waits under a second timer are those that GGanalysis gives") {
  const Randomizer thirds =
      under(timer_b, R"("a", "b", "c")", "return symbols[1 + math.random(3)]");
  CHECK(*until(thirds, "a,b,c").draws.mean() == near(34.594555, 1e-6));
  CHECK(*until(thirds, "a", 2).draws.mean() == near(207.567330, 1e-6));
  const WaitTime all_three = until(thirds, "a,b,c", 1, true, "miss x5").draws;
  CHECK(*all_three.mean() == near(188.632582, 1e-6));
  CHECK(std::pow(*all_three.deviation(), 2) == near(10416.175325, 1e-6));
  CHECK(all_three.within(100) == near(0.16390307, 1e-8));

  const Randomizer shares =
      under(timer_b, R"("a", "b", "c")", "return pick({ a = 35, b = 35, c = 30 })");
  CHECK(until(shares, "a", 5).draws.within(300) == near(0.14881995, 1e-8));
  CHECK(1 - until(shares, "a,b", 1, true).draws.within(300) == near(0.07130523, 1e-8));
}

TEST_CASE("all seven pieces take 18.15 draws from a die, and 7 from a bag") {
  CHECK(*until(find_randomizer("uniform"), "IJLOSTZ", 1, true).draws.mean() == near(18.15, 1e-10));
  const UntilFigures bag = until(find_randomizer("bag7"), "IJLOSTZ", 1, true);
  CHECK((bag.min == 7U && bag.max == 7U));
  CHECK(*bag.draws.deviation() < 1e-7);
  // An exact half is enough.
  CHECK(until(define("kind = 'bag'\nsymbols = 'ABCDEF'"), "A").draws.percentile(0.5) == 3U);
}

TEST_CASE("every way to a wait gives what a plain pass over a hash map does") {
  const Randomizer featured =
      under(timer_a, R"("featured", "other")",
            R"(s.owed = not (s.owed or chance(0.5)) return s.owed and "other" or "featured")");
  check_against_plain(featured, asking(featured, "featured", 7));
  check_against_plain(featured, asking(featured, "other", 2, false, "miss x70"));
  const Randomizer no_repeats = under("0.1 * s.pulls", R"("a", "b", "c", "d")", R"(
    local weights = { a = 1, b = 1, c = 1, d = 2 }
    weights[s.last or "miss"] = 0
    s.last = pick(weights)
    return s.last)");
  check_against_plain(no_repeats, asking(no_repeats, "a,b,c,d", 2, true, "miss, b, miss"));

  RandomBits bits(30);
  for (const char* keys :
       {"kind = 'bag'\npieces = 'AABBCDDD'\ndrop = 2\nnever_first = 'A'",
        "kind = 'bag'\nextras = 2", "kind = 'optimal'\nmax_drought = 6\nmax_run = { AB = 2 }",
        "kind = 'history'\nhistory = 7\nrolls = 2", "kind = 'pairs'",
        "kind = 'weighted'\nweights = { A = 1, B = 1, C = 5, D = 5 }"}) {
    const Randomizer randomizer = define("symbols = 'ABCD'\n" + std::string(keys));
    const bool large = std::string_view(keys).find("history") != std::string_view::npos;
    for (int question = 0; question < (large ? 2 : 12); ++question) {
      std::vector<SymbolSet> after;
      for (const Symbol drawn : deal(randomizer, bits.next(), bits.below(7)))
        after.push_back(SymbolSet(question % 3 == 2 ? bits.below(16) : 0).set(drawn));
      check_against_plain(randomizer, {SymbolSet(1 + bits.below(15)),
                                       static_cast<std::uint32_t>(1 + bits.below(large ? 1 : 3)),
                                       question % 2 == 0, after});
    }
  }
}

TEST_CASE("a goal that may never come says how often, and has no mean") {
  const Randomizer stock = script(R"(symbols = { "prize", "miss" }
    function start() return { left = math.random(0, 3) } end
    function step(s)
      if s.left == 0 or not chance(0.1) then return "miss" end
      s.left = s.left - 1
      return "prize"
    end)");
  const UntilFigures two = until(stock, "prize", 2);
  CHECK(two.draws.never() == near(0.5, 1e-12));
  CHECK((!two.draws.mean() && !two.max && !two.draws.percentile(0.9) && two.min == 2U));
  check_against_plain(stock, asking(stock, "prize", 1, false, "prize, miss"));
  const UntilFigures four = until(stock, "prize", 4);
  CHECK((four.draws.never() == 1 && !four.min));
  CHECK_THROWS_AS(until(stock, "prize", 1, false, "prize x4"), ImpossibleDraw);
  CHECK_THROWS_AS(until(catan_deck(), "7", 1, false, "2 2"), ImpossibleDraw);
}

TEST_CASE("waits of millions of draws are exact too") {
  const Randomizer lottery =
      define("kind = 'weighted'\nsymbols = 'WL'\nweights = { W = 1, L = 292201337 }");
  constexpr double odds = 292'201'338;
  const WaitTime one = until(lottery, "W").draws;
  CHECK(*one.mean() == Approx(odds).epsilon(1e-9));
  CHECK(*one.deviation() == Approx(odds).epsilon(1e-8));
  const double none = std::exp(1e8 * std::log1p(-1 / odds));
  CHECK(one.within(100'000'000) == near(1 - none, 1e-10));
  const WaitTime two = until(lottery, "W", 2).draws;
  CHECK(*two.mean() == Approx(2 * odds).epsilon(1e-9));
  CHECK(*two.deviation() == Approx(std::sqrt(2) * odds).epsilon(1e-8));
  CHECK(two.within(100'000'000) == near(1 - none * (1 + 1e8 / (odds - 1)), 1e-10));

  const WaitTime listed =
      until(define("kind = 'weighted'\nsymbols = 'WL'\nweights = { W = 1, L = 999 }"), "W").draws;
  CHECK(listed.listed().at(20'000) ==
        Approx(0.001 * std::pow(0.999, 19'999)).epsilon(1e-9).scale(0));
  CHECK(*listed.deviation() == Approx(std::sqrt(999'000)).epsilon(1e-10));
}

TEST_CASE("a steady risk does not hide a timer that lies far ahead") {
  const Randomizer distant = under("s.pulls < 5000 and 0.0001 or 1", R"("hit")", R"(return "hit")");
  const UntilFigures figures = until(distant, "hit");
  CHECK((figures.max == 5000U && figures.draws.within(5000) == Approx(1)));

  const Randomizer turns_cruel = script(R"(symbols = "HM"
    function step(s)
      s.n = math.min((s.n or 0) + 1, 3000)
      return s.n < 3000 and chance(0.5) and "H" or "M"
    end)");
  CHECK(droughts_in_game(*turns_cruel.chain(), 0, 20, 4000).chance_of_any == Approx(1));
}

TEST_CASE("a drought's odds are the same whether or not its waits are added up whole") {
  const Randomizer loot = example("loot");
  const Symbol featured = *loot.alphabet().find_name("featured");
  const std::array<Stretch, 2> in_parts{{{loot.chain(), 1000}, {loot.chain(), 0}}};
  CHECK(droughts_in_game(*loot.chain(), featured, 155, 1000).chance_of_any ==
        near(chance_across(in_parts, featured, 155), 1e-13));
}

TEST_CASE("a set of twelve under a pity timer needs only a count of what is missing") {
  std::string names;
  for (int prize = 1; prize <= 12; ++prize) names += fmt::format("{}, ", prize);
  const UntilFigures set = until(under(timer_a, names, "return math.random(12)"), names, 1, true);
  double hits = 0;
  for (int missing = 1; missing <= 12; ++missing) hits += 12.0 / missing;
  CHECK(*set.draws.mean() == Approx(hits * 62.297332).epsilon(1e-8));
  CHECK(set.states == 12 * 90);
}

TEST_CASE(
    "a deck for Catan is solved with the other numbers merged, and its witness can be dealt") {
  const Randomizer& deck = catan_deck();
  const Figures figures = solve(deck, Merging::if_too_large).value();
  const Symbol seven = *deck.alphabet().find_name("7");
  CHECK((figures.states == 196 && figures.droughts[seven].max == 60U && !figures.has_pairs));
  CHECK(figures.frequency[seven] == Approx(1.0 / 6));
  const Extreme wait = *solve(deck, SetQuestion{SymbolSet().set(seven)})->max_drought;
  CHECK(wait.value == 60U);
  const std::vector<Symbol> witness = read_symbols(deck.alphabet(), wait.witness);
  CHECK(std::find(witness.end() - 61, witness.end(), seven) == witness.end() - 1);
  Draws draws = opening_draws(deck.recipe());
  for (const Symbol symbol : witness) draws = draws_after(*deck.recipe().kind, draws, symbol);
  CHECK(!draws.empty());
  CHECK(until(deck, deck.alphabet().spell_set(), 1, true).min == 11U);
}

TEST_CASE("draws so far are read as a witness is printed") {
  const Alphabet loot = Alphabet::named({"miss", "hit", "x2"});
  for (const char* text :
       {"miss x3, hit", "Miss x 3 hit", "miss \u00D73,hit", "miss miss,miss hit"})
    CHECK(draws_text(loot, read_draws(loot, text)) == "miss x3, hit");
  CHECK(read_draws(loot, "miss x2 hit/miss") == std::vector<SymbolSet>{1, 4, 3});
  CHECK(draws_text(tetrominoes, read_draws(tetrominoes, "IJ x3 L")) == "IJJJL");
  CHECK(draws_text(tetrominoes, read_draws(tetrominoes, "I Z/S x2")) == "I, S/Z x2");
  CHECK_THROWS_WITH(read_draws(loot, "miss x100000, hit"), Contains("limit of 100,000"));
  CHECK_THROWS_WITH(read_draws(loot, "x3"), Contains("is not one of"));
}
