#include "tests/tools/lab.hpp"

#include "randomizers/core/progress.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("measure meters exactly what sequence prints") {
  const std::string letters =
      run("drought-lab sequence -r nes --seed 0xFFFFFFFFFFFFFFFF --count 50k").out;
  REQUIRE(letters.size() == 50'001);
  CHECK(results_of("sequence -r nes --seed 0xFFFFFFFFFFFFFFFF --count 9")[0]["sequence"] ==
        letters.substr(0, 9));
  Meter meter;
  for (const Symbol piece : pieces_of(letters.substr(0, 50'000))) meter.add(piece);
  const Json result = results_of("measure -r nes --seed 18446744073709551615 --pieces 5e4").at(0);
  Json expected = tally_json({"nes", "simulated", UINT64_MAX}, meter.tally());
  expected.update(
      {{"max_dealt_drought", expected["max_drought"]}, {"max_sz_run", meter.tally().max_sz_run}});
  CHECK(result == expected);
  CHECK(result["seed"] == "18446744073709551615");
  for (const char* field : {"/complete", "/repeat_rate_ci95/1", "/drought_sd", "/max_streak",
                            "/pairs/I/J", "/per_piece/Z/droughts/3"}) {
    CHECK(result.contains(Json::json_pointer(field)));
  }
}

TEST_CASE("measure alone sets the die beside the bag, with exact figures and no colour in a pipe") {
  const Ran ran = run("drought-lab measure --pieces 10M --seed 1");
  CHECK_THAT(ran.out, Contains("uniform") && Contains("bag7") && Contains("1 in 49") &&
                          Contains("unbounded") && Contains("█"));
  CHECK_THAT(ran.out, !Contains("\x1b"));
  CHECK(ran.err.empty());
}

TEST_CASE("bad input gets one clear line and status 2, and a failed write status 1") {
  check_refused("measure -r bog7", 2, "did you mean 'bag7'");
  check_refused("measure --pieces 0", 2, "--pieces must be from 1");
  check_refused("measure --pieces -5", 2, "--pieces must be from 1");
  check_refused("measure --pieces 1000000000000001", 2, "1,000,000,000,000,000");
  check_refused("measure --seed banana", 2, "bad seed 'banana'");
  check_refused("measure --threads 0", 2, "--threads");
  check_refused("measure --format xml", 2, "table, json, csv");
  check_refused("measure --peices 5", 2, "did you mean '--pieces'");
  check_refused("mesure", 2, "did you mean 'measure'");
  check_refused("sequence -r missing.toml", 2, "cannot read missing.toml");
  check_refused("exact -r tgm3", 2, "drought-lab measure");
  check_refused("exact --within 700", 2, "--at-least");
  check_refused("measure --pieces 1e15 --output /no/such/folder", 1,
                "cannot write /no/such/folder");
  check_refused("list >/dev/full", 1, "cannot write standard output");
}

TEST_CASE("Ctrl-C prints what was measured so far") {
  const Ran ran =
      run("timeout --preserve-status -s INT 2 drought-lab measure --pieces 1e15 --format json");
  CHECK(ran.status == 130);
  const Json result = Json::parse(ran.out)["results"].at(0);
  CHECK(result["complete"] == false);
  CHECK(result["pieces"] > 0);
}

TEST_CASE("Ctrl-C keeps the pieces that a slow script has dealt") {
  const Randomizer slow = script("function step() return math.random() < 0.5 and 'I' or 'O' end");
  REQUIRE(slow.deals_slowly());
  int reports = 0;
  const ProgressListener listener([&](const Progress& /*progress*/) {
    if (++reports > 100) throw Cancelled();
  });
  CHECK(sample(slow, 1, 1'000'000, [](auto /*block*/) { return true; }).pieces == 99);
}

TEST_CASE("measure loses no long waits between its runs") {
  const Scratch folder;
  folder.write("rare.toml", "kind='weighted'\nsymbols='HM'\nweights={H=1,M=3999999}");
  const Json result =
      results_of("measure -r rare.toml --piece H --pieces 100M --seed 1", folder.path()).at(0);
  std::uint64_t waits = result["per_piece"]["H"]["longer"];
  for (const Json& count : result["per_piece"]["H"]["droughts"])
    waits += count.get<std::uint64_t>();
  CHECK(waits + 1 == result["per_piece"]["H"]["count"]);
  CHECK((result["set_mean_drought_ci95"][0] < 4e6 && result["set_mean_drought_ci95"][1] > 4e6));
}

TEST_CASE("a histogram's bins suit the waits, for one randomizer or many") {
  const Scratch folder;
  folder.write("rare.toml", "kind='weighted'\nsymbols='HM'\nweights={H=1,M=99999}");
  CHECK_THAT(run("drought-lab exact -r rare.toml --piece H", folder.path()).out,
             Contains("0-19,999  18.13 %") && Contains("400,000+   1.83 %"));
  const std::string pity = read(source_file("assets/scripts/pity.lua"));
  for (const std::string name : {"a", "b", "c", "d"}) folder.write(name + ".lua", pity);
  CHECK_THAT(run("drought-lab exact -r a.lua,b.lua,c.lua,d.lua --piece hit", folder.path()).out,
             Contains("75             100+"));
}

TEST_CASE("TetrisGYM's seeds are shown in hex, and six bare digits are refused as ambiguous") {
  for (const std::string command : {"sequence", "measure", "bot"})
    check_refused(command + " -r tetrisgym --seed 123456", 2,
                  "0x123456 for the game's seed 123456, or 0x01E240");
  check_refused("sequence -r gym --seed 12ab56", 2, "0x12ab56");
  const Json result = results_of("sequence -r tetrisgym --seed 1193046 --count 4").at(0);
  CHECK((result["seed"] == "0x123456" && result["sequence"] == "ZTZI"));
  CHECK_THAT(run("drought-lab sequence -r tetrisgym").err, StartsWith("seed 0x"));
  CHECK(results_of("measure -r tetrisgym,nes --seed 123456 --pieces 9").at(0)["seed"] == "123456");
}

TEST_CASE("exact marks what it cannot solve and goes on") {
  const Json listed = results_of("list");
  const Json solved = results_of("exact -r all --piece I --at-least 13 --within 100");
  REQUIRE(solved.size() == listed.size());
  for (std::size_t i = 0; i < listed.size(); ++i) {
    CHECK(solved[i]["solved"] == listed[i]["exact"]);
    CHECK(solved[i].contains("chance_of_any") == listed[i]["exact"].get<bool>());
  }
  CHECK(solved[0]["max_drought"].is_null());
  CHECK(solved[1]["max_drought"] == 12);
}

TEST_CASE("measure says when a job outruns a period, and narrows no interval past it") {
  const auto widths = [](const std::string& pieces) {
    const Json result =
        results_of("measure -r tetrisgym --seed 0x123456 --piece I --pieces " + pieces).at(0);
    const auto width = [&](const char* field) {
      return result[field][1].get<double>() - result[field][0].get<double>();
    };
    return std::pair(width("repeat_rate_ci95"), width("set_mean_drought_ci95"));
  };
  const auto [repeats, waits] = widths("1M");
  const auto [longer_repeats, longer_waits] = widths("4M");
  CHECK(longer_repeats == Approx(repeats).epsilon(0.05).scale(0));
  CHECK(longer_waits == Approx(waits).epsilon(0.05).scale(0));
  CHECK_THAT(run("drought-lab measure -r tetrisgym --seed 0x123456 --pieces 1M").out,
             Contains("period"));
  CHECK_THAT(run("drought-lab measure -r tetrisgym --seed 0x123456 --pieces 100").out,
             !Contains("period"));
}

TEST_CASE("a user's text stays text in CSV, JSON and SVG") {
  const Scratch folder;
  folder.write("my.toml", "kind = 'bag'\nname = '=<b>\"{}%s\", &'");
  CHECK(results_of("exact -r my.toml --plot exact.svg", folder.path()).at(0)["randomizer"] ==
        "=<b>\"{}%s\", &");
  CHECK(run("drought-lab measure -r my.toml,nes --pieces 999 --format csv -o out.csv --plot "
            "measure.svg",
            folder.path())
            .status == 0);
  const std::string csv = read(folder / "out.csv");
  CHECK_THAT(csv, StartsWith("randomizer,method,seed,pieces,") &&
                      Contains("\n\"'=<b>\"\"{}%s\"\", &\",simulated,"));
  CHECK(std::ranges::count(csv, '\n') == 3);
  for (const char* name : {"exact.svg", "measure.svg"}) {
    CHECK_THAT(read(folder / name), Contains("=&lt;b&gt;&quot;{}%s&quot;, &amp;") &&
                                        !Contains("<b>") && !Contains("nan"));
  }
}

TEST_CASE("the lab links no SDL", "[posix]") {
  const Ran ran = run("readelf --dynamic '" + lab_file().string() + "'");
  CHECK_THAT(ran.out, Contains("libc.so") && !Contains("SDL"));
}

TEST_CASE("replay verifies a game and prints its telemetry") {
  const Scratch folder;
  const std::string text = read(source_file("tests/fixtures/format-1/modern.replay"));
  folder.write("good.replay", text);
  folder.write("cut.replay", text.substr(0, text.size() / 2));
  const Json result = results_of("replay good.replay", folder.path()).at(0);
  CHECK(result["verified"] == true);
  int pieces = 0;
  for (const Json& segment : result["segments"]) pieces += segment["pieces"].get<int>();
  CHECK(result["pieces"] == pieces);
  check_refused("replay cut.replay", 2, "truncated", folder.path());
  check_refused("replay", 2, "name a replay");
}

TEST_CASE("measure leaves out an exact column that would take long, but no built-in's") {
  const Scratch folder;
  folder.write("big.toml", "kind = 'bag'\nextras = 993");
  const Ran ran = run("drought-lab measure -r big.toml,bag7 --pieces 1k", folder.path());
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, Contains("big: the exact figures would take a while") && Contains("1 in 49"));
  CHECK_THAT(run("drought-lab measure -r all --pieces 1k").out, !Contains("take a while"));
}

TEST_CASE("the chart of entropy numbers its axis") {
  const Scratch folder;
  run("drought-lab exact -r bag7,nes --panel entropy --plot e.svg", folder.path());
  for (const char* label : {">6<", ">12<", ">24<", ">27+<", ">unbounded<"})
    CHECK_THAT(read(folder / "e.svg"), Contains(label));
}
