#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE(
    "a dig gives the pieces for each randomizer of holes, the same on any number of threads") {
  const std::string dig = "bot --dig 10 --previews 1 --games 6 --seed 1";
  const Json all = results_of(dig + " --threads 1");
  REQUIRE(all.size() == 4);
  CHECK(all == results_of(dig + " --threads 3"));
  const Json& row = all[1];
  CHECK(
      (row["holes"] == "holes-no-repeat" && row["board"] == "10x20" && row["finished_games"] == 6));
  CHECK(row["mean_pieces_ci95"][0] < row["mean_pieces"]);
  CHECK((row["p05_pieces"] >= 10 && row["p05_pieces"] < row["p95_pieces"]));
}

TEST_CASE("a dig takes a file of holes, and holes in one column are far cheaper") {
  const Scratch folder;
  folder.write("clean.toml",
               "symbols = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]\nkind = 'weighted'\nweights = { 3 = 1 }");
  const Json rows = results_of(
      "bot --dig 18 --hold --previews 2 --games 4 --seed 1 --holes clean.toml,holes-no-repeat",
      folder.path());
  CHECK(rows[0]["mean_pieces"].get<double>() < 0.8 * rows[1]["mean_pieces"].get<double>());
  CHECK(
      run("drought-lab bot --dig 5 --games 2 --previews 0 --plot dig.svg", folder.path()).status ==
      0);
  CHECK_THAT(read(folder / "dig.svg"), Contains("bag7, holes-jstris"));
}

TEST_CASE("a dig that is never finished has no mean") {
  const Json row =
      results_of("bot --dig 100 -r hatetris --holes holes-even --games 1 --previews 0")[0];
  CHECK((row["finished_games"] == 0 && row["mean_pieces"].is_null()));
}

TEST_CASE("the settings of a dig are checked") {
  check_refused("bot --holes holes-even", 2, "--dig");
  check_refused("bot --dig 10 --holes bag7", 2, "symbols 1 to 10");
  check_refused("bot -r holes-even", 2, "holes");
  check_refused("bot --dig 10 --board 10x7", 2, "board");
  check_refused("bot --dig 10 --rules classic", 2, "rules");
  check_refused("bot --dig 0", 2, "--dig");
}

TEST_CASE("the bot lasts a few lines under the dealers that watch the well") {
  const Json rows =
      results_of("bot -r hatetris,bastet,uniform --games 10 --max-lines 100 --seed 1");
  CHECK(rows[0]["board"] == "10x20");
  CHECK((rows[0]["mean_lines"] > 0 && rows[0]["mean_lines"] < rows[1]["mean_lines"]));
  CHECK((rows[1]["mean_lines"] < 50 && rows[2]["mean_lines"] == 100));
  CHECK(results_of("bot --rules classic -r hatetris,bastet --games 1 --seed 1")[1]["mean_lines"] <
        200);
  check_refused("bot -r bastet --board 10x7", 2, "10x20");
}

TEST_CASE("a watcher is asked for one piece for a well, and every other question says why not") {
  const Scratch folder;
  folder.write("well.txt", "XX.XXXXXXX\nX..XXXXXXX\n");
  const Ran ran = run("drought-lab sequence -r hatetris --well well.txt --count 1", folder.path());
  CHECK((ran.status == 0 && ran.out.size() == 2 && ran.err.empty()));
  check_refused("sequence -r hatetris --well well.txt --count 2", 2, "only one piece",
                folder.path());
  check_refused("sequence -r bag7 --well well.txt", 2, "does not look", folder.path());
  folder.write("game.txt", "IJLOSTZIJLOSTZ");
  for (const char* command :
       {"sequence", "exact", "measure", "until --piece I", "export --to json", "audit game.txt"}) {
    for (const char* name : {" -r hatetris", " -r bastet"})
      check_refused(std::string(command) + name, 2, "looking at the player's well", folder.path());
  }
}

TEST_CASE("the list has every group if asked, and otherwise what all stands for") {
  std::map<std::string, int> groups;
  for (const Json& row : results_of("list --all")) ++groups[row["group"]];
  CHECK((groups["watchers"] == 2 && groups["holes"] == 4));
  CHECK(std::cmp_equal(results_of("measure -r all --pieces 100").size(), groups["pieces"]));
  CHECK(std::cmp_equal(results_of("list").size(), groups["pieces"]));
}

TEST_CASE("the lab gives the figures of a dig and of versus from their replays") {
  const Path fixtures = source_file("tests/fixtures/format-7");
  const Json dig = results_of("replay dig.replay", fixtures)[0];
  CHECK((dig["mode"] == "dig" && dig["goal"] == 18 && dig["rows_dug"] == 18 &&
         dig["pieces_used"] > 18));
  const Json versus = results_of("replay versus.replay", fixtures)[0];
  CHECK((versus["mode"] == "versus" && versus["opponent"] == 3 && versus["opponent_attack"] > 0));
  CHECK(results_of("replay watchers.replay", fixtures)[0]["segments"].size() == 3);
}
