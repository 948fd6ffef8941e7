#include "game/bot/stack.hpp"

#include <hwy/targets.h>

#include "tests/tools/lab.hpp"
#include "tools/bench/plain_stacker.hpp"
#include "tools/studies/bot_study.hpp"

using namespace drought;
using namespace drought::test;

namespace {

struct Trial {
  int width;
  int height;
  std::size_t previews;
  bool hold;
  std::size_t pieces;
};

void play_both(const bot::stack::Weights& weights, const Trial& trial) {
  const bot::stack::Stacker evaluator(weights, trial.width);
  const bench::PlainStacker plain(weights);
  bot::Board bits(trial.width, trial.height);
  bench::PlainBoard cells(trial.width, trial.height);
  std::vector<Piece> pieces;
  for (const Symbol piece :
       deal(find_randomizer("uniform"), trial.width, trial.pieces + trial.previews))
    pieces.push_back(static_cast<Piece>(piece));
  std::optional<Piece> held = trial.hold ? std::optional(Piece::T) : std::nullopt;
  for (std::size_t i = 0; i < trial.pieces; ++i) {
    const bot::Hand hand{pieces[i], std::span(pieces).subspan(i + 1, trial.previews), held,
                         i % 5 == 0};
    const std::optional<bot::Choice> choice = bot::search(evaluator, bits, hand);
    CAPTURE(trial.width, trial.height, i);
    REQUIRE(choice == plain.search(cells, hand));
    if (!choice) {
      bits = {trial.width, trial.height};
      cells = {trial.width, trial.height};
      continue;
    }
    if (choice->swap) held = hand.piece;
    bits.play(choice->move);
    cells.play(choice->move);
  }
}

studies::BotStudy stacking(std::uint64_t games, int previews, bool hold) {
  return {10, 20, bot::stack::tuned, games, 230, 2, previews, hold};
}

/// Deals these letters over and over.
Randomizer looping(const std::string& letters) {
  return script(
      "function start() return { at = 0 } end\n"
      "function step(state) local all = '" +
      letters +
      "'\n"
      "state.at = state.at % #all + 1 return all:sub(state.at, state.at) end");
}

}  // namespace

TEST_CASE("the stacking bot makes the very moves of a plain cell-array one, on every processor") {
  // This bot likes holes, height and a covered well.
  const bot::stack::Weights careless{70, -30, 11, 90, 5, 13, -40, 3, 17,
                                     7,  -9,  19, -6, 2, -4, 1,   -2};
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (const bot::stack::Weights& weights : {bot::stack::tuned, careless}) {
      for (const Trial& trial : {Trial{10, 20, 1, false, 120},
                                 {10, 20, 3, true, 20},
                                 {4, 4, 2, true, 40},
                                 {7, 12, 0, true, 200},
                                 {16, 40, 0, false, 300}})
        play_both(weights, trial);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("with a 7-bag, three previews and hold, nine lines in ten are cleared by tetrises") {
  const auto results = studies::run_study(stacking(12, 3, true), find_randomizer("bag7"), 2);
  CHECK(results.tetris_rate().ci95->low > 0.9);
  CHECK(results.capped == 12);
}

TEST_CASE(
    "with the NES's pieces and one preview, six in ten are, and nine games in ten are survived") {
  const auto results = studies::run_study(stacking(80, 1, false), find_randomizer("nes"), 2);
  CHECK(results.tetris_rate().ci95->low > 0.6);
  CHECK(results.survival_rate().ci95->low > 0.9);

  SECTION("and the longer a drought is, the more is burned and the higher the stack grows") {
    for (std::size_t range = 1; range < results.droughts.size(); ++range) {
      CHECK(results.droughts[range].mean_burned_lines() >
            results.droughts[range - 1].mean_burned_lines());
      CHECK(results.droughts[range].mean_peak() > results.droughts[range - 1].mean_peak());
    }
  }
}

TEST_CASE("the bot keeps an I in hold for its well, and plays only what it is allowed") {
  bot::Board board(10, 20);
  for (int cell = 0; cell < 36; ++cell) board.fill({cell % 9, cell / 9});
  const bot::stack::Stacker evaluator(bot::stack::tuned, 10);
  const bot::Hand hand{Piece::S, {}, Piece::I};
  const bot::Choice tetris = bot::search(evaluator, board, hand).value();
  CHECK((tetris.swap && tetris.move.at == Cell{9, 0}));
  CHECK(!bot::search(evaluator, board, {Piece::S, {}, Piece::I, true}).value().swap);
  CHECK(bot::search(evaluator, board, hand,
                    [](const bot::Choice& choice) { return choice.move.at.x == 2; })
            .value()
            .move.at.x == 2);
  CHECK(!bot::search(evaluator, board, hand, [](const bot::Choice&) { return false; }));
}

TEST_CASE("a drought counts at its full length, even if the bot tops out before its end") {
  studies::BotStudy study = stacking(1, 0, false);
  study.width = 5;  // an O cannot fill a row of five, so this is lost by the fifth piece
  study.height = 4;
  for (const auto& [waits, range] : {std::pair(12, 1), {13, 2}, {29, 3}, {30, 4}}) {
    const studies::BotGame game =
        play_game(study, looping(std::string(waits, 'O') + "I"), 0).value();
    studies::DroughtCosts expected{};
    expected[range] = {.droughts = 1, .peaks = 4, .top_outs = 1};
    CHECK(game.droughts == expected);
  }
  CHECK(play_game(study, looping("O"), 0).value().droughts.back().top_outs == 1);
}

TEST_CASE("every burned line is charged to a drought, and lines score as on the NES") {
  studies::BotStudy study = stacking(1, 0, false);
  study.width = study.height = 4;
  study.max_lines = 9;
  study.weights = bot::stack::Weights{0, 1};
  const studies::BotGame game = play_game(study, looping("OOI"), 0).value();
  CHECK(game.lines == 9);
  CHECK(game.score == 3 * (100 + 40));
  CHECK(game.droughts[0].droughts == 3);
  CHECK(game.droughts[0].burned_lines == 9);

  study.max_lines = 30;
  CHECK(play_game(study, looping("O"), 0).value().droughts.back().burned_lines == 30);
}

TEST_CASE("the intervals of a score and a tetris rate are those of games, not of lines") {
  studies::BotTotals results;
  for (const studies::BotGame& game : {studies::BotGame{100, 20, 10}, {200, 10, 20}, {100, 20, 30}})
    results += {game, 200};
  CHECK(results.median_lines() == 100);
  CHECK(results.mean_score().ci95->high == near(20 + 4.303 * 10 / std::sqrt(3), 0.1));
  CHECK(results.tetris_rate().value == 0.5);
  studies::BotTotals many;
  for (int i = 0; i < 1000; ++i) many += results;
  // The games' residuals are 30, -60 and 30 lines, and they have 133 lines on average.
  CHECK(many.tetris_rate().ci95->low ==
        near(0.5 - 1.961 * std::sqrt(1800.0 / 3000) / (400.0 / 3), 1e-4));
}

TEST_CASE("the stacking study is a table, a plot and JSON, the same on any number of threads") {
  const Scratch folder;
  const std::string study = "bot --style stack -r uniform,bag7 --games 6 --seed 1";
  const Json results = results_of(study + " --threads 1");
  CHECK(results == results_of(study + " --threads 3"));
  CHECK((results[0]["board"] == "10x20" && results[0]["max_lines"] == 230));
  for (const std::string field : {"tetris_rate", "survival_rate", "mean_score"}) {
    const Json& interval = results[0][field + "_ci95"];
    CHECK((interval[0] <= results[0][field] && results[0][field] <= interval[1]));
  }
  CHECK(results[1]["drought_costs"][2]["droughts"] == 0);
  CHECK_THAT(run("drought-lab " + study + " --plot p.svg", folder.path()).out,
             Contains("Tetris rate") && Contains("13-19") && !Contains("lower bound"));
  CHECK_THAT(read(folder / "p.svg"), Contains("Lines burned") && !Contains("nan"));

  folder.write("other.toml", "holes = -1\nwells = -2");
  check_refused(study + " --weights other.toml", 2,
                "other.toml:2: wells is a weight of the other style of bot; use --style survive",
                folder.path());
  check_refused(study + " --weights bcts", 2,
                "the bcts weights are for the other style of bot; use --style survive");
  check_refused(study + " --previews 7", 2, "--previews must be from 0 to 6");
}

TEST_CASE("tuning is the same on any number of threads, and prints weights that the lab reads") {
  const Scratch folder;
  const auto tuned = [](const char* threads) {
    return run(std::string("drought-tune --generations 1 --threads ") + threads).out;
  };
  const std::string weights = tuned("2");
  CHECK(weights == tuned("3"));
  folder.write("w.toml", weights);
  CHECK(results_of("bot --style stack --weights w.toml --games 1 -r nes",
                   folder.path())[0]["pieces"] > 0);
}
