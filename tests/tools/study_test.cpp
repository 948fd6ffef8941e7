#include "randomizers/io/text.hpp"
#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;

namespace {

std::string plot_of(const std::string& arguments, const Path& folder = "/") {
  const Scratch scratch;
  REQUIRE(
      run("drought-lab " + arguments + " --plot " + (scratch / "p.svg").string(), folder).status ==
      0);
  return read(scratch / "p.svg");
}

/// The colour of the legend's line, which is drawn just before its name.
std::string colour_in(const std::string& plot, const std::string& name) {
  return plot.substr(plot.rfind("stroke=\"#", plot.find(">" + name + "<")) + 8, 7);
}

const char* const colours = "kind = 'bag'\nsymbols = ['red', 'bl\"ue', '=1<b']";

}  // namespace

TEST_CASE("exact proves the answers about a set, and measure samples all but the opening") {
  const Json proved = results_of("exact -r bag7,uniform --piece z,s --window 10");
  const Json seen =
      results_of("measure -r bag7 --piece SZ --window 10 --pieces 1M --seed 1 --at-least 8").at(0);
  for (const auto& [field, value] : {std::pair<std::string, int>("set_max_drought", 10),
                                     {"set_max_run", 4},
                                     {"window_min", 0},
                                     {"window_max", 5},
                                     {"max_sz_run", 4},
                                     {"max_dealt_drought", 12}}) {
    CHECK(proved[0].at(field) == value);
    CHECK(proved[0].at(field + "_witness").is_string());
    CHECK(seen.at(field) == value);
  }
  CHECK(proved[0]["set_opening_rate"].get<double>() == Approx(2.0 / 7));
  CHECK(!seen.contains("set_opening_rate"));
  CHECK(seen["tail_probability"].get<double>() == near(0.017, 0.002));
  CHECK((proved[1].at("set_max_run").is_null() && proved[1].at("set_max_run_witness").is_null()));
  check_refused("exact --piece SX", 2, "'X' is not one of IJLOSTZ");
  check_refused("measure --window 0", 2, "--window");
}

TEST_CASE("where one figure is out of reach, the others are given") {
  const Json result = results_of("exact -r bag63 --piece SZ --window 10000").at(0);
  CHECK((result["set_max_run"] == 36 && !result.contains("window_max")));
  CHECK_THAT(result["reason"].get<std::string>(), Contains("too large"));
  check_refused("exact -r nes --at-least 100000 --within 1M", 2, "too large");
}

TEST_CASE("named symbols work wherever they can, and are refused by name elsewhere") {
  const Scratch folder;
  folder.write("c.toml", colours);
  const Json result = results_of("exact -r c.toml --piece 'RED,=1<b'", folder.path()).at(0);
  CHECK(result["per_piece"]["bl\"ue"]["max_drought"] == 4);
  CHECK((result["set_max_drought"] == 2 && !result.contains("max_sz_run")));
  CHECK(split(run("drought-lab sequence -r c.toml --count 70000", folder.path()).out, ' ').size() ==
        70'000);
  CHECK_THAT(
      run("drought-lab measure -r c.toml --pieces 99 --format csv --rows pieces", folder.path())
          .out,
      Contains("c,'=1<b,33,") && Contains(R"(c,"bl""ue",33,)"));
  CHECK_THAT(plot_of("exact -r c.toml --piece '=1<b'", folder.path()),
             Contains("pieces without =1&lt;b"));
  check_refused("bot -r c.toml", 2, "only tetrominoes", folder.path());
  run("drought-lab sequence -r c.toml --count 900 -o dealt.txt", folder.path());
  CHECK(results_of("audit dealt.txt -r c.toml", folder.path()).at(0)["pieces"] == 900);
  check_refused("audit dealt.txt -r c.toml,bag7", 2, "one design", folder.path());
  check_refused("race merry-journey --dice c.toml", 2, "faces 1 to 6", folder.path());
}

TEST_CASE("a script works in every command") {
  const Scratch folder;
  folder.write("mine.lua", read(source_file("assets/scripts/no-echo.lua")));
  folder.write("bad.lua", "function step()\n  n = 1\n  return 1\nend");
  folder.write("slow.lua", "function step() return symbols[1 + math.floor(math.random() * 7)] end");
  CHECK(results_of("exact -r mine.lua", folder.path())[0]["max_drought"] == 12);
  CHECK(results_of("measure -r mine.lua --pieces 1M", folder.path())[0]["repeat_rate"] == 0);
  CHECK(results_of("bot -r mine.lua --games 3", folder.path())[0]["games"] == 3);
  run("drought-lab sequence -r mine.lua --count 900 --seed 1 -o dealt.txt", folder.path());
  CHECK(results_of("audit dealt.txt -r mine.lua,bag7", folder.path())[0]["best_fit"] == "mine");
  CHECK(results_of("race merry-journey --rules table --dice mine.lua",
                   folder.path())[0]["method"] == "exact");
  for (const char* command : {"exact", "measure", "sequence --seed 1", "bot", "export --to js"})
    check_refused(command + std::string(" -r bad.lua"), 2, "bad.lua:2: 'n' is changed",
                  folder.path());
  CHECK_THAT(run("drought-lab audit dealt.txt -r slow.lua,bag7", folder.path()).out,
             Contains("slow was not tried, since line 1 draws"));
  check_refused("exact -r slow.lua", 2, "would make it solvable", folder.path());
  CHECK_THAT(run("drought-lab measure -r slow.lua --pieces 1k", folder.path()).out,
             Contains("the script ran for every piece"));
}

TEST_CASE("CSV tells unbounded from unsolved, and gives histograms") {
  const std::vector<std::string> lines =
      split(run("drought-lab exact -r bag7,uniform,tgm3 --format csv").out, '\n');
  const std::vector<std::string> columns = split(lines[0], ',');
  const auto told = std::ranges::find(columns, "max_drought_unbounded") - columns.begin();
  CHECK(split(lines[1], ',').at(told) == "false");
  CHECK(split(lines[2], ',').at(told) == "true");
  CHECK(split(lines[3], ',').at(told).empty());
  const std::string histograms =
      run("drought-lab exact -r bag7,tgm3 --format csv --rows droughts").out;
  CHECK_THAT(histograms,
             StartsWith("randomizer,piece,length,or_longer,share\nbag7,,0,false,0.0204") &&
                 Contains("bag7,Z,6,false,0.14285") && Contains("\ntgm3,"));
  CHECK_THAT(run("drought-lab exact -r bag7 --piece SZ --format csv --rows droughts").out,
             Contains("\nbag7,SZ,10,false,0.00113"));
  check_refused("exact --rows pieces", 2, "--format csv");
}

TEST_CASE("in plots a randomizer keeps its colour, and none vanishes without a note") {
  const std::string few = plot_of("exact -r optimal,tgm3,bag7-1");
  const std::string others = plot_of("measure -r bag7-1,nes,optimal --pieces 9k");
  for (const char* name : {"optimal", "bag7-1"})
    CHECK(colour_in(few, name) == colour_in(others, name));
  CHECK(colour_in(few, "optimal") != colour_in(few, "bag7-1"));
  CHECK_THAT(few, Contains("no curve for tgm3") &&
                      Contains("optimal lies 0.045 bits under the limit of 2.395"));
  CHECK_THAT(plot_of("exact -r uniform,bag7,bag14,nes,tgm1,tgm2,pairs"),
             Contains("All have the same scales"));
  CHECK_THAT(plot_of("exact --panel tails"),
             Contains("How rare") && !Contains("How long droughts") && !Contains("Entropy"));
  CHECK_THAT(plot_of("exact --panel entropy"), Contains("Entropy") && !Contains("How rare"));
}
