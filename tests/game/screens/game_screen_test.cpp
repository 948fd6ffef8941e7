#include <thread>

#include "game/profile/file_names.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/io/system.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("a restart builds the same game from the same seed, whatever came before") {
  const Scratch folder;
  Player player(folder.path());
  const auto play = [&] {
    player.press(Action::hold);
    player.press(Action::hard_drop, 9);
    return player.game().queue().dealt().slice();
  };
  player.start();
  const std::vector<Symbol> first = play();
  player.playing().restart();
  player.sit_out_countdown();
  CHECK(play() == first);
  CHECK(player.files(Store::Folder::replays).size() == 1);
}

TEST_CASE("Tab goes round the favourites") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  for (const char* name : {"uniform", "nes", "optimal", "bag7"}) {
    player.screens.choose_favourite();
    player.settle();
    CHECK(player.game().queue().upcoming().name() == name);
    CHECK_THAT(player.told(), Contains(find_randomizer(name).info().title));
  }
}

TEST_CASE("keys pressed in a pause do nothing to the game") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop);
  player.pause();
  const Outcome paused = player.game().outcome();
  for (const Action action : {Action::hard_drop, Action::hold, Action::left}) player.press(action);
  player.unpause();
  CHECK(player.game().outcome() == paused);
}

TEST_CASE("closing in mid-game saves it, and it resumes with its queue and bag intact") {
  const Scratch folder;
  const auto first_half = [](Player& player) {
    player.start();
    player.press(Action::hard_drop, 3);
    for (int i = 0; i < 3; ++i) player.screens.choose_favourite();
    player.settle();
    player.press(Action::hard_drop, 6);
  };
  {
    Player player(folder.path());
    first_half(player);
    CHECK(player.close());
  }
  Player resumed(folder.path(), for_real("nes"));
  resumed.resume(resumed.files(Store::Folder::unfinished).at(0));
  REQUIRE(resumed.phase() == Phase::paused);
  resumed.unpause();
  resumed.sit_out_countdown();
  resumed.press(Action::hard_drop, 20);

  const Scratch elsewhere;
  Player unbroken(elsewhere.path());
  first_half(unbroken);
  unbroken.press(Action::hard_drop, 20);
  CHECK(resumed.game().queue().dealt() == unbroken.game().queue().dealt().slice());
  CHECK(resumed.files(Store::Folder::unfinished).size() == 1);  // in case of a crash
  resumed.to_menu();
  CHECK(resumed.files(Store::Folder::unfinished).empty());
  CHECK(verified_playback(resumed.files(Store::Folder::replays).at(0)).game().field().locked == 29);
}

TEST_CASE("records keep the best of each kind, with switched games apart and none for the bot") {
  const Scratch folder;
  Player player(folder.path());
  for (const int drops : {3, 5, 2}) {
    player.play(zen("bag7", 4));
    player.press(Action::hard_drop, drops);
  }
  player.play(zen("bag7", 4));
  player.screens.choose_favourite();
  player.press(Action::hard_drop, 8);
  player.start(Players::bot);
  for (int i = 0; i < 100; ++i) player.screens.advance(0.1);
  player.close();

  const Records records = player.records();
  REQUIRE(records.bests.size() == 2);
  CHECK(records.bests[0].randomizer == "bag7");
  CHECK(records.bests[0].ticks == near(20, 1));
  CHECK(records.bests[1].randomizer == Best::switched);
  REQUIRE(records.lifetimes.size() == 2);
  CHECK(records.lifetimes[0].pieces + records.lifetimes[1].pieces == 4 + 6 + 3 + 9);
  CHECK(player.files(Store::Folder::replays).size() == 5);
}

TEST_CASE("two games running at once lose none of each other's settings, records or replays") {
  const Scratch folder;
  Profile first(folder.path());
  Profile second(folder.path());
  first.change([](Settings& settings) { settings.handling.das = 4; });
  second.change([](Settings& settings) { settings.volume = 1; });
  first.saver().flush();
  second.saver().flush();
  const Settings both = Profile(folder.path()).settings();
  CHECK(both.handling.das == 4);
  CHECK(both.volume == 1);

  Game game(zen("bag7", 1));
  drop_pieces(game, 9);
  game.quit();
  const auto save_often = [&](const Profile& profile) {
    for (int i = 0; i < 20; ++i) {
      const std::string name = unique_timestamp();
      profile.store().apply(
          {{Edit::Kind::put, "replays/" + name + ".replay", replay_text(game.recording())},
           {Edit::Kind::merge, records_file,
            records_text(Records::of_game(game.snapshot(), name, ""))}});
    }
  };
  std::thread other([&] { save_often(second); });
  save_often(first);
  other.join();
  CHECK(first.store().records().lifetimes.at(0).pieces == 400);
  CHECK(first.store().files(Store::Folder::replays).size() == 40);
}

TEST_CASE("a damaged file is set aside, and the player is told") {
  const Scratch folder;
  folder.write("settings.toml", "\x01\x02 what is this?");
  Player player(folder.path());
  CHECK_THAT(player.told(), Contains("settings.toml.damaged") && Contains("settings.toml:1"));
  CHECK(player.profile.settings() == Settings{});
  player.profile.change([](Settings& settings) { settings.ghost = false; });
  CHECK(read(folder / "settings.toml.damaged") == "\x01\x02 what is this?");

  player.resume(folder.write("unfinished/a.replay", "# Drought replay\nformat"));
  CHECK(player.phase() == Phase::menu);
  CHECK_THAT(player.told(), Contains("a.replay.damaged") && Contains("truncated"));
}

TEST_CASE("a saved game that cannot be read, or is newer, is not taken for a damaged one") {
  const Scratch folder;
  Player player(folder.path());
  const Path newer = folder.write("unfinished/newer.replay", "# Drought replay\nformat = 99");
  const Path large = folder.write("unfinished/large.replay", "");
  std::filesystem::resize_file(large, large_file_limit + 1);
  for (const auto& [file, cause] : {std::pair(newer, "newer version"), {large, "larger than"}}) {
    player.resume(file);
    CHECK(player.phase() == Phase::menu);
    CHECK_THAT(player.told(), Contains(cause));
    CHECK(std::filesystem::exists(file));
  }
}

TEST_CASE("files from a newer version are left untouched") {
  const Scratch folder;
  const std::string newer = "format = 99\nshiny = true\n";
  const std::array names{"settings.toml", "choices.toml", "records.toml"};
  for (const char* name : names) folder.write(name, newer);
  Player player(folder.path(), for_real());
  CHECK_THAT(player.told(), Contains("newer version"));
  player.profile.change([](Settings& settings) { settings.ghost = false; });
  player.start();
  player.press(Action::hard_drop);
  player.to_menu();
  player.screens.choose_favourite();
  CHECK(player.close());  // no trying again would help
  for (const char* name : names) CHECK(read(folder / name) == newer);
}

TEST_CASE("records under a later version's rules or modes are kept") {
  const Scratch folder;
  const std::string known = read(source_file("tests/fixtures/format-1/records.toml"));
  const std::string later = replaced(replaced(known, "sprint", "dig"), "classic", "arcade");
  folder.write("records.toml", later);
  Player player(folder.path(), for_real());
  player.start();
  player.press(Action::hard_drop);
  player.to_menu();
  CHECK(player.told().empty());
  CHECK(player.records().bests.size() == 3);
  CHECK_THAT(read(folder / "records.toml"),
             Contains(later.substr(later.find("[[best]]"),
                                   later.find("[[lifetime]]") - later.find("[[best]]"))));
}

TEST_CASE("with nowhere to save, play goes on and the player is told") {
  const Scratch folder;
  Player player(folder.write("a-file", "") / "data");
  player.profile.change([](Settings& settings) { settings.ghost = false; });
  CHECK(!player.profile.settings().ghost);
  CHECK_THAT(player.told(), Contains("Could not save the settings"));

  std::filesystem::remove(folder / "a-file");
  player.profile.change([](Settings& settings) { settings.volume = 1; });
  player.settle();
  CHECK(Profile(folder / "a-file/data").settings() == player.profile.settings());
}

TEST_CASE("quitting without playing leaves the requested files alone") {
  const Scratch folder;
  Player player(folder / "data");
  player.profile.games().outputs = {folder.write("t", "old"), {folder.write("r", "old")}};
  player.close();
  CHECK(read(folder / "t") == "old");
  player.watch(verified_playback(source_file("tests/fixtures/format-1/modern.replay")).replay());
  player.close();
  CHECK(read(folder / "r") == "old");
}

TEST_CASE("a resumed game's recorded sequence does not pass to the menu's next game") {
  const Scratch folder;
  MenuChoices choices = for_real();
  choices.sequence = pieces_of("IIIIIIII");
  {
    Player first(folder.path(), choices);
    first.start();
    first.press(Action::hard_drop);
    first.close();
  }
  Player second(folder.path());
  second.resume(second.files(Store::Folder::unfinished).at(0));
  CHECK(second.game().setup().sequence == choices.sequence);
  second.start();
  CHECK(second.game().setup().sequence.empty());
}

TEST_CASE("the player's own randomizers are offered, and a broken one is listed with its error") {
  const Scratch folder;
  folder.write("randomizers/good.toml", "kind = 'bag'\ncopies = 3");
  folder.write("randomizers/bad.toml", "kind = 'bag'\ncopies = 0");
  Profile profile(folder.path());
  while (!profile.collection().poll()) std::this_thread::yield();
  const auto& entries = profile.collection().entries();
  REQUIRE(entries.size() == all_builtin_names().size() + 2);
  CHECK(entries[all_builtin_names().size()].error == "bad.toml:2: the bag is empty");
  CHECK(profile.collection().with_keys({"bad.toml", "good.toml"}).at(0).bag_size() == 21);
  CHECK(profile.collection().with_keys({"good.toml", "good.toml"}).size() == 1);
}

TEST_CASE("a key belongs to one control") {
  Bindings keys = default_keys();
  const int space = keys.of(Action::hard_drop).at(0);
  keys.toggle(Action::hold, space);
  CHECK(keys.of(Action::hard_drop).empty());
  CHECK(keys.of(Action::hold).back() == space);
  CHECK(keys.of(Action::hold).size() == Bindings::most_per_control);
}

TEST_CASE("settings, records and randomizers of format 1 still open whole") {
  const Path fixtures = source_file("tests/fixtures/format-1");
  const Settings settings = read_settings(read(fixtures / "settings.toml"), "s").settings;
  Settings expected{
      {7, 0, Handling::instant, false, 0, false}, 5, false, 2, true, true, {"tgm3", "mine.toml"}};
  expected.keys.codes[0] = {13, 80};
  expected.buttons.codes[9] = {100};
  expected.buttons.of(Shortcut::undo) = {};  // its button was already the player's Restart
  CHECK(settings == expected);
  CHECK(read_settings(settings_text(settings), "s").settings == settings);

  const Records records = read_records(Field::read(fixtures / "records.toml"));
  CHECK(records.bests.at(0).result_text() == "1:01.50");
  CHECK(records.bests.at(1).result_text() == "1,234,567");
  CHECK(records.lifetimes.at(0).max_i_drought == 33);
  const std::string stored = read(fixtures / "records.toml");
  CHECK(records_text(records).ends_with(stored.substr(stored.find("[[best]]"))));
  const Path second = source_file("tests/fixtures/records-2/records.toml");
  CHECK(records_text(read_records(Field::read(second))) == read(second));
  CHECK(tetrominoes.spell(deal(load_randomizer(fixtures / "randomizer.toml"), 1, 16)) ==
        "LSTSIJZOJLJTIOSI");
}

TEST_CASE("a huge name is shortened, also in records that it had already filled") {
  const Scratch folder;
  const std::string name(900'000, 'n');
  const Randomizer mine = define("kind = 'bag'\nname = '" + name + "'");
  Game game({.randomizer = mine, .mode = zen_mode});
  drop_pieces(game, 3);
  game.quit();
  Records records;
  records.merge(Records::of_game(game.snapshot(), "a game", "2031-04-09"));
  folder.write("records.toml", replaced(records_text(records), mine.name(), name));

  Player player(folder.path(), MenuChoices{.randomizer = mine, .mode = zen_mode});
  player.start();
  player.press(Action::hard_drop, 3);
  player.to_menu();
  CHECK(player.records().lifetimes.at(0).pieces == 8);
  CHECK(read(folder / "records.toml").size() < 2000);
}

TEST_CASE("a game that nobody plays for an hour pauses") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  while (player.phase() == Phase::playing && player.game().seconds() < 4000)
    player.screens.advance(0.25);
  CHECK(player.game().seconds() == near(3600, 1));
}

TEST_CASE("a large randomizer comes in once it is ready, and a new game waits for it") {
  const Scratch folder;
  Player player(folder.path());
  const auto large = [](const std::string& name) {
    return define("kind = 'optimal'\nmax_drought = 18\nrepeat_rate = 0.1\nname = '" + name + "'");
  };
  CHECK(within_budget(1e7, [&] { player.screens.choose(large("first")); }));
  CHECK(player.screens.stage().chosen(0)->name() == "first");
  player.start();
  player.settle();
  CHECK(player.phase() == Phase::playing);
  CHECK(player.game().setup().randomizer.name() == "first");

  CHECK(within_budget(1e7, [&] { player.screens.choose(large("second")); }));
  CHECK(player.game().queue().upcoming().name() == "first");
  player.settle();
  CHECK(player.game().queue().upcoming().name() == "second");
}

TEST_CASE("a damaged file that another game is replacing is not set aside") {
  const Scratch folder;
  folder.write("records.toml", "damaged");
  os::Lock other_game = os::try_lock(folder.path());
  REQUIRE(other_game);
  const ProgressListener while_waiting([&](const Progress& progress) {
    if (!progress.waiting()) return;
    folder.write("records.toml", read(source_file("tests/fixtures/format-1/records.toml")));
    other_game = nullptr;
  });
  CHECK(Store(folder.path(), [](const std::string&) {}).records().bests.size() == 2);
  CHECK(!std::filesystem::exists(folder / "records.toml.damaged"));
}

TEST_CASE("a game under the 7-bag begins at once, with no wait for its tables") {
  const Scratch folder;
  Player player(folder.path(), seeded(define("kind = 'bag'")));
  player.menu().start(Players::person, false);
  CHECK(player.phase() == Phase::playing);
}
