#include "game/bot/survive.hpp"
#include "tests/tools/lab.hpp"
#include "tools/bench/plain_bot.hpp"
#include "tools/studies/bot_study.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("the bit-board bot makes the very moves of a plain cell-array one") {
  const bot::Weights careless{0.5, 3,     -0.25, 1,
                              -2,  0.125, 0.75,  -1};  // leaves holes and covered wells
  for (const auto& [width, height] : {std::pair(10, 10), {4, 4}, {7, 12}, {16, 40}}) {
    for (const bot::Weights& weights : {bot::bcts, bot::dellacherie, careless}) {
      bot::Board bits(width, height);
      bench::PlainBoard plain(width, height);
      for (const Symbol piece : deal(find_randomizer("uniform"), width, 600)) {
        const bot::Placement move = bot::choose(bits, static_cast<Piece>(piece), weights);
        const bot::Placement expected = plain.choose(static_cast<Piece>(piece), weights);
        REQUIRE((move.shape == expected.shape && move.at == expected.at));
        if (bits.overflows(move)) {
          bits = {width, height};
          plain = {width, height};
        } else {
          bits.play(move);
          plain.play(move);
        }
      }
    }
  }
}

TEST_CASE("the bot reproduces its published scores on 10x10") {
  for (const auto& [weights, lines] : {std::pair(bot::bcts, 3800), {bot::dellacherie, 2480}}) {
    const auto results =
        studies::run_study({.weights = weights, .games = 400, .max_lines = 1'000'000, .seed = 1},
                           find_randomizer("uniform"), 2);
    CHECK(results.mean() == Approx(lines).epsilon(0.15));  // three standard errors
  }
}

TEST_CASE("a study is the same at any thread count, and counts its capped games") {
  const studies::BotStudy study{.height = 7, .games = 60, .max_lines = 300, .seed = 2};
  const auto results = studies::run_study(study, find_randomizer("bag7"), 1);
  CHECK(results == studies::run_study(study, find_randomizer("bag7"), 3));
  CHECK(results.capped > 0);
  CHECK(std::ssize(results.lines) - std::ranges::count(results.lines, 300) ==
        60 - static_cast<int>(results.capped));
}

TEST_CASE("the bot command takes weights from a file, and marks a lower bound") {
  const Scratch folder;
  folder.write("w.toml",
               "landing_height=-1\neroded_cells=1\nrow_transitions=-1\ncolumn_transitions=-"
               "1\nholes=-4\nwells=-1.0");
  folder.write("bad.toml", "wells=-1\nhols=-4");
  const std::string study = "bot -r nes --board 10x6 --games 30 --seed 1 --weights ";
  CHECK(results_of(study + "w.toml", folder.path())[0]["mean_lines"] ==
        results_of(study + "Dellacherie")[0]["mean_lines"]);
  CHECK_THAT(run("drought-lab bot --games 3 --max-lines 10 --plot b.svg", folder.path()).out,
             Contains(">= 10") && Contains("lower bound"));
  CHECK_THAT(read(folder / "b.svg"), Contains("&gt;= 10"));
  check_refused(study + "bad.toml", 2, "bad.toml:2: unknown key 'hols'", folder.path());
  check_refused("bot --board 10x41", 2, "the height of --board must be from 4 to 40");
}
