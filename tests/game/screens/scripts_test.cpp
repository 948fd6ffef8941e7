#include "game/replay/challenge.hpp"
#include "game/replay/replay_file.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

const char* const fails_at_ten =
    "function step(s)\n s.n = (s.n or 0) + 1\n assert(s.n < 10, 'oh')\n return 'O' end";

std::string only(char piece) { return std::string("function step() return '") + piece + "' end"; }

Setup under(const Randomizer& randomizer) {
  Setup setup = zen("bag7", 4);
  setup.randomizer = randomizer;
  return setup;
}

/// Lets time pass until the player is told something with these words.
void await_notice(Player& player, const std::string& words) {
  const auto told = [&] {
    return std::ranges::any_of(player.profile.notices().shown(),
                               [&](const Notices::Notice& notice) {
                                 return notice.text.find(words) != std::string::npos;
                               });
  };
  for (int tries = 0; tries < 20'000 && !told(); ++tries) {
    player.screens.advance(0.3);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  INFO(words);
  REQUIRE(told());
}

}  // namespace

TEST_CASE("when a script fails the player is told, and the game, its replay and its code go on") {
  const Scratch folder;
  Player player(folder.path(), seeded(script(fails_at_ten)));
  player.start();
  player.press(Action::hard_drop, 12);
  CHECK(player.told() == "my.lua:3: oh. The 7-bag deals in its place.");
  CHECK(player.phase() == Phase::playing);
  const Game& game = player.game();
  CHECK(game.queue().segments().back().start == 9);
  player.screens.choose(script("function step() error('at once') end"));
  player.press(Action::hard_drop, 2);
  player.screens.choose(find_randomizer("nes"));
  player.press(Action::hard_drop, 3);
  const std::vector<Symbol> dealt = game.queue().dealt().slice();

  CHECK(verified_playback(replay_text(game.recording()), "r").game().queue().dealt().slice() ==
        dealt);
  Game again(read_challenge(challenge_code(game).value()));
  drop_pieces(again, 17);
  CHECK(again.queue().dealt().slice() == dealt);
  for (int i = 0; i < 15; ++i) player.undo();
  player.press(Action::hard_drop, 15);
  CHECK(player.game().queue().dealt().slice() == dealt);
}

TEST_CASE("a script cannot make a game, or its replay, cost without end") {
  Game game(
      under(script("function step() for _ = 1, 9e5 do end return math.random() < 2 and 'O' end")));
  for (int i = 0; i < 200; ++i) {  // each later segment is allowed less
    game.switch_to(find_randomizer(i % 2 == 0 ? "bag7" : "nes"));
    drop_pieces(game, 1);
  }
  game.switch_to(game.setup().randomizer);
  drop_pieces(game, 10);
  REQUIRE(game.queue().segments().back().failure);
  CHECK_THAT(*game.queue().segments().back().failure, Contains("too slow"));
}

TEST_CASE("a replay of format 4 carries its scripts") {
  Playback playback = verified_playback(source_file("tests/fixtures/format-4/scripts.replay"));
  const Log<Segment>& segments = playback.game().queue().segments();
  REQUIRE(segments.size() > 1);
  CHECK(segments[0].randomizer->deals_slowly());
  CHECK(segments[1].title() == "No echo");
}

TEST_CASE("a replay or a code keeps the arithmetic that its script ran under") {
  const Path fixtures = source_file("tests/fixtures");
  const Randomizer today = load_randomizer(fixtures / "script-1/octaves.lua");
  Playback released = verified_playback(fixtures / "format-4/rounded-math.replay");
  const Randomizer rounded = released.game().setup().randomizer;
  CHECK(deal(rounded, 5, 30) != deal(today, 5, 30));
  CHECK(record_name(rounded) == record_name(today));
  CHECK(verified_playback(replay_text(released.game().recording()), "a").game().outcome() ==
        released.game().outcome());
  const auto code_and_pieces = split(trimmed(read(fixtures / "code-1/rounded-math.txt")), ' ');
  CHECK(deal(read_challenge(code_and_pieces[0]).randomizer, 5, 30) ==
        pieces_of(code_and_pieces[1]));

  Playback precise = verified_playback(fixtures / "format-5/precise-math.replay");
  CHECK(precise.game().setup().randomizer == today);
  CHECK(read_challenge(*challenge_code(precise.game())).randomizer == today);
  CHECK(verified_playback(fixtures / "format-5/bag7+x.replay").game().setup().randomizer ==
        find_randomizer("bag7+x"));
  CHECK_THROWS_WITH(define(replaced(today.info().definition, "format = 2", "format = 3")),
                    Contains("newer version"));
}

TEST_CASE("a script is reloaded when its file changes, from the folder, a flag or a drop") {
  const Scratch folder;
  const std::string how = GENERATE("folder", "flag", "drop");
  const std::string name = how == "folder" ? "randomizers/mine.lua" : "mine.lua";
  const Path file = folder.write(name, only('I'));
  Player player(folder.path());
  if (how == "folder") {
    player.settle();
    player.screens.choose(player.profile.collection().with_keys({"mine.lua"}).at(0));
  } else if (how == "flag") {
    cli::Arguments arguments;
    arguments.set("--randomizer", file.string());
    const Start start(arguments, std::chrono::minutes(1));
    player.choices() = start.choices();
    start.begin(player.screens);
  } else {
    player.drop({file});
  }
  player.settle();
  player.start();
  player.pause();
  const std::size_t entries = player.profile.collection().entries().size();
  const auto next_dealt = [&] { return deal(*player.game().queue().upcoming().randomizer, 1, 1); };
  CHECK(next_dealt() == pieces_of("I"));

  folder.write(name, "function step(");
  await_notice(player, "mine.lua:1: ");
  CHECK(next_dealt() == pieces_of("I"));
  folder.write(name, only('T'));
  await_notice(player, "Reloaded mine.lua");
  CHECK(next_dealt() == pieces_of("T"));
  CHECK(player.profile.notices().shown().size() == 1);
  CHECK(player.profile.collection().entries().size() <= entries + 1);
  if (how == "folder") return;
  player.screens.choose_favourite();
  player.screens.choose_favourite(0, -1);
  CHECK(player.screens.stage().chosen(0)->name() == "mine");
}

TEST_CASE("the game says that it plays only tetrominoes, and survives rules that clash") {
  const Scratch folder;
  const Path pity =
      folder.write("randomizers/pity.lua", read(source_file("assets/scripts/pity.lua")));
  Player player(folder.path());
  player.settle();
  const auto refusal = Contains("the game plays only tetrominoes, and 'pity' deals hit miss");
  CHECK_THAT(player.profile.collection().entries().back().error, refusal);
  CHECK_THROWS_WITH(work::answer_to(work::Open{read(pity), "pity.lua"}), refusal);
  cli::Arguments arguments;
  arguments.set("--randomizer", pity.string());
  CHECK_THROWS_WITH(Start(arguments, {}), refusal);
  Replay replay = Game(zen("bag7", 1)).recording();
  replay.setup.randomizer = example("pity");
  CHECK_THROWS_WITH(parse_replay(replay_text(replay), "r"), refusal);

  player.screens.choose(
      define("kind = 'optimal'\nmax_drought = 6\nmax_run = { SIJ = 1, SLO = 1, STZ = 1 }"));
  CHECK_THAT(player.told(), Contains("these rules clash"));
  CHECK(player.screens.stage().chosen(0)->name() == "bag7");
}

TEST_CASE("saving a script leaves a game that is dealing something else alone") {
  const Scratch folder;
  Player player(folder.path());
  player.drop({folder.write("mine.lua", only('I'))});
  player.start();
  player.screens.choose(find_randomizer("nes"));
  player.pause();
  folder.write("mine.lua", only('T'));
  for (int i = 0; i < 20; ++i, player.settle()) player.screens.advance(0.3);
  CHECK(player.game().queue().upcoming().name() == "nes");

  player.screens.home();
  await_notice(player, "Reloaded mine.lua");
  CHECK(deal(player.choices().randomizer, 1, 1) == pieces_of("T"));
}

TEST_CASE(
    "a script that fails on its first piece is refused with its line, and the old one stays") {
  const Scratch folder;
  const Scratch files;
  Player player(folder.path());
  player.drop({files.write("mine.lua", "function step() return 'T' end")});
  player.drop({files.write("other/mine.lua", "function step()\n error('at once') end")});
  CHECK_THAT(player.told(), Contains("mine.lua:2: at once"));
  CHECK(deal(player.choices().randomizer, 1, 1) == pieces_of("T"));
}
