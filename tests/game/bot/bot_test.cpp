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
    CHECK(results.mean_lines().value == Approx(lines).epsilon(0.15));  // three standard errors
  }
}

TEST_CASE("a study is the same at any thread count, and counts its capped games") {
  const studies::BotStudy study{.height = 7, .games = 60, .max_lines = 300, .seed = 2};
  const auto results = studies::run_study(study, find_randomizer("bag7"), 1);
  CHECK(results == studies::run_study(study, find_randomizer("bag7"), 3));
  CHECK(results.capped > 0);
  CHECK(results.lengths.counts.back() == std::array<std::uint64_t, 2>{300, results.capped});
  CHECK(results.survival_rate().value == Approx(results.capped / 60.0));
}

TEST_CASE("a seed keeps the survival bot's results") {
  const Json result = results_of("bot -r nes --games 40 --seed 1")[0];
  CHECK(result["style"] == "survive");
  CHECK(result["mean_lines"] == 337.1);
  CHECK(result["median_lines"] == 269.5);
  CHECK(result["pieces"] == 34314);
}

TEST_CASE("a preview, and hold, each let the survival bot last longer") {
  const auto lines = [](const std::string& sight) {
    return results_of("bot -r uniform --board 10x5 --games 60 --seed 1 " +
                      sight)[0]["mean_lines_ci95"];
  };
  const double blind = lines("")[1];
  CHECK(lines("--previews 1")[0] > blind);
  CHECK(lines("--hold")[0] > blind);
}

TEST_CASE("with nothing to look ahead to, the survival bot's search makes its usual move") {
  bot::Board board(10, 20);
  const bot::Survivor evaluator(bot::dellacherie);
  for (const Symbol symbol : deal(find_randomizer("uniform"), 3, 300)) {
    const auto piece = static_cast<Piece>(symbol);
    const bot::Placement move = bot::choose(board, piece, bot::dellacherie);
    REQUIRE(bot::search(evaluator, board, {piece}) == bot::Choice{false, move});
    board.play(move);
  }
}

TEST_CASE("a study's sums do not grow with its games") {
  const auto words = [](std::uint64_t games) {
    return jobs::to_words(
               studies::run_study({.height = 4, .games = games, .max_lines = 3, .seed = 1},
                                  find_randomizer("uniform"), 2))
        .size();
  };
  CHECK(words(500) == words(5000));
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
