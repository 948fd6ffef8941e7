#include "game/replay/challenge.hpp"
#include "game/replay/replay_file.hpp"
#include "tests/game/review/players.hpp"
#include "tests/game/screens/player.hpp"
#include "tests/languages.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// The game's screens, on a system that prefers these languages.
struct Visitor : Speaking, Player {
  Visitor(const Path& folder, std::vector<std::string> system, const Language* flag = nullptr)
      : Speaking(english()),
        Player(folder, for_real(),
               {.system_languages = std::move(system), .given_language = flag}) {}

  std::string play_label() { return item("play").label; }
};

}  // namespace

TEST_CASE("the language is the flag's, or else the setting's, or else the system's") {
  const Scratch folder;
  CHECK(Visitor(folder.path(), {"tlh"}).play_label() == "Play");
  CHECK(Visitor(folder.path(), {"tlh", "pt-BR"}).play_label() == "Jogar");
  folder.write("settings.toml", read(source_file("tests/fixtures/settings-1/language.toml")));
  CHECK(Visitor(folder.path(), {"pt-BR"}).play_label() == "Играть");
  CHECK(Visitor(folder.path(), {"pt-BR"}, &language_named("en")).play_label() == "Play");
  CHECK(Visitor(folder.path(), {"pt-BR"}).play_label() == "Играть");
}

TEST_CASE("a language that is chosen on the first screen holds at once, and in the next run") {
  const Scratch folder;
  {
    Visitor player(folder.path(), {"en"}, &language_named("pt"));
    open_tour_offer(player.screens);
    player.item("language").adjust(1);
    CHECK(player.item("language").value != "Português");
    player.activate("language");
    player.activate("ru");
    CHECK(player.item("language").label == "Язык");
    player.settle();
  }
  Visitor player(folder.path(), {"pt"});
  CHECK(player.play_label() == "Играть");
  player.activate("language");
  player.activate("auto");
  CHECK(player.play_label() == "Jogar");
  CHECK_THAT(read(folder / "settings.toml"), Contains("language = \"auto\""));
}

TEST_CASE("a setting for a language that this version lacks is kept, and the system's is used") {
  const Scratch folder;
  folder.write("settings.toml", "format = 1\nlanguage = 'tlh'\n");
  Visitor player(folder.path(), {"pt"});
  CHECK(player.play_label() == "Jogar");
  CHECK_THAT(player.told(), Contains("'tlh'"));
  player.profile.change([](Settings& settings) { settings.ghost = false; });
  player.settle();
  CHECK_THAT(read(folder / "settings.toml"), Contains("language = 'tlh'"));
}

TEST_CASE("what is wrong with the settings is said in the language that they name") {
  const Scratch folder;
  folder.write("settings.toml", "format = 1\nlanguage = 'ru'\ngost = true\n");
  const Speaking restored(english());
  use_first_language({}, folder.path());
  CHECK_THAT(Player(folder.path()).told(), Contains("ключ"));
}

TEST_CASE("a change of language in a pause leaves the game as it was") {
  const Scratch folder;
  Visitor player(folder.path(), {"en"});
  player.start();
  player.press(Action::hard_drop, 3);
  player.pause();
  const std::string before = telemetry_text(player.game());
  player.activate("settings");
  player.activate("language");
  player.activate("ru");
  player.screens.pop();
  CHECK(player.screens.page().title == "Пауза");
  CHECK(telemetry_text(player.game()) == before);
}

TEST_CASE("replays, codes, counts, records and choices are the same in every language") {
  const auto stored = [](const std::string& code) {
    const Scratch folder;
    Visitor player(folder.path(), {}, &language_named(code));
    player.menu().change([](MenuChoices& choices) { choices.rules = &rule_sets()[1]; });
    player.profile.change([](Settings& settings) { settings.volume = 3; });
    player.play(marathon("classic", 18, "nes", 4));
    FlawedPlayer(player.game(), {.carelessness = 0.1, .lines = 12}).play();
    player.screens.choose_favourite();
    player.playing().end();
    const Path replay = player.files(Store::Folder::replays).at(0);
    const std::string name = replay.filename().string();
    // A replay's name starts with the time.
    return std::vector{read(replay),
                       name.substr(name.find("classic")),
                       challenge_code(player.game()).value_or("none"),
                       telemetry_text(player.game()),
                       read(folder / "settings.toml"),
                       read(folder / "choices.toml"),
                       joined(english_words_in(read(folder / "history.txt")))};
  };
  CHECK(stored("xx") == stored("en"));
}

TEST_CASE("the remarks on a file that a flag names are in the screen's language") {
  const Scratch folder;
  const Start start =
      start_with({{"sequence", folder.write("games.txt", "Game 1: IJL\nGame 2: OST\n").string()}});
  Visitor player(folder.path(), {}, &language_named("xx"));
  start.begin(player.screens);
  CHECK(!player.told().empty());
  CHECK_THAT(player.told(), !Contains("game "));
}

TEST_CASE("a mistake in the flags is told in English, and a language that is not there is named") {
  CHECK_THAT(run("LANGUAGE=ru drought --language pt --level 99").err,
             Contains("must be from 1 to 20"));
  CHECK_THAT(run("drought --language tlh").err, Contains("'tlh'") && Contains(" pt, "));
  CHECK_THAT(run("drought --language pt.po", source_file("assets/languages")).err,
             Contains("msgfmt"));
}

TEST_CASE("a translator can try a compiled catalogue without building the game") {
  const Scratch folder;
  folder.write("de.po",
               "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n"
               "msgid \"Play\"\nmsgstr \"Spielen\"\n");
  REQUIRE(run("msgfmt de.po --output-file=de.mo", folder.path()).status == 0);
  const Language* tried =
      language_in(arguments_in({{"language", (folder / "de.mo").string()}}, game_command()));
  Visitor player(folder.path(), {"ru"}, tried);
  CHECK(player.play_label() == "Spielen");
  CHECK(player.item("settings").label == "Settings");
}
