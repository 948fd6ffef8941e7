#include "tests/tools/races.hpp"
#include "tools/bench/plain_family_race.hpp"
#include "tools/race/board/board_text.hpp"
#include "tools/race/rules/table_rules.hpp"

using namespace drought::test;

namespace {

const std::string every_rule = "tests/fixtures/board-1/house-rules.toml";

Board chutes_with(const std::string& rules) {
  return board_of(rules + read(source_file("assets/boards/chutes-and-ladders.toml")));
}

/// Any mix of rules. A game on it may never end.
Board random_board(drought::RandomBits& random) {
  const auto below = [&](int n) { return static_cast<int>(random.below(n)); };
  Board board{.overshoot = static_cast<Overshoot>(below(3)),
              .occupied = static_cast<Occupied>(below(2) * below(4)),
              .arrows_chain = below(2) == 0,
              .dice = {1 + below(2), 3 + below(4)}};
  const int finish = 12 + below(10);
  board.squares.resize(finish + 1);
  for (int square = 1; square < finish; ++square) {
    // Arrows lead back, so they form no loop.
    if (below(4) == 0) board.squares[square] = {static_cast<Effect>(1 + below(8)), below(square)};
    if (board.squares[square].effect == Effect::skip) board.squares[square].turns = 1 + below(3);
    board.squares[square].trap = below(8) == 0;
  }
  board.again_on = below(2) * board.dice.highest();
  board.restart_after = board.again_on == 0 ? 0 : below(4);
  if (below(2) == 0) board.first_rolls[Faces(board.dice.count, 2)] = 1 + below(finish);
  return board;
}

/// Adds any mix of a later start, a roll to enter and a spinner.
Board with_start_and_spinner(Board board, drought::RandomBits& random) {
  const auto below = [&](int n) { return static_cast<int>(random.below(n)); };
  board.start = below(4);
  board.squares[board.start] = {};
  board.first_rolls.clear();
  if (below(3) != 0) {
    // Six faces, of which some may be alike, take the lanes' path for a plain die.
    board.dice = Dice::of({{4}, {1}, {3}, {below(5) - 2}, {2}, {0, Face::Kind::restart}});
    board.again_on = board.again_on == 0 ? 0 : 4;
    if (below(2) == 0) board.first_rolls[{3}] = 9;
  }
  board.enter_on = below(2) * (board.dice.highest() - below(2));
  return board;
}

Summary textbook(const Race& race, std::uint64_t games) {
  drought::bench::PlainFamilyRace plain(race.board, race.players, 5);
  Outcomes outcomes;
  while (outcomes.games < games) plain.play(outcomes);
  return outcomes.summary(race.players);
}

}  // namespace

TEST_CASE("three family games have the figures of a separate solver") {
  const Summary six = *solve({chutes_with("again_on=6\n")});
  CHECK(six.mean_rounds->value == near(21.904386, 1e-6));
  CHECK(six.win_rate[0].value == near(0.509327, 1e-6));
  const Summary three = *solve({chutes_with("again_on=6\nrestart_after=3\n")});
  CHECK(three.mean_rounds->value == near(22.903620, 1e-6));
  CHECK(three.win_rate[0].value == near(0.508710, 1e-6));
  const Summary goose = *solve({find_board("goose")});
  CHECK(goose.mean_rounds->value == near(19.876078, 1e-6));
  CHECK(goose.win_rate[0].value == near(0.393625, 1e-6));
  CHECK(goose.win_rate[1].value == near(0.379985, 1e-6));
  CHECK(goose.draw_rate.value == near(0.226390, 1e-6));
}

TEST_CASE("solver, simulation and textbook agree on any mix of house rules") {
  drought::RandomBits random(11);
  int solved = 0;
  int simulated = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const Board board = random_board(random);
    const Race race{trial < 60 ? board : with_start_and_spinner(board, random), Rulebook::table,
                    1 + trial % 3};
    try {
      check(race);
    } catch (const drought::BadInput&) {
      continue;
    }
    CAPTURE(trial, board_text(race.board));
    const std::optional<Summary> exact = solve(race);
    const Summary sample = simulate(race, 1, 4000, 1).summary(race.players);
    check_close(textbook(race, 4000), exact.value_or(sample));
    if (exact) check_close(sample, *exact);
    ++(exact ? solved : simulated);
  }
  CHECK(solved > 60);
  CHECK(simulated > 6);
}

TEST_CASE("a deck deals a card for each die, whether or not players meet") {
  for (const std::string rule : {"again_on=7", "hold=[9]\noccupied='stay'"}) {
    const Race race{board_of("finish=16\ndice='2d6'\ntraps=[8]\nrestart=[11]\n" + rule),
                    Rulebook::table, 2, plain_deck()};
    check_close(simulate(race, 1, 20'000, 2).summary(2), *solve(race));
  }
  // Six cards add up to 21.
  const Summary pairs =
      *solve({board_of("finish=21\ndice='2d6'"), Rulebook::table, 1, plain_deck()});
  CHECK(pairs.min_rounds == 3);
  CHECK(pairs.max_rounds == 3U);
}

TEST_CASE("house rules keep a seed's games at any thread count") {
  const Race goose{find_board("goose"), Rulebook::table, 3};
  const Race apart{board_of("finish=90\ndice='3d8'\nagain_on=13\nrepeat_move=[20]")};
  for (const auto& [race, first_wins] : {std::pair(goose, 6911U), {apart, 12'747U}}) {
    const Outcomes expected = simulate(race, 2026, 20'001, 1);
    CHECK(expected.games == 20'001);
    CHECK(expected.wins[0] == first_wins);
    CHECK(simulate(race, 2026, 20'001, 3) == expected);
  }
}

TEST_CASE("a roll earns another once its move is over, even if it is lost") {
  const Board board = board_of(
      "finish=30\novershoot='stay'\noccupied='stay'\nagain_on=6\nrestart_after=3\nroll_again=[8]"
      "\nskip=[9]\nhold=[10]");
  const TableRules rules(board);
  const auto turn = [&](Spot spot, std::initializer_list<int> totals, Spot other = {29}) {
    bool over = false;
    for (const int total : totals) {
      CHECK(!over);
      const Step step = rules.step(spot, {{total}}, {&other, 1});
      spot = step.to;
      over = step.ends_turn;
    }
    CHECK(over);
    return spot.square;
  };
  CHECK(turn({1}, {6, 5}) == 12);
  CHECK(turn({2}, {6, 3, 1}) == 12);
  CHECK(turn({3}, {6}) == 9);
  CHECK(turn({4}, {6}) == 10);
  CHECK(turn({24}, {6}) == 30);
  CHECK(turn({26}, {6, 1}) == 27);
  CHECK(turn({11}, {6, 1}, {17}) == 12);
  CHECK(turn({11}, {6, 6, 6}) == 0);
}

TEST_CASE("a game in which everyone is held is a draw, and has no length") {
  const Race alone{board_of("finish=20\nhold=" + numbers(1, 6)), Rulebook::table, 1};
  check(alone);
  for (const Summary& summary : {*solve(alone), simulate(alone, 1, 100, 1).summary(1)}) {
    CHECK(summary.draw_rate.value == 1);
    CHECK(!summary.mean_rounds);
    CHECK(summary.rounds.empty());
  }
  // A 1 is held, and anything else wins. The second player's 1 frees the first.
  const Summary two = *solve({board_of("finish=2\nhold=[1]")});
  CHECK(two.draw_rate.value == 0);
  CHECK(two.win_rate[0].value == Approx(5.0 / 6 + 1.0 / 36));
  CHECK(two.max_rounds == 2U);
  // A 2 wins at once. After a 1 the player can go round for any time, but only to be held.
  const Summary ring =
      *solve({board_of("finish=30\ndice='1d2'\nhold=[8]\ninstant_win=[2]\narrows={1=6,7=6}"),
              Rulebook::table, 1});
  CHECK(ring.draw_rate.value == Approx(0.5));
  CHECK(ring.mean_rounds->value == Approx(1));
  CHECK(ring.max_rounds == 1U);
}

TEST_CASE("whether a game may never end depends on whom the players meet") {
  // Two dice cannot leave square 19, but only one player can be there.
  const std::string tight = "finish=20\ndice='2d6'\novershoot='stay'\n";
  for (const int players : {2, 3}) {
    CHECK_THROWS_WITH(check({board_of(tight), Rulebook::table, players}), Contains("square 19"));
    CHECK_NOTHROW(check({board_of(tight + "occupied='stay'"), Rulebook::table, players}));
    CHECK_THROWS_WITH(check({board_of("finish=20\nhold=[2]\nrestart=" + numbers(10, 15)),
                             Rulebook::table, players}),
                      Contains("may never end") && Contains("10 (restart)"));
  }
}

TEST_CASE("landings count arrows, restarts, repeated moves and players sent home") {
  // A 1 goes on to 3, and a 2 back to 0. From 3 any roll wins.
  const Race small{board_of("finish=4\ndice='1d2'\nrestart=[2]\narrows={1=3}"), Rulebook::table, 1};
  CHECK_THAT(solve(small)->landings, Catch::Matchers::Approx(std::vector<double>{1, 1, 1, 1, 1}));
  const Race repeating{board_of("finish=3\ndice='1d2'\nrepeat_move=[1,2]"), Rulebook::table, 1};
  CHECK_THAT(solve(repeating)->landings,
             Catch::Matchers::Approx(std::vector<double>{0, 0.5, 1, 1}));

  for (const Race& race :
       {Race{find_board("merry-journey"), Rulebook::table, 3}, Race{board_in(every_rule)},
        Race{board_of("finish=20\noccupied='send-home'")}}) {
    const Summary exact = *solve(race);
    const SampledLandings sample = sample_landings(race, 1, 20'000);
    CHECK(exact.landings.back() == Approx(1 - exact.draw_rate.value));
    CHECK_THAT(sample.per_game, Catch::Matchers::Approx(exact.landings).margin(0.05));
  }
}

TEST_CASE("a board with house rules opens whole, and any board prints as one that is the same") {
  const Board board = board_in(every_rule);
  std::string effects;
  for (const int square : board.special_squares())
    effects += std::to_string(square) + " " + board.describe(square) + ", ";
  CHECK(effects ==
        "3 arrow to 14, 7 roll_again, 10 repeat_move, 12 skip 2 turns, 17 hold, 20 repeat_move, 25 "
        "skip, "
        "29 instant_win, 33 roll_back, 38 hold, 41 arrow to 12, 44 restart, 47 repeat_move, ");
  const auto rules_of = [](const Board& one) {
    return std::tuple(one.dice.notation(), one.again_on, one.restart_after, one.overshoot,
                      one.occupied, one.arrows_chain, one.first_rolls);
  };
  CHECK((rules_of(board) == std::tuple("2d4", 8, 2, Overshoot::bounce, Occupied::swap, true,
                                       std::map<Faces, int>{{{1, 4}, 21}})));

  std::vector<Board> boards{board, board_in("tests/fixtures/board-1/spinner.toml"),
                            board_in("tests/fixtures/board-1/cards.toml"),
                            board_of("finish=1\nname='\"Jo\" \\ # {}'")};
  for (const std::string& id : builtin_boards()) boards.push_back(find_board(id));
  for (const Board& one : boards) {
    const Board again = board_of(board_text(one));
    CHECK(again.name == one.name);
    CHECK((again.dice == one.dice && again.colours == one.colours));
    CHECK((again.start == one.start && again.enter_on == one.enter_on));
    CHECK((again.squares == one.squares && rules_of(again) == rules_of(one)));
  }
}

TEST_CASE("a rule that cannot apply names its line and the cause") {
  for (const auto& [text, message] :
       {std::pair("dice='2d6'\nagain_on=13",
                  "b.toml:3: again_on = 13 can never be rolled: 2d6 gives 2 to 12"),
        {"dice='2d6'\nagain_on=1", "b.toml:3: again_on = 1 can never"},
        {"restart_after=3", "b.toml:2: restart_after counts the rolls that earn another"},
        {"dice='5d6'", "b.toml:2: the number of dice must be from 1 to 4"},
        {"dice='1d21'", "b.toml:2: a die's faces must be from 2 to 20"},
        {"dice='two'", "b.toml:2: dice are written like"},
        {"skip={5=0}", "b.toml:2: square 5 must skip from 1 to 100 turns"},
        {"hold=[5]\nskip={5=2}", "b.toml:3: square 5 has two effects: hold and skip"},
        {"occupied='send_hom'",
         "b.toml:2: occupied cannot be 'send_hom'; did you mean 'send-home'?"},
        {"[first_roll]\n'4+5'=9", "b.toml:3: the first roll 4+5 can never be rolled: 1d6"},
        {"dice='2d6'\n[first_roll]\n'4+7'=9", "b.toml:4: the first roll 4+7 can never"},
        {"dice='2d6'\n[first_roll]\n'4+5'=9\n'5+4'=8", "b.toml:5: the first roll 4+5 leads to two"},
        {"[first_roll]\nhold=[3]", "b.toml:3: unknown key 'hold' under [first_roll]"},
        {"arrows_chain=true\nrepeat_move=[5]\n[arrows]\n8=5",
         "b.toml:3: a move of 3 is repeated in a loop, so a turn would never end: 5 -> 8 -> 5"}}) {
    CHECK_THROWS_WITH(check({board_of(std::string("finish=20\n") + text)}), Contains(message));
  }
  CHECK_THROWS_WITH(check({board_of("finish=20000\nrepeat_move=" + numbers(1, 10'001))}),
                    Contains("b.toml:2: more than the limit of 10,000"));
  // No die rolls the 9 that would go round.
  CHECK_NOTHROW(check({board_of("finish=20\narrows_chain=true\nrepeat_move=[5]\narrows={14=5}")}));
}
