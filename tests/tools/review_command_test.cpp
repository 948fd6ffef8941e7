#include "game/replay/replay_file.hpp"
#include "tests/game/recordings/ngf_writer.hpp"
#include "tests/game/review/players.hpp"
#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("the classic bot's games are real ones, whose replays give the same scores") {
  const Scratch folder;
  const std::string study = "bot --rules classic -r nes --games 3 --max-lines 12 --seed 1";
  const Json bot = results_of(study + " --level 19 --record games", folder.path())[0];
  CHECK((bot["rules"] == "classic" && bot["level"] == 19 && bot["taps"] == 12));
  const Json games = results_of("review games", folder.path());
  REQUIRE(games.size() == 3);
  double sum = 0;
  for (const Json& game : games) {
    sum += game["score"].get<double>();
    CHECK((game["start_level"] == 19 && game["player"] == "bot"));
    CHECK(game["adjusted_score"] == game["score"].get<int>() - game["luck_points"].get<int>());
    CHECK((game["luck_percentile"] > 0 && game["luck_percentile"] < 1 && game["lost_points"] >= 0));
  }
  CHECK(bot["mean_score"] == Approx(sum / 3));
  CHECK(results_of("review games --threads 1", folder.path()) == games);
  CHECK(results_of(study + " --taps 2")[0]["survival_rate"] == 0);
  const std::string bag = "bot --rules classic -r bag7 --games 2 --max-lines 40 --seed 1";
  CHECK(results_of(bag)[0]["drought_costs"] !=
        results_of(bag + " --ignore-odds")[0]["drought_costs"]);
}

TEST_CASE("a review names the worst moves first, and draws them") {
  const Scratch folder;
  folder.write("my & game.replay", replay_text(played(marathon("classic", 9, "nes", 2),
                                                      {.blunders = {9, 25}, .lines = 14})));
  const Json mistakes = results_of("review my*.replay", folder.path())[0]["mistakes"];
  CHECK(std::set<int>{mistakes[0]["piece"], mistakes[1]["piece"]} == std::set{9, 25});
  CHECK(mistakes[0]["lost_points"] >= mistakes[1]["lost_points"]);
  const Ran ran = run("cat my*.replay | drought-lab review -", folder.path());
  CHECK_THAT(ran.out, Contains("Your placements cost") && Contains("Piece 25, with") &&
                          Contains("Played       Better"));
  run("drought-lab review my*.replay --plot game.svg", folder.path());
  CHECK_THAT(read(folder / "game.svg"), Contains("my &amp; game.replay") && Contains("Piece 25"));
}

TEST_CASE("a folder gives a row for each game, and a note for each file that is damaged") {
  const Scratch folder;
  const std::string replay = replay_text(played(marathon("modern", 1, "bag7", 1), {.lines = 8}));
  folder.write("games/a.replay", replay);
  folder.write("games/b.REPLAY", replay.substr(0, replay.size() / 2));
  folder.write("games/notes.txt", "Not a game");
  Film second = film_game({.seed = 2, .pieces = 20});
  for (NgfFrame& frame : second.frames) frame.game = 2;
  folder.write("games/c.ngf", film_game({.pieces = 20}).bytes() + second.bytes());
  const Ran ran = run("drought-lab review games games/a.replay --format csv", folder.path());
  CHECK(ran.status == 0);
  CHECK(std::ranges::count(ran.out, '\n') == 5);
  CHECK_THAT(ran.out, Contains((Path("games") / "c.ngf").string() + ",2,person,classic"));
  CHECK_THAT(ran.err, Contains("A file was skipped") && Contains("b.REPLAY"));
  const Json picked = results_of("review games/c.ngf --game 2", folder.path());
  CHECK((picked.size() == 1 && picked[0]["game"] == 2));

  check_refused("review games/b.REPLAY", 2, "b.REPLAY", folder.path());
  check_refused("review games/a.replay --game 2", 2, "no game 2", folder.path());
  check_refused("review games -o games/a.replay", 2, "a.replay", folder.path());
  check_refused("review .", 2, "no .replay or .ngf", folder.path());
  check_refused("review absent.replay", 2, "absent.replay", folder.path());
  check_refused("review " + folder.write("list.txt", "IJLOSTZIJLOSTZ").string(), 2, "no wells");
}

TEST_CASE("limits that no player has, and flags that contradict classic rules, are refused") {
  check_refused("review", 2, "name a replay");
  check_refused("review a.replay --taps 31", 2, "taps must be from 1 to 30");
  check_refused("bot --rules classic --taps 0.5", 2, "taps must be from 1 to 30");
  check_refused("bot --rules classic --reaction 5000", 2, "--reaction");
  check_refused("bot --rules classic --level 30", 2, "--level");
  check_refused("bot --rules classic --hold", 2, "do not take the setting 'hold'");
  check_refused("bot --rules modern", 2, "only classic");
  check_refused("bot --ignore-odds", 2, "add --rules classic");
}
