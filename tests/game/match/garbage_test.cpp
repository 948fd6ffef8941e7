#include <set>

#include "game/match/practice.hpp"
#include "game/match/seat.hpp"
#include "game/replay/challenge.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "game/rules/garbage_rules.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/text.hpp"
#include "tests/game/match/versus_players.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

Lock clearing(int lines, Lock lock = {}) {
  lock.rows = (1U << lines) - 1;
  return lock;
}

Garbage versus_garbage(const char* holes, int messiness) {
  Setup setup = setup_of("versus-1", 1);
  setup.holes = {find_randomizer(holes)};
  setup.messiness = messiness;
  return Garbage(completed(setup));
}

Outcome outcome_on_replay(const Game& game) {
  return verified_playback(replay_text(game.recording()), "a").game().outcome();
}

/// Does one thing at random: plays a little, switches something, or takes some pieces back.
void meddle(Seat& seat, bot::Pilot& pilot, RandomBits& bits) {
  constexpr std::array pieces{"bag7", "uniform", "hatetris", "bastet"};
  const auto one_of = [&](const auto& names) {
    return find_randomizer(names[bits.below(names.size())]);
  };
  Game& game = seat.game();
  const std::uint64_t what = bits.below(10);
  if (what < 3) game.leave_plan();
  if (what == 0) game.switch_to(one_of(pieces));
  if (what == 1) game.switch_to(one_of(builtin_names(BuiltinGroup::holes)));
  if (what == 2) (game.opponent() ? *game.opponent() : game).switch_to(one_of(pieces));
  if (what == 3 || game.over()) {
    const std::int64_t back = std::min<std::int64_t>(game.field().locked, 1 + bits.below(4));
    seat.take_back(game.field().locked - back, {});
    pilot = bot::Pilot({.pace = 4, .previews = 1});
    return;
  }
  seat.act({Action::soft_drop, true}, 0);
  seat.act({Action::soft_drop, false}, 0);
  for (std::uint64_t ticks = bits.below(60); ticks > 0; --ticks) {
    pilot.play(game, false);
    seat.tick(false);
  }
}

}  // namespace

TEST_CASE("the four randomizers of holes have their published figures") {
  const auto figures = [](const char* name) { return solve(find_randomizer(name)).value(); };
  CHECK(figures("holes-even").repeat_rate == near(0.1, 1e-12));
  CHECK(figures("holes-no-repeat").repeat_rate == 0);
  CHECK(figures("holes-techmino").repeat_rate == near(0.01, 1e-12));
  const Figures jstris = figures("holes-jstris");
  CHECK(jstris.repeat_rate == 0);
  for (int column = 0; column < Well::width; ++column) {
    CHECK(jstris.frequency[column] == near((column % 9 == 0 ? 17.0 : 32.0) / 290, 1e-12));
    for (const char* name : {"holes-even", "holes-no-repeat", "holes-techmino"})
      CHECK(figures(name).frequency[column] == near(0.1, 1e-12));
  }
}

TEST_CASE("a dig refills by Jstris's rule") {
  CHECK(dig_refill(0, 0, 4, 100) == 5);
  CHECK(dig_refill(0, 0, 4, 6) == 2);
  CHECK(dig_refill(0, 0, 9, 100) == 0);
  CHECK(dig_refill(1, 1, 3, 100) == 0);
  CHECK(dig_refill(1, 1, 2, 100) == 1);
  CHECK(dig_refill(2, 2, 1, 100) == 1);
  CHECK(dig_refill(1, 1, 2, 2) == 0);
  CHECK(dig_refill(1, 0, 2, 100) == 0);
}

TEST_CASE("a dig opens with nine rows, takes its holes in order, and ends with its last row") {
  const RuleSet& rules = rule_sets()[GENERATE(0, 1)];
  Setup setup = setup_of("dig-18", 3);
  setup.rules = &rules;
  setup.previews = rules.max_previews;
  Game game(setup);
  const std::vector<Symbol> holes =
      deal(find_randomizer("holes-jstris"), derive_seed(3, seed_part::holes), 18);
  for (int y = 0; y < 10; ++y)
    CHECK(game.field().well.row(y) == (y == 9 ? 0 : 0x3FF ^ 1 << holes[8 - y]));

  for (bot::Pilot pilot({.pace = 4}); !game.over(); game.tick()) {
    pilot.play(game, false);
    const Playfield& field = game.field();
    REQUIRE(std::cmp_equal(field.dug + field.garbage, game.garbage()->holes().taken()));
    REQUIRE((field.garbage <= dig_depth && (field.garbage > 0 || game.over() || !field.active)));
  }
  CHECK((game.field().ending == Ending::goal && game.field().dug == 18));
  CHECK(game.garbage()->holes().dealt().slice(0, 18) == holes);
  CHECK(game.result().dug == Dug{18, static_cast<int>(game.field().locked)});
  CHECK(game.technique().splits().size() == 18);
  CHECK(outcome_on_replay(game) == game.outcome());
}

TEST_CASE("sprints end at 20, 40 and 100 lines") {
  for (const Mode* mode : variants_of(*find_named(modes, "sprint"))) {
    Game game(setup_of(mode->name, 1));
    for (bot::Pilot pilot({bot::Style::survive}); !game.over(); game.tick()) pilot.play(game, true);
    CHECK(game.field().ending == Ending::goal);
    CHECK((game.field().lines >= mode->variant && game.field().lines < mode->variant + 4));
  }
}

TEST_CASE("clears send the rows of the attack table") {
  const auto sent = [](Lock lock, int most_lines) {
    std::vector<int> rows(most_lines + 1);
    for (int lines = 0; lines <= most_lines; ++lines)
      rows[lines] = attack_of(clearing(lines, lock));
    return rows;
  };
  CHECK(sent({}, 4) == std::vector{0, 0, 1, 2, 4});
  CHECK(sent({.spin = Spin::full}, 3) == std::vector{0, 2, 4, 6});
  CHECK(sent({.spin = Spin::mini}, 2) == std::vector{0, 0, 1});
  CHECK(attack_of(clearing(4, {.back_to_back = true})) == 5);
  CHECK(attack_of(clearing(2, {.perfect = true})) == 10);
  std::string by_combo;
  for (int combo = 1; combo <= 14; ++combo)
    by_combo += std::to_string(attack_of(clearing(1, {.combo = combo})));
  CHECK(by_combo == "00112233444555");
}

TEST_CASE(
    "an attack cancels first, waits 20 ticks, and enters eight rows at a time under one hole") {
  Garbage garbage = versus_garbage("holes-no-repeat", 0);
  garbage.receive(3, 0);
  CHECK(garbage.attack(4) == 1);
  garbage.receive(6, 100);
  garbage.receive(5, 100);
  CHECK((garbage.attack(1) == 0 && garbage.waiting() == 10 && garbage.attacked() == 5));
  CHECK(garbage.after({}, {}, 119).empty());
  CHECK(garbage.after(clearing(1), {}, 120).empty());
  const std::vector<int> first = garbage.after({}, {}, 120);
  REQUIRE(first.size() == 8);
  CHECK(std::ranges::count(first, first.front()) == 5);
  CHECK(garbage.after({}, {}, 121) == std::vector(2, first.back()));
  CHECK(garbage.waiting() == 0);
}

TEST_CASE("messiness is the chance that a row within an attack has a new hole") {
  const int messiness = GENERATE(0, 30, 100);
  Garbage garbage = versus_garbage("holes-no-repeat", messiness);
  constexpr int attacks = 2000;
  double moved = 0;
  for (int attack = 0; attack < attacks; ++attack) {
    garbage.receive(2, 0);
    const std::vector<int> holes = garbage.after({}, {}, attack_delay);
    moved += holes[0] != holes[1] ? 1 : 0;
  }
  CHECK(moved / attacks == near(messiness / 100.0, messiness == 30 ? 0.04 : 0));
}

TEST_CASE("in versus, attacks cross to the other well, and a top-out ends both games") {
  const bool left_plays = GENERATE(true, false);
  const std::optional expert = bot::opponent_at(5, 1);
  Game game(setup_of("versus-5", 2));
  fight(game, left_plays ? expert : std::nullopt, left_plays ? std::nullopt : expert);
  const Game& winner = left_plays ? game : *game.opponent();
  const Game& loser = left_plays ? *game.opponent() : game;
  CHECK((winner.field().ending == Ending::goal && loser.topped_out()));
  CHECK(winner.garbage()->attacked() > 10);
  CHECK(winner.garbage()->attacked() == loser.field().garbage + loser.rows_waiting());
  CHECK(game.queue().dealt().slice(0, 5) != game.opponent()->queue().dealt().slice(0, 5));
  Playback replayed = verified_playback(replay_text(game.recording()), "a");
  CHECK(replayed.game().opponent()->field().well == game.opponent()->field().well);
}

TEST_CASE("a script of holes that fails gives way to even holes") {
  Setup setup = setup_of("dig-10", 1);
  setup.holes = {
      script("symbols = {'1','2','3','4','5','6','7','8','9','10'}\n"
             "function start() return {n = 0} end\n"
             "function step(state) state.n = state.n + 1 assert(state.n < 4) return '2' end")};
  const Game game(setup);
  CHECK(game.field().garbage == 9);
  CHECK(!game.field().well.blocked({1, 6}));
  CHECK(game.garbage()->holes().upcoming().name() == "holes-even");
}

TEST_CASE("through any switches and undos, a game with garbage or a watcher replays as it stands") {
  const char* mode = GENERATE("zen", "dig-100", "versus-4");
  const int rules = GENERATE(0, 1);
  for (Seed seed = 0; seed < 3; ++seed) {
    Setup setup = setup_of(mode, seed, seed == 0 ? "hatetris" : "bag7");
    setup.rules = &rule_sets()[rules];
    setup.level = rules == 0 ? 1 : 15;
    setup.previews = setup.rules->max_previews / 2 + 1;
    setup.messiness = 30;
    Seat seat(setup);
    bot::Pilot pilot({.pace = 4, .previews = 1});
    RandomBits bits(seed);
    for (int step = 0; step < 50; ++step) {
      meddle(seat, pilot, bits);
      CAPTURE(mode, rules, seed, step);
      REQUIRE(outcome_on_replay(seat.game()) == seat.game().outcome());
    }
  }
}

TEST_CASE("a code of versus gives the same pieces and holes to both wells, with every switch") {
  Setup setup = setup_of("versus-5", 7);
  setup.opponent = {find_randomizer("uniform")};
  setup.messiness = 40;
  Game game(setup);
  const bot::Options expert = bot::opponent_at(5, 0);
  fight(game, expert, expert, 10);
  game.switch_to(find_randomizer("holes-jstris"));
  game.opponent()->switch_to(find_randomizer("nes"));
  fight(game, expert, expert, 40);

  const std::string code = challenge_code(game).value();
  CHECK(code.starts_with("D3"));
  Game again(read_challenge(code));
  CHECK((again.setup().messiness == 40 && again.setup().rival == game.result()));
  for (std::size_t i = 0; i < 4; ++i) {
    const Log<Symbol>& dealt = game.queues()[i]->dealt();
    Queue queue = *again.queues()[i];
    while (queue.dealt().size() < dealt.size()) queue.take();
    CHECK(queue.dealt() == dealt);
    CHECK(queue.segments().size() == (i == 0 ? 1 : 2));
  }
}

TEST_CASE(
    "a replay refuses the wrong symbols for its pieces or holes, and an opponent that it lacks") {
  Game game(setup_of("dig-10", 1));
  drop_pieces(game, 2);
  const std::string text = replay_text(game.recording());
  const auto refusal = [](const std::string& altered) {
    return parse_replay(altered, "a", Checksum::ignored);
  };
  CHECK_THROWS_WITH(refusal(replaced(text, "moves = '''\n", "moves = '''\n~")),
                    Contains("make no sense"));
  CHECK_THROWS_WITH(
      refusal(replaced(replaced(replaced(text, "[holes]", "[other]"), "[randomizer]", "[holes]"),
                       "[other]", "[randomizer]")),
      Contains("deals no pieces"));
  CHECK_THROWS_WITH(refusal(replaced(text, "format = 7", "format = 6")), Contains("altered"));
  CHECK_THROWS_WITH(parse_replay(replaced(text, "pieces_used = 2", "pieces_used = 1"), "a"),
                    Contains("checksum"));
}

TEST_CASE("codes of version 3 still give their terms") {
  const std::vector<std::string> codes =
      split(trimmed(read(source_file("tests/fixtures/code-3/codes.txt"))), '\n');
  REQUIRE(codes.size() == 2);
  const Setup dig = read_challenge(codes[0]);
  CHECK((dig.mode->name == "dig-18" && dig.holes->randomizer.name() == "holes-no-repeat"));
  CHECK((dig.rival->dug.rows == 18 && dig.rival->dug.pieces > 18));
  CHECK(Game(dig).field().well ==
        Game(verified_playback(source_file("tests/fixtures/format-7/dig.replay")).replay().setup)
            .field()
            .well);
  const Setup versus = read_challenge(codes[1]);
  CHECK((versus.mode->name == "versus-3" && versus.messiness == 30));
  CHECK(
      (versus.opponent->randomizer.name() == "uniform" && versus.holes->plan.switches.size() == 1));
}

TEST_CASE("a dig with no room for its first piece ends at once, by a key or by a tick") {
  Setup setup = setup_of("dig-10", 1);
  setup.well = well_of(std::vector<std::string>(14, "#########."));
  Game game(completed(setup));
  if (GENERATE(false, true)) {
    game.apply({Action::left, true});
  } else {
    game.tick();
  }
  CHECK(game.topped_out());
  CHECK(game.field().locked == 0);
  CHECK(outcome_on_replay(game) == game.outcome());
}
