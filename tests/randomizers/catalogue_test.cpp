#include <map>
#include <set>
#include <utility>

#include "game/match/digest.hpp"
#include "randomizers/core/chain.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/core/recipe.hpp"
#include "randomizers/dealing/chain_table.hpp"
#include "randomizers/dealing/tables.hpp"
#include "randomizers/exact/odds.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/report/json.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// `slack` is in standard errors of independent pieces.
void check_agrees(const Tally& tally, const Figures& exact, double slack) {
  const Figures sampled = figures_of(tally);
  const auto pieces = static_cast<double>(tally.pieces);
  const auto close = [&](double share) {
    return near(share, slack * std::sqrt((share + 1 / pieces) / pieces));
  };
  CHECK(sampled.repeat_rate == close(exact.repeat_rate));
  for (std::size_t length = 0; length < 30; ++length)
    CHECK(sampled.pooled.share(length) == close(exact.pooled.share(length)));
  for (int a = 0; a < 7; ++a) {
    CHECK(sampled.frequency[a] == close(exact.frequency[a]));
    for (int b = 0; b < 7; ++b) CHECK(sampled.pairs[a][b] == close(exact.pairs[a][b]));
  }
  CHECK(*sampled.pooled.max <= exact.pooled.max.value_or(UINT64_MAX));
  CHECK(*sampled.max_sz_run->value <= exact.max_sz_run->value.value_or(UINT64_MAX));
  CHECK(*sampled.max_streak <= exact.max_streak.value_or(UINT64_MAX));
}

std::vector<Symbol> one_plain_walk(const ChainTable& table, Seed seed, std::size_t count) {
  constexpr int symbols = 1 << ChainTable::symbol_bits;
  RandomBits bits(seed);
  const auto first = static_cast<std::uint32_t>(bits.next());
  ChainTable::Target at = table.opening[first >> (32 - table.opening_bits)](first);
  std::vector<Symbol> pieces;
  for (std::uint64_t word = 0; pieces.size() < count; word >>= 32) {
    if (pieces.size() % 2 == 0) word = bits.next();
    pieces.push_back(at % symbols);
    const auto draw = static_cast<std::uint32_t>(word);
    at = table.columns[(at / symbols << table.bits) + (draw >> (32 - table.bits))](draw);
  }
  return pieces;
}

}  // namespace

TEST_CASE("a seed keeps its sequence") {
  // Each line holds a name, its opening for seed 2026, and a hash of the first 100,000 pieces; of a
  // script that runs for each, 2,000.
  std::vector<Randomizer> all = find_randomizers("all");
  // Between them, these take each of the ways in which a script or another alphabet is dealt.
  for (const char* file :
       {"rounds.lua", "chain.lua", "walk.lua", "stepped.lua", "pentominoes.toml"})
    all.push_back(load_randomizer(source_file("tests/fixtures/script-1") / file));
  std::multiset<std::string> dealt;
  for (const Randomizer& randomizer : all) {
    const std::string letters = randomizer.alphabet().spell(
        deal(randomizer, 2026, randomizer.deals_slowly() ? 2000 : 100'000));
    dealt.insert(randomizer.name() + " " + letters.substr(0, 28) + " " +
                 std::to_string(Digest().add_text(letters).value()));
  }
  const std::vector<std::string> pinned =
      split(trimmed(read(source_file("tests/fixtures/sequences.txt")) +
                    read(source_file("tests/fixtures/script-1/sequences.txt")) +
                    read(source_file("tests/fixtures/format-5/sequences.txt"))),
            '\n');
  CHECK(dealt == std::multiset(pinned.begin(), pinned.end()));
}

TEST_CASE("the built-in 7+X gives every piece the chance that the script of its rules does") {
  const Randomizer builtin = find_randomizer("7+x");
  const Randomizer by_rules = example("bag7+x");
  for (Seed seed = 0; seed < 20; ++seed) {
    Odds ours(*builtin.chain());
    Odds theirs(*by_rules.chain());
    for (const Symbol piece : deal(seed % 2 == 0 ? builtin : by_rules, seed, 45)) {
      for (int next = 0; next < 7; ++next)
        REQUIRE(ours.next()[next] == near(theirs.next()[next], 1e-12));
      ours.see(piece);
      theirs.see(piece);
    }
  }
}

TEST_CASE("how a sequence is read changes nothing") {
  for (const Randomizer& randomizer : find_randomizers("uniform,bag7,tgm2,optimal")) {
    const auto dealer = randomizer.dealer(5);
    std::vector<Symbol> singly(20'000);
    std::ranges::generate(singly, [&] { return dealer->next(); });
    CHECK(singly == deal(randomizer, 5, singly.size()));
  }
}

TEST_CASE("every randomizer is described, and its sample agrees with its exact figures") {
  std::string unsolved;
  for (const Randomizer& randomizer : find_randomizers("all")) {
    CAPTURE(randomizer.name());
    CHECK(!randomizer.info().description.empty());
    CHECK(!randomizer.info().source.empty());
    if (const auto exact = solve(randomizer)) {
      check_agrees(sample(randomizer, 11, 2'000'000), *exact, 6);
    } else {
      unsolved += randomizer.name() + " ";
    }
  }
  CHECK(builtin_names().size() == 27);
  CHECK(unsolved == "tgm3 wait-linear wait-quadratic wait-exponential tetrisgym ");
}

TEST_CASE("the plain step deals by the same law as the tables") {
  for (const Randomizer& randomizer : find_randomizers("uniform,ace,bag7+2,pairs,tgm2,gameboy")) {
    CAPTURE(randomizer.name());
    std::vector<Symbol> pieces(400'000);
    stepping_dealer(randomizer.recipe(), 1)->deal(pieces);
    Meter meter;
    meter.add(pieces);
    check_agrees(meter.tally(), *solve(randomizer), 6);
  }
}

TEST_CASE("the chain table's eight walks, once joined, are one plain walk") {
  std::vector<Randomizer> all = find_randomizers("nes,gameboy,tgm2,bag14,bag7+1,bag7+2");
  // A cycle of five is out of step with the stretches, so a guessed walk never meets the true one.
  all.push_back(
      define("kind='markov'\nfirst={I=1}\n[after]\nI={J=1}\nJ={L=1,O=2}\nL={S=1}\nO={S=1}\nS={T=1}"
             "\nT={I=1}"));
  std::set<int> widths;
  for (const Randomizer& randomizer : all) {
    const auto table = make_chain_table(randomizer.recipe());
    CAPTURE(randomizer.name());
    REQUIRE(table);
    widths.insert(table->bits);
    for (const Seed seed : {1, 2}) {
      std::vector<Symbol> pieces(30'000);
      chain_dealer(table, seed)->deal(pieces);
      CHECK((pieces == one_plain_walk(*table, seed, pieces.size())));
    }
  }
  CHECK(widths == std::set{3, 4});
}

TEST_CASE("a 7-bag never withholds a piece for more than 12") {
  const Tally tally = sample(find_randomizer("bag7"), 1, 7'000'000);
  CHECK(tally.pooled().max == 12);
  for (int piece = 0; piece < 7; ++piece) CHECK(tally.counts[piece] == 1'000'000);
}

TEST_CASE("the sampled kinds have their published figures") {
  const Figures tgm3 = figures_of(sample(find_randomizer("tgm3"), 1, 3'000'000));
  CHECK(tgm3.repeat_rate == near(0.0121, 0.0003));
  CHECK(std::pow(*tgm3.pooled.deviation, 2) == near(5.31, 0.04));
  CHECK(tgm3.droughts[0].at_least(13) == near(0.0078, 0.0006));
  double spread = 6;
  for (const Randomizer& randomizer : find_randomizers("wait-linear,wait-quadratic")) {
    const Figures figures = figures_of(sample(randomizer, 1, 100'000));
    CHECK(figures.repeat_rate == 0);
    CHECK(*figures.pooled.deviation < std::exchange(spread, *figures.pooled.deviation));
  }
}

TEST_CASE("openings obey never_first, on every path") {
  std::vector<Randomizer> all = find_randomizers("ace,tgm1,tgm2,tgm3,tgm2-arcade");
  all.push_back(define("kind='wait'\ngrowth='linear'\nnever_first='s, z, o'"));
  for (const Randomizer& randomizer : all) {
    std::map<char, int> firsts;
    for (Seed seed = 0; seed < 400; ++seed)
      ++firsts[tetrominoes.letter(randomizer.dealer(seed)->next())];
    CAPTURE(randomizer.name());
    CHECK(firsts.size() == 4);
    for (const char letter : {'I', 'J', 'L', 'T'}) CHECK(firsts[letter] == near(100, 40));
  }
}

TEST_CASE("seed-compatible randomizers deal the originals' pieces") {
  const auto file = reference_file("seeds.json");
  if (!file) return;
  const Json vectors = Json::parse(read(*file));
  REQUIRE(vectors.size() == 3);
  for (const auto& game : vectors.items()) {
    for (const auto& seed : game.value().items()) {
      const std::string letters = seed.value();
      CHECK(tetrominoes.spell(deal(find_randomizer(game.key()), parse_seed(seed.key()),
                                   letters.size())) == letters);
    }
  }
}

TEST_CASE("the originals' seeds open as they do in the originals") {
  for (const auto& [name, seed, opening] : std::vector<std::tuple<std::string, Seed, std::string>>{
           {"tetrio", 0, "ZSIOLJTOSIZJLTOSZTIJL"},
           {"tetrio", 42, "OTILJSZIJZLOSTIJSZLOT"},
           {"tetrio", 2147483647, "ZSIOLJTOSIZJLTOSZTIJL"},
           {"tetrisgym", 0x101010, "ZJOTLTZJLZJSZISIJOLIT"},
           {"tetrisgym", 0x123456, "ZTZIJIJOZTSOSZJZOSLIO"},
           {"tetrisgym", 0x133702, "OJSTZSIOLSIJTSZILJZJJ"},
           {"tgm2-arcade", 0, "JILSJTOLZIJSTLOJIZSTO"},
           {"tgm2-arcade", 42, "IOTSLZJOTSIJLTSSIOLTJ"},
           {"tgm2-arcade", 17335, "TIJOSTZIJSLZIJSLTOZJS"}}) {
    CAPTURE(name, seed);
    CHECK(tetrominoes.spell(deal(find_randomizer(name), seed, opening.size())) == opening);
  }
}

TEST_CASE("a copied generator knows its period and its sticking seeds") {
  const Randomizer gym = find_randomizer("tetrisgym");
  const std::uint64_t period = gym.period(0x123456).value();
  const std::vector<Symbol> pieces = deal(gym, 0x123456, 300'000);
  CHECK(std::equal(pieces.begin() + 100'000, pieces.end() - period,
                   pieces.begin() + 100'000 + period));
  CHECK(deal(gym, 0x000142, 50) == deal(gym, 0x898842, 50));
  CHECK_THAT(gym.seed_note(0x000142), Contains("0x8988"));
  CHECK(find_randomizer("tgm2-arcade").period(1).value() == Approx(9.9e6).epsilon(0.02));
  CHECK(!find_randomizer("bag7").period(1));
}

TEST_CASE("names ignore case and have aliases") {
  for (const char* name : {"BAG7", "7-bag", "7bag", "Bag 7"})
    CHECK(find_randomizer(name).name() == "bag7");
  CHECK(find_randomizer("random").name() == "uniform");
  CHECK(find_randomizers("bag7, 7bag,nes").size() == 2);
  CHECK_THROWS_WITH(find_randomizer("unifrom"), Contains("did you mean 'uniform'"));
}

TEST_CASE("a wrong definition names the file, the line and the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"kind='bag'\ncopise=2", "my.toml:2: unknown key 'copise'; did you mean 'copies'?"},
      {"\nkind='bog'", "my.toml:2: kind cannot be 'bog'; did you mean 'bag'?"},
      {"name='x'", "my.toml:1: the key 'kind' is missing"},
      {"kind='bag'\npieces=''", "my.toml:2: the bag is empty"},
      {"kind='bag'\ndrop=7", "my.toml:2: dropping 7 of 7"},
      {"kind='bag'\ncopies=143", "my.toml:2: the bag holds 1,001 pieces; the limit is 1,000"},
      {"kind='bag'\npieces='IXZ'", "my.toml:2: 'X' is not one of IJLOSTZ"},
      {"kind='bag'\ncopies='two'", "my.toml:2: 'copies' must be a whole number"},
      {"kind='bag'\nnever_first='IJLOSTZ'", "my.toml:2: 'never_first' leaves no piece"},
      {"kind='weighted'\n[weights]\nI=1\nJ=-1", "my.toml:4: the weight of J is negative"},
      {"kind='weighted'\nweights={I=0}", "my.toml:2: the weights are all zero"},
      {"kind='weighted'\nweights={I=nan}", "my.toml:2: 'I' must be a finite number"},
      {"kind='weighted'\nweights={I=1,i=2}", "my.toml:2: I is given twice"},
      {"kind='history'\nhistory=7", "my.toml:2: a history of 7 forbids every piece"},
      {"kind='history'\nhistory=1\nstart='SZ'", "my.toml:3: 'start' is longer"},
      {"kind='markov'\n[after]\nI={J=1}", "my.toml:2: J can be dealt"},
      {"kind='wait'\ngrowth='cubic'", "my.toml:2: growth cannot be 'cubic'"},
      {"kind='optimal'\nmax_drought=5", "my.toml:2: 'max_drought' cannot be below 6"},
      {"kind='optimal'\nmax_drought=21", "my.toml:2: 'max_drought' must be from 6 to 20"},
      {"kind='optimal'\nmax_drought=12\nrepeat_rate=0.5",
       "my.toml:3: a repeat rate of 0.5 is out of reach"},
      {"kind='tetrio'\nnever_first='S'", "my.toml:2: this kind's opening is fixed"},
      {"format=2\nkind='new'", "my.toml:1: this file is from a newer version"},
      {"kind='bag'\ncopies=", "my.toml:2: not valid TOML"},
      {joined(std::vector<std::string>(200'000, "a"), ".") + "=1", "nested too deeply"}};
  for (const auto& [definition, message] : cases)
    CHECK_THROWS_WITH(define(definition), Contains(message));
}

TEST_CASE("files from Windows editors and lower-case letters just work") {
  const auto clean = deal(define("kind = \"bag\"\npieces = \"IIJLOSTZ\"\n"), 1, 100);
  const std::string windows = "kind = \"Bag\"\r\npieces = \"iijlostz\"\r\n";
  CHECK(deal(define("\xEF\xBB\xBF" + windows), 1, 100) == clean);
  CHECK(deal(define(as_utf16(windows)), 1, 100) == clean);
  CHECK(define(windows).name() == "my");
}

TEST_CASE("an alphabet past the limit is refused by all that would deal or count it") {
  for (const Alphabet alphabet : {Alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456"), Alphabet("")}) {
    CHECK_THROWS_WITH(parse_randomizer("kind = 'bag'", "f", alphabet), Contains("1 to 32 letters"));
    CHECK_THROWS_AS(Meter(alphabet), BadInput);
    CHECK_THROWS_AS(Randomizer({}, {find_randomizer("bag7").recipe().kind, alphabet}), BadInput);
  }
  CHECK_THROWS_AS(parse_randomizer("kind = 'pairs'", "f", Alphabet("A")), BadInput);
  CHECK(parse_randomizer("kind = 'bag'", "f", Alphabet("ABCDEFGH")).bag_size() == 8);
}

TEST_CASE("a randomizer that adopts an equal one's tables deals the same pieces, with no work") {
  for (const std::string& name : builtin_names()) {
    CAPTURE(name);
    const Randomizer maker = find_randomizer(name);
    const Randomizer taker = define(maker.info().definition);
    const Tables tables = maker.tables();
    std::vector<Symbol> pieces(3000);
    CHECK(within_budget(0, [&] {
      taker.adopt(tables);
      taker.dealer(5)->deal(pieces);
    }));
    CHECK(pieces == deal(maker, 5, pieces.size()));
    CHECK(taker.table_steps() == maker.table_steps());
  }
}
