#include <numeric>

#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;

namespace {

const Path& scripts() {
  static const Path folder = source_file("assets/scripts");
  return folder;
}

std::string printed(const std::string& arguments) {
  const Ran ran = run("drought-lab " + arguments, scripts());
  INFO(ran.err);
  REQUIRE(ran.status == 0);
  return ran.out;
}

}  // namespace

TEST_CASE("until leads with a sentence that suits the wait") {
  CHECK_THAT(printed("until -r loot.lua --piece featured"),
             StartsWith("Half of players need 80 pulls or fewer, 1 in 10 needs more than 155, and "
                        "nobody needs more than 180.\n"));
  for (const auto& [arguments, sentence] :
       {std::pair("-r bag7 --all", "Every player needs exactly 7 pieces."),
        {"-r bag7", "Half of players need 4 pieces or fewer, and nobody needs more than 7."},
        {"-r uniform",
         "Half of players need 5 pieces or fewer, 1 in 10 needs more than 15, and there is no "
         "upper limit."},
        {"-r bag7 --after IJ --within 5", "Nobody gets there within 5 pieces."},
        {"-r loot.lua --piece legendary --set featured=1", "This never happens"}})
    CHECK_THAT(printed(std::string("until ") + arguments), Contains(sentence));
}

TEST_CASE("until's JSON has the whole distribution, and its plot has the marks") {
  const Json seven =
      results_of("until -r loot.lua --piece featured --copies 7 --within 654", scripts()).at(0);
  CHECK(seven["chance_within"].get<double>() == near(0.5025108657, 1e-10));
  CHECK((seven["median"] == 654 && seven["p90"] == 801 && seven["p99"] == 917 &&
         seven["never_rate"] == 0));
  const std::vector<double> draws = seven["draws"];
  CHECK((draws.size() == 1261 && draws[6] == 0 && draws[7] > 0 && draws[1260] > 0));
  CHECK(std::accumulate(draws.begin(), draws.end(), 0.0) == near(1, 1e-12));

  const Scratch folder;
  printed("until -r loot.lua --piece featured --plot " + (folder / "u.svg").string());
  CHECK_THAT(read(folder / "u.svg"),
             Contains("Half by 80") && Contains("9 in 10 by 155") && Contains("Everybody by 180"));
  CHECK_THAT(printed("until -r bag7 --piece SZ --format csv --rows draws"),
             StartsWith("randomizer,draws,chance,chance_within\nbag7,1,0.2857"));
}

TEST_CASE("what cannot be solved is sampled, with intervals, whatever the threads") {
  const Scratch folder;
  folder.write("coin.lua", R"(symbols = { "hit", "miss" }
    function step(s)
      s.n = (s.n or 0) + 1
      if s.n < 10 and math.random() >= 0.1 then return "miss" end
      s.n = 0
      return "hit"
    end)");
  const std::string question =
      "until -r coin.lua --piece hit --after 'miss x7' --within 2 --players 4000 --seed 1";
  const Json sampled = results_of(question + " --threads 1", folder.path()).at(0);
  CHECK(sampled == results_of(question + " --threads 3", folder.path()).at(0));
  CHECK((sampled["method"] == "simulated" && sampled["max"].is_null() && sampled["max_seen"] == 3));
  CHECK((sampled["mean_ci95"][0] < 2.71 && sampled["mean_ci95"][1] > 2.71));
  CHECK((sampled["chance_within_ci95"][0] < 0.19 && sampled["chance_within_ci95"][1] > 0.19));

  folder.write("dry.lua", "function step() return math.random() < 2 and 'O' or 'I' end");
  const Json never = results_of("until -r dry.lua --players 2", folder.path()).at(0);
  CHECK((never["gave_up_rate"] == 1 && never["never_rate"].is_null() && never["median"].is_null()));
  check_refused("until -r tetrisgym --after IJ", 2, "seed");
}

TEST_CASE("until refuses what it cannot answer, with the cause") {
  for (const auto& [arguments, cause] :
       {std::pair("-r loot.lua", "--piece"),
        {"-r loot.lua --piece gold", "'gold' is not one of"},
        {"-r bag7 --after II", "draw 2 of a new game would then be J, L, O, S, T or Z"},
        {"--copies 10001", "10,000"},
        {"-r pity.lua --piece hit --after 'miss x90'", "draw 90 of a new game would then be hit"},
        {"--steps 3", "--sweep"},
        {"-r bag7 --solve copies=1..3", "--for"},
        {"-r bag7 --sweep copies=3", "not a range"},
        {"-r bag7 --solve copies=1..3 --for mediam=5", "did you mean 'median'"}})
    check_refused(std::string("until ") + arguments, 2, cause, scripts());
}

TEST_CASE("solving for a parameter finds Dota's constants, or says that the range holds none") {
  for (const auto& [share, constant] : {std::pair("0.05", 0.003801658303553),
                                        {"0.15", 0.032220914373087},
                                        {"0.25", 0.084744091852317},
                                        {"0.5", 0.302103025348742}}) {
    const Json found =
        results_of("exact -r rising.lua --piece hit --solve rise=0..1 --for set_share=" +
                       std::string(share),
                   scripts())
            .at(0);
    CHECK(found["params"]["rise"].get<double>() == near(constant, 1e-12));
    CHECK(found["set_share"].get<double>() == near(std::stod(share), 1e-11));
  }
  CHECK(results_of("exact -r optimal --solve max_drought=7..14 --for per_piece.I.max_drought=9")
            .at(0)["params"]["max_drought"] == 9);
  CHECK(
      results_of("until -r rising.lua --piece hit --solve rise=0.001..1 --for median=10", scripts())
          .at(0)["median"] == 10);
  check_refused("exact -r rising.lua --piece hit --solve rise=0.5..1 --for set_share=0.1", 2,
                "give from 0.6666667 to 1", scripts());
  check_refused("until -r bag7 --solve copies=1..5 --for max=10", 2, "1 gives 7, and 2 gives 13");
}

TEST_CASE("a sweep has a result for each value, and goes on past one that fails") {
  const Json shares =
      results_of("exact -r rising.lua --piece hit --sweep rise=0.1..0.5 --steps 5", scripts());
  REQUIRE(shares.size() == 5);
  CHECK((shares[2]["params"]["rise"] == 0.3 &&
         shares[4]["set_share"].get<double>() == Approx(2.0 / 3)));
  const Json caps = results_of("exact -r optimal --sweep max_drought=5..8");
  REQUIRE(caps.size() == 4);
  CHECK((caps[0]["solved"] == false && caps[3]["max_drought"] == 8));
  const Scratch folder;
  CHECK_THAT(printed("until -r bag7 --sweep copies=1..2 --format csv --plot " +
                     (folder / "s.svg").string()),
             Contains("params.copies"));
  CHECK_THAT(read(folder / "s.svg"), Contains("What does copies change?"));
  CHECK(results_of("sequence -r bag7 --set copies=2 --seed 1").at(0)["sequence"] ==
        results_of("sequence -r bag14 --seed 1").at(0)["sequence"]);
}

TEST_CASE("a list may be given in parts, and any other option only once") {
  CHECK(results_of("exact -r loot.lua --set rise=0.1 --set featured=0.25", scripts()) ==
        results_of("exact -r loot.lua --set rise=0.1,featured=0.25", scripts()));
  CHECK(results_of("until -r bag7 -r uniform --all --all").size() == 2);
  check_refused("until -r bag7 --copies 2 --copies 3", 2, "--copies is given more than once");
}

TEST_CASE("loot is shown with its rare symbols first, and with no pooled figure or lone dot") {
  const Scratch folder;
  for (const std::string command : {"exact", "measure --pieces 200k --seed 1"}) {
    const std::string table =
        printed(command + " -r loot.lua --plot " + (folder / "e.svg").string());
    CHECK_THAT(table, StartsWith("In loot, 'featured' c") && Contains(" once in 9") &&
                          Contains("long-time player") && !Contains("Mean drought"));
    CHECK(table.find("\nlegendary") < table.find("\ncommon"));
    CHECK_THAT(read(folder / "e.svg"), Contains("featured") && !Contains("Entropy"));
  }
}

TEST_CASE("a symbol that is a number stands apart from the figures in its sentence") {
  CHECK_THAT(printed("exact -r holes-jstris"),
             StartsWith("In holes-jstris, '1' comes once in 17.1 draws"));
}
