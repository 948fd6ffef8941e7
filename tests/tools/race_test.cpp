#include "tools/api/race.hpp"

#include <hwy/targets.h>

#include "tests/tools/races.hpp"
#include "tools/bench/plain_race.hpp"

using namespace drought::test;
using drought::Json;

TEST_CASE("exact figures match the reference solver, and Habr simulations its published tables") {
  const auto file = reference_file("races.json");
  if (!file) return;
  const Json reference = Json::parse(read(*file));
  for (const auto& board : reference.items()) {
    for (const auto& rules : board.value().items()) {
      const bool exact = rules.key() == "table";
      const Json result =
          results_of("race " + board.key() + (exact ? "" : " --rules habr --games 500k --seed 1"))
              .at(0);
      for (const auto& figure : rules.value().items()) {
        CAPTURE(board.key(), rules.key(), figure.key());
        if (!exact && figure.key() == "min_turns")
          continue;  // a sample need not hold the shortest game
        const Json interval = result.value(figure.key() + "_ci95", Json{0, 0});
        const double margin =
            1e-6 + 4 * (interval[1].get<double>() - interval[0].get<double>()) / 3.92;
        CHECK(result[figure.key()].get<double>() == near(figure.value().get<double>(), margin));
      }
    }
  }
}

TEST_CASE("the solver gives the known lengths, with dice and with cards") {
  const Board chutes = find_board("Chutes and Ladders");
  const Summary alone = *solve({chutes, Rulebook::table, 1});
  CHECK(alone.mean_rounds->value == near(39.225122, 1e-6));
  CHECK(alone.min_rounds == 7);
  CHECK(!alone.max_rounds);
  CHECK(mean_of({chutes, Rulebook::table, 2, plain_deck()}) == near(25.3224, 1e-4));
  CHECK(mean_of({find_board("big-space-journey"), Rulebook::table, 2, plain_deck()}) ==
        near(107.4958, 1e-4));
  CHECK(solve({board_of("finish = 10\nskip = [3]\nroll_again = [5]")})->max_rounds == 10U);
}

TEST_CASE("rounding invents no traps") {
  const Summary summary =
      *solve({board_of("finish=30\nrestart=[5,6,7,8,9,11,12,13,14,15,17,18,19,20,21]")});
  CHECK(summary.any_trap_rate.value == 0);
  CHECK(!summary.more_traps_loses_rate);
}

TEST_CASE("simulation and solver agree, for any players, overshoot and dice") {
  const std::string busy =
      "finish=30\nroll_again=[3,9]\nroll_back=[11,28]\nskip=[7,20]\nrestart=[25]\ninstant_win=[14]"
      "\n"
      "traps=[9,11,17,25]\narrows={2=17,17=7,22=30}\n";
  const auto loaded = drought::parse_randomizer(
      "kind='history'\nhistory=1\nrolls=2\nnever_first='6'", "d", drought::die_faces);
  for (const Race& race :
       {Race{board_of(busy), Rulebook::table, 1},
        Race{board_of(busy + "overshoot='bounce'"), Rulebook::table, 3},
        Race{board_of(busy + "overshoot='stay'\narrows_chain=true"), Rulebook::table, 8},
        Race{board_of(busy), Rulebook::table, 2, plain_deck()},
        Race{board_of(busy), Rulebook::table, 4, loaded},
        Race{board_of("finish=600\ntraps=" + numbers(1, 590)), Rulebook::table, 3}}) {
    CAPTURE(race.players);
    check(race);
    check_close(simulate(race, 1, 40'000, 2).summary(race.players), *solve(race));
  }
}

TEST_CASE("the lanes play Habr rules as the recursive program does, however deep it goes") {
  for (const Board& board :
       {find_board("wormhole-space"),
        board_of("finish=700\ntraps=" + numbers(1, 699) + "roll_again=" + numbers(2, 50) +
                 "skip=" + numbers(60, 680) + "roll_back=[55,683]\narrows={1=5,53=61}")}) {
    drought::bench::PlainRace plain(board, board.finish());
    Outcomes outcomes;
    while (outcomes.games < 20'000) plain.play(Rulebook::habr, outcomes);
    check_close(simulate({board, Rulebook::habr}, 2, 20'000, 2).summary(2), outcomes.summary(2));
  }
}

TEST_CASE("a race is the same at any thread count and on every SIMD target") {
  for (const auto& [rules, first_wins] :
       {std::pair(Rulebook::table, 20'255U), {Rulebook::habr, 20'166U}}) {
    const Race race{find_board("merry-journey"), rules};
    const Outcomes expected = simulate(race, 2026, 40'001, 1);
    CHECK(expected.games == 40'001);
    CHECK(expected.wins[0] == first_wins);  // a seed keeps its games
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      CHECK(simulate(race, 2026, 40'001, 3) == expected);
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST_CASE("what-if ranks squares by the change in length") {
  const Race race{board_of("finish=40\nskip=[5]\nrestart=[35]")};
  const std::vector<WhatIf> findings = what_if(race, *solve_key_figures(race), {});
  REQUIRE(findings.size() == 2);
  CHECK(findings[0].square == 35);
  CHECK(findings[0].without.mean_rounds->value ==
        Approx(mean_of({board_of("finish=40\nskip=[5]")})));
  check_close(
      what_if(race, simulate(race, 0, 20'000, 1).summary(2).key_figures(), {.games = 20'000})[0]
          .without.mean_rounds,
      findings[0].without.mean_rounds);

  const Race walled{board_of("finish=20\nrestart=" + numbers(10, 15) + "arrows={3=17}")};
  CHECK(what_if(walled, *solve_key_figures(walled), {})[0].obstacle ==
        WhatIf::Obstacle::never_ends);
}

TEST_CASE("a simulated what-if ranks no noise, and its intervals hold the exact changes") {
  const Race race{find_board("big-space-journey")};
  std::map<int, double> exact;
  for (const WhatIf& one : what_if(race, *solve_key_figures(race), {}))
    exact[one.square] = one.change->value;
  const Method method{.games = 2000, .seed = 1, .no_time_limit = true};
  const auto findings = what_if(race, simulate(race, 1, 2000, 2).summary(2).key_figures(), method);
  REQUIRE(findings.size() == 57);
  int wrong_signs = 0;
  for (const WhatIf& one : findings) {
    CAPTURE(one.square);
    CHECK(one.change->ci95->low < exact[one.square]);
    CHECK(one.change->ci95->high > exact[one.square]);
    if (one.change->value * exact[one.square] > 0) continue;
    ++wrong_signs;
    CHECK((one.noise && !one.matters));
  }
  CHECK(wrong_signs > 0);
  CHECK(std::ranges::count(findings, true, &WhatIf::matters) == 5);
  CHECK(std::ranges::is_sorted(findings, {},
                               [](const WhatIf& one) { return one.noise ? one.square : 0; }));
}

TEST_CASE("the tail is right however far out it lies") {
  // Only ones keep a player from the finish for so long.
  const Race plain{board_of("finish=100")};
  CHECK(*solve_tail(plain, 100) == Approx(std::pow(6.0, -2 * 99)).epsilon(1e-9));
  CHECK(*solve_tail(plain, 101) == 0);
  CHECK(*solve_tail(plain, 1) == Approx(1));

  const Race goose{find_board("goose")};
  const std::vector<double> rounds = solve(goose)->rounds;
  CHECK(*solve_tail(goose, 50) ==
        Approx(std::reduce(rounds.begin() + 50, rounds.end())).epsilon(1e-8));
  check_close(simulate(goose, 1, 40'000, 2).tail(50), drought::Estimate{*solve_tail(goose, 50)});
}

TEST_CASE("what-if tells a race that is out of reach from one that may never end") {
  // Without the arrow, only twenty sixes in a row finish it.
  std::string text = "finish=127\nrestart=[";
  for (int square = 7; square < 126; ++square)
    text += square % 6 == 0 ? "" : std::to_string(square) + ",";
  const Race race{board_of(text + "]\narrows={3=126}")};
  CHECK(what_if(race, {}, {})[0].obstacle == WhatIf::Obstacle::too_large);
  CHECK(what_if(race, {}, {.games = 100, .no_time_limit = true})[0].obstacle ==
        WhatIf::Obstacle::too_long);
}

TEST_CASE("a what-if that would take minutes is refused, unless the method was chosen") {
  const Race race{board_of("finish=20000\nskip=" + numbers(1, 19'000))};
  CHECK_FALSE(what_if_is_quick(race, {}));
  CHECK_FALSE(what_if_is_quick(race, {.games = 1000}));
  CHECK(what_if_is_quick(race, {.no_time_limit = true}));
  const drought::api::RaceRequest request{.races = {{"b", race}}, .asked = {.what_if = true}};
  CHECK_THROWS_WITH(drought::api::run(request), Contains("19,000 times"));
  for (const std::string& id : builtin_boards())
    CHECK(what_if_is_quick({find_board(id)}, {.games = 1'000'000}));
}

TEST_CASE("a board of format 1 still opens whole") {
  const Board board = board_in("tests/fixtures/format-1/board.toml");
  std::string effects;
  for (const int square : board.special_squares())
    effects += std::to_string(square) + " " + board.describe(square) + ", ";
  CHECK(effects ==
        "3 arrow to 15, 5 roll_again, 12 skip, 22 roll_again, 28 arrow to 9, 31 roll_back, 37 "
        "restart, ");
  CHECK(board.name == "Garden Path");
  CHECK(board.overshoot == Overshoot::bounce);
  CHECK(std::ranges::count(board.squares, true, &Square::trap) == 2);
}

TEST_CASE("a wrong board names the line and the cause") {
  for (const auto& [text, message] :
       {std::pair("finish=9\nskip=[\n12]", "b.toml:3: square 12 is off the board"),
        {"finish=9\n[arrows]\n2=10", "b.toml:3: square 10 is off the board"},
        {"finish=9\nskip=[4]\nrestart=[4]", "b.toml:3: square 4 has two effects: skip and restart"},
        {"finish=9\nskip=[9]", "b.toml:2: square 9 is the finish"},
        {"finish=9\narrows_chain=true\n[arrows]\n2=5\n5=2", "b.toml:4: the arrows form a loop"},
        {"finish=9\n[arrows]\n2=2", "b.toml:3: the arrow from 2 to itself"},
        {"finish=9\n[arrows]\nskip=[2]", "b.toml:3: unknown key 'skip' under [arrows]"},
        {"finish=9\nskips=[2]", "b.toml:2: unknown key 'skips'; did you mean 'skip'?"},
        {"finish=100001", "b.toml:1: 'finish' must be from 1 to 100000"},
        {"name='x'", "'finish' is missing"}}) {
    CHECK_THROWS_WITH(board_of(text), Contains(message));
  }
}

TEST_CASE("a game that may never end is refused, with the squares to blame") {
  check_refused("race around-the-world --dice deck --games 10", 2,
                "may never end, because of square 21 (restart)");
  CHECK_THROWS_WITH(check({board_of("finish=20\nroll_back=" + numbers(10, 15))}),
                    Contains("never") && Contains("10 (roll back)"));
  const auto twos =
      drought::parse_randomizer("kind='weighted'\nweights={2=1}", "d", drought::die_faces);
  CHECK_THROWS_WITH(check({board_of("finish=7\novershoot='stay'"), Rulebook::table, 2, twos}),
                    Contains("square 6 (no roll leads on)"));

  // Possible to finish, with a chance of 6^-20 a try.
  std::string restarts = "finish=121\nrestart=[";
  for (int square = 1; square < 120; ++square)
    restarts += square % 6 == 0 ? "" : std::to_string(square) + ",";
  CHECK_THROWS_WITH(simulate({board_of(restarts + "]")}, 1, 10, 2), Contains("never"));
}

TEST_CASE("a long chain of arrows does not overflow the stack") {
  std::string text = "finish=50001\narrows_chain=true\ntraps=" + numbers(1, 40) + "[arrows]\n";
  for (int square = 1; square <= 50'000; ++square)
    text += std::to_string(square) + "=" + std::to_string(square + 1) + "\n";
  const Race race{board_of(text)};
  CHECK(solve(race)->max_rounds == 1U);
  CHECK(simulate(race, 1, 100, 1).any_trap == 100);
}

TEST_CASE("race lists its boards, and keeps a board's name as text") {
  CHECK(results_of("race").size() == 8);

  const Scratch folder;
  folder.write("b.toml",
               "\xEF\xBB\xBFname = '=<Tom> & \"Jo\"'\r\nfinish = 20\r\n[arrows]\r\n3 = 9\r\n");
  const Ran ran = run("drought-lab race b.toml --format csv --plot b.svg", folder.path());
  CHECK_THAT(ran.out, Contains("\"'=<Tom> & \"\"Jo\"\"\""));
  CHECK_THAT(read(folder / "b.svg"),
             Contains("=&lt;Tom&gt; &amp; &quot;Jo&quot;") && !Contains("<Tom>"));
  check_refused("race merry-journey --players 9", 2, "--players must be from 1 to 8");
  check_refused("race merry-journey --rules habr --exact", 2, "only be simulated");
  check_refused("race mery-journey", 2, "did you mean 'merry-journey'");
}

TEST_CASE("a square that is listed twice counts once, with a warning") {
  const Scratch folder;
  folder.write("once.toml", "finish = 30\nskip = [19]");
  folder.write("twice.toml", "finish = 30\nskip = [19, 19]");
  CHECK(results_of("race twice.toml", folder.path())[0]["mean_turns"] ==
        results_of("race once.toml", folder.path())[0]["mean_turns"]);
  CHECK_THAT(run("drought-lab race twice.toml --format csv", folder.path()).err,
             Contains("twice.toml:2: 'skip' lists 19 more than once"));
  CHECK(run("drought-lab race once.toml --format csv", folder.path()).err.empty());
}

TEST_CASE("fewer games are simulated by default only where they are long") {
  for (const std::string& id : builtin_boards())
    CHECK(default_games({find_board(id), Rulebook::table, max_players}) == 1'000'000);
  const Race snake{board_of("finish=100000\n[arrows]\n99999=1")};
  CHECK(effort_of(snake).rolls == Approx(62'000).epsilon(0.15));
  CHECK(default_games(snake) == 5000);
}

TEST_CASE("a solver that runs out of steps gives what it has") {
  const Race race{find_board("big-space-journey")};
  double steps = 1000;
  while (!solve(race, steps)) steps *= 1.5;
  CHECK(solve(race, steps)->mean_rounds->value == solve(race)->mean_rounds->value);
  CHECK(!solve(race, steps)->unequal_traps_rate);
  CHECK(solve(race)->unequal_traps_rate);
}

TEST_CASE("sweeping a die over a board gives the solver's mean, on any board") {
  drought::RandomBits random(7);
  int solved = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Race race{.board = {.overshoot = static_cast<Overshoot>(random.below(3))},
              .players = 1 + static_cast<int>(random.below(3))};
    const int finish = 1 + static_cast<int>(random.below(30));
    race.board.squares.resize(finish + 1);
    for (int square = 1; square < finish; ++square) {
      if (random.below(4) != 0) continue;
      race.board.squares[square] = {static_cast<Effect>(1 + random.below(6)),
                                    static_cast<int>(random.below(finish + 1))};
    }
    try {
      check(race);
    } catch (const drought::BadInput&) {
      continue;
    }
    CHECK(mean_of(race) == Approx(solve(race)->mean_rounds->value).epsilon(1e-10));
    ++solved;
  }
  CHECK(solved > 250);
}
