#include <fmt/format.h>

#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/io/text.hpp"
#include "tests/tools/audits.hpp"
#include "tests/tools/lab.hpp"
#include "tests/tools/rigs.hpp"
#include "tools/lab/tables/tables.hpp"

using namespace drought;
using namespace drought::test;
using namespace drought::audit;

namespace {

Json verdict_on(const std::string& arguments) {
  return results_of("audit " + arguments, source_file("tests/fixtures/recordings")).at(0);
}

std::vector<Symbol> rigged(const std::string& name, char piece, std::size_t length) {
  const auto rig = std::ranges::find(rigs(), name, &Rig::name);
  REQUIRE(rig != rigs().end());
  return rig->deal({tetrominoes.find(piece).value(), 1, length});
}

std::string answer(const WholeAudit& audit, const Audience& audience = lab::command_line_user) {
  return answer_text(audit.findings(), audit.verdict(), audience);
}
std::string caveats(const WholeAudit& audit) {
  return caveats_text(audit.findings(), audit.verdict(), lab::command_line_user);
}

}  // namespace

TEST_CASE("a dealer that withholds half of the I fits nothing, and the finding leads") {
  const Json result = verdict_on("half-the-I.txt");
  CHECK_THAT(result["verdict"], StartsWith("The I came 81 times, where a fair die gives 143. That "
                                           "happens less than once in 100 million games."));
  CHECK(result["fits_nothing"] == true);
  CHECK(result["best_fit"].is_null());
  CHECK(result["likeliest"] == "uniform");
  const Json& misfit = result["misfits"].at(0);
  CHECK(misfit["piece"] == "I");
  CHECK(misfit["observed"] == 81);
  CHECK(misfit["expected"].get<double>() == near(1000.0 / 7, 1e-3));
  CHECK(misfit["chance"].get<double>() == near(1.4e-9, 0.1e-9));
}

TEST_CASE("a piece that is stolen or doubled is named, and so is a lack of repeats") {
  CHECK_THAT(verdict_on("nes-I-stolen.txt")["verdict"],
             StartsWith("The I came 93 times, where nes-ideal gives 143."));
  CHECK_THAT(verdict_on("bag-with-two-I.txt")["verdict"],
             StartsWith("The I came 250 times, where bag7+1 gives 143."));
  const Json repeats = verdict_on("never-repeats.txt")["misfits"].at(0);
  CHECK(repeats["piece"].is_null());
  CHECK(repeats["observed"] == 0);
  CHECK(repeats["chance"].get<double>() == Approx(std::pow(27.0 / 28, 999)).epsilon(0.01).scale(0));
}

TEST_CASE(
    "a verdict says which piece avoids which part of the bag, and which drought is too long") {
  CHECK_THAT(answer(WholeAudit({rigged("A 7-bag that never has X first", 'T', 1000)})),
             StartsWith("The T was the first of its bag 0 times, where bag7 gives 20."));
  CHECK_THAT(answer(WholeAudit({rigged("A 7-bag that never has X in its last three", 'S', 1000)}),
                    {.brief = true}),
             StartsWith("The S was among the last 3 pieces of its bag 0 times, where 7-bag"));
  CHECK_THAT(answer(WholeAudit({rigged("A die that once withholds X for 100 pieces", 'L', 5000)})),
             StartsWith("The L ") && Contains("a fair die"));
}

TEST_CASE("one rigged game is found among honest ones, and a slight rig in all of them") {
  const Randomizer die = find_randomizer("uniform");
  std::vector<std::vector<Symbol>> games(12);
  for (Seed seed = 0; seed < games.size(); ++seed) games[seed] = deal(die, seed, 2000);
  games[9] = rigged("A die that deals half of its X", 'O', 1000);
  CHECK_THAT(answer(WholeAudit(games)), StartsWith("Nothing fits game 10. The O came"));
  const WholeAudit mostly_rigged(
      {deal(die, 1, 500), rigged("A die that deals twice its X", 'S', 1500), deal(die, 2, 500)});
  CHECK_THAT(answer(mostly_rigged), StartsWith("Nothing fits game 2. The S came"));

  const ModelSet only_the_die({die});
  for (Seed seed = 0; seed < games.size(); ++seed)
    games[seed] = held_back(only_the_die.models[0], 0.3, {0, seed, 300});
  CHECK_THAT(answer(WholeAudit(games)),
             StartsWith("The I came") && Contains("files like this one"));
}

TEST_CASE("a pass says what it could not have seen, which shrinks as the game grows") {
  const auto pass = [](std::size_t length) {
    return caveats(WholeAudit({deal(find_randomizer("uniform"), 1, length)}));
  };
  CHECK_THAT(pass(30), StartsWith("With so few pieces"));
  CHECK_THAT(
      pass(1000),
      Contains("That is not proof. In 1,000 pieces, a dealer that withheld the I less than 3"));
  CHECK_THAT(pass(10'000), Contains("In 10,000 pieces, a dealer that withheld the I less than 1"));
}

TEST_CASE("where only close relatives remain, the verdict names the family") {
  const Json result = verdict_on("nes600.txt");
  CHECK(result["family"] == "nes");
  CHECK(result["best_fit"].is_null());
  CHECK_THAT(result["verdict"], StartsWith("It is the NES; which model of it is uncertain."));
}

TEST_CASE("an opening tells apart two dealers with one long run") {
  const std::string script = " -r '" + source_file("assets/scripts/bag7+x.lua").string() + "'";
  const Json result = verdict_on("seven-plus-x.txt --from-start" + script);
  CHECK(result["best_fit"] == "bag7+x");
  CHECK(result["best_fit_with_slips"].is_null());
  CHECK(result["candidates"][0]["log2_likelihood"].get<double>() == near(-195.56, 0.005));
  CHECK(verdict_on("seven-plus-x.txt")["best_fit"] == "bag7+x");
  CHECK(WholeAudit({deal(find_randomizer("bag7"), 1, 105)}).verdict().best_fit() == "bag7");
}

TEST_CASE("a recording that fits only from mid-game says so, and is ruled out from the start") {
  const Json anywhere = verdict_on("first-bag-lacks-i.txt");
  CHECK(anywhere["best_fit"] == "bag7");
  CHECK_THAT(anywhere["verdict"], Contains("from a game's start, piece 7 is impossible"));
  const Json from_start = verdict_on("first-bag-lacks-i.txt --from-start");
  CHECK(from_start["best_fit"].is_null());
  const Json& all = from_start["candidates"];
  const auto bag = std::ranges::find(
      all, "bag7", [](const Json& one) { return one["randomizer"].get<std::string>(); });
  CHECK((*bag)["first_impossible"] == 7);
}

TEST_CASE("the randomizer that a file names is used, unless the pieces say otherwise") {
  const Json replay = verdict_on("seven-plus-x.ttr");
  CHECK(replay["best_fit"] == "bag7+x");
  CHECK(replay["likeliest"] == "bag7+x");

  const std::vector<Symbol> pieces = deal(find_randomizer("nes"), 1, 100);
  CHECK(WholeAudit({pieces}).verdict().best_fit() == std::nullopt);
  CHECK(WholeAudit({pieces}, {.claimed = "nes"}).verdict().best_fit() == "nes");
  const WholeAudit false_claim({pieces}, {.claimed = "bag7"});
  CHECK(false_claim.verdict().best_fit() != "bag7");
  CHECK_THAT(caveats(false_claim), Contains("names bag7, but the pieces do not bear that out"));
  const WholeAudit rigged_claim({rigged("A die that deals half of its X", 'I', 1000)},
                                {.claimed = "uniform"});
  CHECK(rigged_claim.verdict().fits_nothing());
}

TEST_CASE("games of any number of lengths get their drought odds") {
  const Ran ran = run("drought-lab audit fifty-one-lengths.csv -r bag7,nes --format json",
                      source_file("tests/fixtures/recordings"));
  CHECK(Json::parse(ran.out)["overall"]["worst_drought_chance"].get<double>() == near(0.996, 5e-4));
}

TEST_CASE(
    "a drought below 1 in 1,000 is called rare, and only a far rarer one accuses the dealer") {
  const auto said_of_drought = [](std::ptrdiff_t length) {
    std::vector<Symbol> pieces = deal(find_randomizer("uniform"), 1, 1000);
    std::vector<Symbol> others = deal(find_randomizer("uniform"), 2, 1000);
    std::erase(others, *tetrominoes.find('I'));
    std::copy_n(others.begin(), length, pieces.begin() + 400);
    pieces[399] = pieces[400 + length] = *tetrominoes.find('I');
    const WholeAudit audit({pieces}, {.claimed = "uniform"});
    return joined(paragraphs(audit.findings(), audit.verdict(), lab::command_line_user), " ");
  };
  const std::string rare = "That is rare, but not enough by itself to accuse the dealer.";
  // A game has about (1 + (1000 - n) / 7) (6/7)^n droughts of n or more. That is 1 in 790 for 75,
  // 1 in 1,075 for 77, and 1 in 38,000 for 100.
  CHECK_THAT(said_of_drought(75), Contains("75 pieces without I") && !Contains(rare));
  CHECK_THAT(said_of_drought(77), StartsWith("Best fit: uniform") && Contains("for I. " + rare));
  CHECK_THAT(said_of_drought(100),
             Contains("No randomizer that was tried fits") && !Contains(rare));
}

TEST_CASE("a piece that the best fit never deals has no drought") {
  const Scratch folder;
  folder.write("no-j.toml", "kind='bag'\npieces='ILOSTZ'");
  run("drought-lab sequence -r no-j.toml --seed 1 --count 600 -o game.txt", folder.path());
  const Json result = results_of("audit game.txt -r no-j.toml,bag7", folder.path()).at(0);
  CHECK(result["best_fit"] == "no-j");
  CHECK(result["max_drought"] == 10);
  CHECK_THAT(result["verdict"], !Contains("without J"));
}

TEST_CASE("slips that all fall on one piece accuse the dealer, and a person's slips do not") {
  const auto edited = [](std::string_view victims, auto edit) {
    std::vector<Symbol> pieces = deal(find_randomizer("bag7"), 1, 700);
    auto from = std::ptrdiff_t{70};
    for (const char victim : victims) {
      edit(pieces, std::find(pieces.begin() + from, pieces.end(), *tetrominoes.find(victim)));
      from += 70;
    }
    return answer(WholeAudit({pieces}));
  };
  const auto drop = [](auto& pieces, auto at) { pieces.erase(at); };
  CHECK_THAT(edited("IIIII", drop), StartsWith("The I went missing 5 times in 5 slips"));
  CHECK_THAT(edited("TTTTT", [](auto& pieces, auto at) { pieces.insert(at, Symbol{*at}); }),
             StartsWith("An extra T came 5 times in 5 slips"));
  CHECK_THAT(edited("ITSOI", drop), StartsWith("Best fit: bag7") && Contains("a missing S near"));
  CHECK_THAT(edited("JJJJJ", [](auto&, auto at) { *at = *tetrominoes.find('L'); }),
             StartsWith("Best fit: bag7, allowing for 5 slips"));
}

TEST_CASE("a piece that begins every bag is named, though it hides where the bags begin") {
  std::vector<Symbol> pieces = deal(find_randomizer("bag7"), 1, 140);
  for (auto bag = pieces.begin(); bag != pieces.end(); bag += 7)
    std::iter_swap(bag, std::find(bag, bag + 7, *tetrominoes.find('I')));
  CHECK_THAT(answer(WholeAudit({pieces})), StartsWith("The I was the first of its bag 16 times"));
}

TEST_CASE("a piece that never comes is a drought if the file's other games deal it") {
  std::string no_i;
  for (const Symbol piece : deal(find_randomizer("uniform"), 1, 300)) {
    if (tetrominoes.letter(piece) != 'I') no_i += tetrominoes.letter(piece);
  }
  const Scratch folder;
  folder.write("one.txt", no_i);
  CHECK_THAT(results_of("audit one.txt", folder.path()).at(0)["verdict"],
             StartsWith("The I never came") && Contains("Of the pieces that came, the worst"));
  folder.write("two.txt", "Game 1\n" + no_i + "\nGame 2\nIJLOSTZ");
  const Json worst = results_of("audit two.txt", folder.path()).at(0)["worst_droughts"].at(0);
  CHECK(worst["piece"] == "I");
  CHECK(worst["length"] == no_i.size());
}

TEST_CASE("a bag that turns into something else is said to have changed, and where") {
  std::vector<Symbol> pieces = deal(find_randomizer("bag7"), 1, 350);
  std::ranges::copy(rigged("A die that deals half of its X", 'I', 650), std::back_inserter(pieces));
  CHECK_THAT(caveats(WholeAudit({pieces})), StartsWith("bag7 could have dealt the first 35"));
}

TEST_CASE("a user's design that fits as well as a built-in is named with it") {
  const Scratch folder;
  folder.write("my7.toml", "kind='bag'");
  run("drought-lab sequence -r bag7 --seed 1 --count 200 -o game.txt", folder.path());
  CHECK_THAT(
      results_of("audit game.txt -r bag7,my7.toml", folder.path()).at(0)["verdict"],
      Contains("These pieces cannot tell it from my7.") && !Contains("nothing else was tried"));
}
