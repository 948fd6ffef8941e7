#include "randomizers/core/recipe.hpp"
#include "randomizers/dealing/tables.hpp"
#include "randomizers/io/text.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("a kind's fast steps are its plain steps") {
  std::vector<Randomizer> all = find_randomizers(
      "bag63,bag7+2,bag7-2,tgm3,wait-linear,wait-quadratic,wait-exponential,optimal,optimal-"
      "strict");
  for (const char* definition :
       {"kind = 'bag'\ncopies = 18\nextras = 1\ndrop = 5", "kind = 'bag'\ncopies = 18\nextras = 2",
        "kind = 'bag'\nsymbols = 'AB'\npieces = 'BBB'\nextras = 1",
        "kind = 'bag'\nsymbols = 'ABCDEFGH'", "kind = 'optimal'\nmax_drought = 6",
        "kind = 'optimal'\nmax_drought = 9\nrepeat_rate = 0",
        "kind = 'optimal'\nsymbols = 'AB'\nmax_drought = 4",
        "kind = 'optimal'\nsymbols = 'ABCDEFGH'\nmax_drought = 10"})
    all.push_back(define(definition));
  for (const Randomizer& randomizer : all) {
    CAPTURE(randomizer.info().definition);
    const Recipe& recipe = randomizer.recipe();
    RandomChance chance(7);
    AnyKind::State state;
    std::vector<Symbol> plain{recipe.open(state, 7, chance)};
    while (plain.size() < 100'000) plain.push_back(recipe.kind->step(state, chance));
    std::vector<Symbol> fast(plain.size());
    stepping_dealer(recipe, 7)->deal(fast);
    CHECK(std::ranges::equal(fast, plain));
  }
}

TEST_CASE("a saved dealer goes on where it stood") {
  for (const Randomizer& randomizer :
       {find_randomizer("bag7"), find_randomizer("tgm2"), find_randomizer("tetrio"),
        find_randomizer("optimal"), example("pity")}) {
    for (const std::size_t dealt : {0, 1, 10'003}) {
      const auto dealer = randomizer.dealer(UINT64_MAX);
      std::vector<Symbol> pieces(dealt);
      dealer->deal(pieces);
      const auto restored = randomizer.restore(randomizer.save(*dealer) + "\r\n");
      CHECK(randomizer.save(*restored) == randomizer.save(*dealer));
      for (int i = 0; i < 50; ++i) CHECK(restored->next() == dealer->next());
    }
  }
}

TEST_CASE("a saved dealer of format 1 still opens, and no other is taken for it") {
  const std::string saved = read(source_file("tests/fixtures/dealer-1/optimal.txt"));
  const Randomizer optimal = find_randomizer("optimal");
  const auto dealer = optimal.restore(saved);
  const std::vector<Symbol> whole = deal(optimal, 42, 1020);
  for (const Symbol piece : std::span(whole).last(20)) CHECK(dealer->next() == piece);

  CHECK_THROWS_WITH(find_randomizer("bag7").restore(saved), Contains("not from bag7"));
  CHECK_THROWS_WITH(find_randomizer("bag7").save(*dealer), Contains("not from bag7"));
  CHECK_THROWS_WITH(optimal.restore(replaced(saved, " 1000 ", " 9999999999999 ")),
                    Contains("damaged"));
  CHECK_THROWS_WITH(optimal.restore(replaced(saved, "dealer 1", "dealer 3")),
                    Contains("newer version"));
  CHECK_THROWS_WITH(optimal.restore(""), Contains("not a saved dealer"));
}

TEST_CASE("a script's saved dealer goes on under the arithmetic that it was saved with") {
  const Randomizer octaves = load_randomizer(source_file("tests/fixtures/script-1/octaves.lua"));
  for (const auto& [folder, next] : {std::pair("dealer-1", "JIIJIJILJOSZZZZZIJJJJJILLOOTZTTZ"),
                                     {"dealer-2", "JIIJIJILJOSZZZZJIJJJJJILLOOTZTTJ"}}) {
    const std::string saved = read(source_file("tests/fixtures") / folder / "octaves.txt");
    const auto dealer = octaves.restore(saved);
    CHECK(octaves.save(*dealer) == trimmed(saved));
    std::vector<Symbol> pieces(32);
    dealer->deal(pieces);
    CHECK(tetrominoes.spell(pieces) == next);
  }
}
