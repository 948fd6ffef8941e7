#include <fmt/format.h>

#include "game/forecast/design.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;
using Folder = Store::Folder;
namespace fs = std::filesystem;

namespace {

void play_and_end(Player& player, int pieces) {
  player.start();
  player.press(Action::hard_drop, pieces);
  player.to_menu();
  player.settle();
}

void open_tab(Player& player, int tab) {
  player.screens.home();
  player.activate("library");
  player.screens.page().tabs->choose(tab);
  player.screens.page();
  player.settle();
}

void type(Player& player, const std::string& text) {
  *player.screens.top().typed_text() = text;
  player.activate("done");
}

Path backup_of(Player& player, const Scratch& folder) {
  fs::remove_all(folder / "exports");
  open_tab(player, 4);
  player.activate("backup");
  return fs::directory_iterator(folder / "exports")->path();
}

std::map<Path, std::string> contents_of(const Scratch& folder) {
  std::map<Path, std::string> all;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
    if (entry.is_regular_file()) all[entry.path()] = read(entry.path());
  }
  return all;
}

}  // namespace

TEST_CASE(
    "a replay, a saved game and a randomizer can each be renamed, copied, deleted and brought "
    "back") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  play_and_end(player, 3);
  player.start();
  player.press(Action::hard_drop, 2);
  player.screens.home();
  player.profile.save_design(define(Design().definition()));
  const int tab = GENERATE(0, 1, 2);
  const auto which = static_cast<Folder>(tab);
  const Path file = player.files(which).at(0);
  const std::string bytes = read(file);
  const std::string id = Store::inner_path(file);
  const auto wait_for_row = [&] {
    while (!player.offers(id)) player.ticks(1);
    player.settle();
  };
  open_tab(player, tab);
  wait_for_row();

  player.activate(id);
  player.activate("rename");
  type(player, "My {best} / ö");
  CHECK(player.screens.page().title == "My {best} / ö");
  player.activate("download");
  CHECK(read(folder / ("exports/My-{best}-ö" + file.extension().string())) == bytes);

  player.activate("delete");
  CHECK(player.files(which).empty());
  CHECK(!player.offers(id));
  CHECK(player.screens.page().items[player.screens.selected()].id == "undelete");
  player.activate("undelete");
  CHECK(read(file) == bytes);
  wait_for_row();
  CHECK(player.item(id).label == "My {best} / ö");
  CHECK(Profile(folder.path()).choices().names.at(id) == "My {best} / ö");
}

TEST_CASE("a deleted file can be brought back only from its own tab") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  play_and_end(player, 3);
  open_tab(player, 0);
  player.activate(Store::inner_path(player.files(Folder::replays).at(0)));
  player.activate("delete");
  CHECK(player.offers("undelete"));
  open_tab(player, 1);
  CHECK(!player.offers("undelete"));
}

TEST_CASE("the very next press after Save for later resumes that game") {
  const Scratch folder;
  Player player(folder.path(), for_real());
  for (const int pieces : {2, 4}) {
    player.start();
    player.press(Action::hard_drop, pieces);
    player.screens.home();
  }
  const MenuItem selected = player.screens.page().items[player.screens.selected()];
  REQUIRE(selected.id == "resume");
  selected.activate();
  player.settle();
  CHECK(player.game().field().locked == 4);
  player.to_menu();
  CHECK(player.files(Folder::unfinished).size() == 1);
}

TEST_CASE("a saved game that travels in backups stays one game, at its latest stage") {
  const Scratch home;
  const Scratch away;
  Player first(home.path(), for_real());
  Player second(away.path(), for_real());
  const auto put_aside = [](Player& player) {
    player.screens.home();
    player.settle();
    player.ticks(240);
  };
  const auto play_on = [](Player& player, int pieces) {
    player.resume(player.files(Folder::unfinished).at(0));
    player.unpause();
    player.sit_out_countdown();
    player.press(Action::hard_drop, pieces);
  };
  const auto saved_text = [](Player& player) {
    REQUIRE(player.files(Folder::unfinished).size() == 1);
    return read(player.files(Folder::unfinished).front());
  };
  first.start();
  first.press(Action::hard_drop, 2);
  put_aside(first);
  const Path early = backup_of(first, home);
  second.drop({early});
  play_on(second, 2);
  put_aside(second);
  const std::string later = saved_text(second);

  second.drop({early});
  CHECK(saved_text(second) == later);
  SECTION("the later stage replaces the earlier") {
    first.drop({backup_of(second, away)});
    CHECK(saved_text(first) == later);
  }
  SECTION("a game that has been finished does not come back") {
    play_on(second, 1);
    second.to_menu();
    second.settle();
    second.drop({early});
    CHECK(second.files(Folder::unfinished).empty());
  }
  SECTION("two that went different ways are both kept") {
    play_on(first, 0);
    first.press(Action::left);
    first.press(Action::hard_drop);
    put_aside(first);
    first.drop({backup_of(second, away)});
    CHECK(first.files(Folder::unfinished).size() == 2);
  }
}

TEST_CASE("the name of a saved game passes to its replay") {
  const Scratch folder;
  Player player(folder.path());
  player.start();
  player.press(Action::hard_drop);
  player.pause();
  const std::string saved = Store::inner_path(player.files(Folder::unfinished).at(0));
  player.profile.remember([&](Choices& choices) { choices.names[saved] = "Lunch"; });
  player.to_menu();
  const std::string replay = Store::inner_path(player.files(Folder::replays).at(0));
  CHECK(player.profile.choices().names == std::map<std::string, std::string>{{replay, "Lunch"}});
}

TEST_CASE("a randomizer keeps its records when it is renamed, and plays under its new name") {
  const Scratch folder;
  folder.write("randomizers/mine.toml", "kind = 'bag'\ncopies = 3");
  Player player(folder.path(), for_real());
  player.settle();
  player.screens.choose(player.profile.collection().with_keys({"mine.toml"}).at(0));
  play_and_end(player, 3);
  open_tab(player, 2);
  player.activate("randomizers/mine.toml");
  CHECK(!player.offers("design"));
  player.activate("rename");
  type(player, "Triple");
  play_and_end(player, 5);
  CHECK(player.records().bests.size() == 1);
  CHECK(player.item("play").value == "Zen, Triple");
  open_tab(player, 3);
  CHECK(player.item("0").label == "Modern zen, Triple");
}

TEST_CASE("designs of one name can be told apart, and each opens in the designer as it was made") {
  const Scratch folder;
  Player player(folder.path());
  std::vector<Design> designs(6, {.title = "7-bag"});
  designs[0].copies = {4, 0, 1, 2, 3, 1, 1};
  designs[0].kind_opening = true;
  designs[1].rolls = 0;
  designs[2].weights[3] = 0;
  designs[3].after[2][5] = 8;
  designs[4].growth = 2;
  designs[5].fix_repeats = true;
  designs[5].max_sz_run = designs[5].max_streak = 3;
  for (int kind = 0; kind < 6; ++kind) {
    designs[kind].kind = static_cast<Design::Kind>(kind);
    for (int times = 0; times < 2; ++times)
      player.profile.save_design(define(designs[kind].definition()));
  }
  REQUIRE(player.files(Folder::randomizers).size() == 6);
  open_tab(player, 2);
  for (int kind = 0; kind < 6; ++kind) {
    const MenuItem row = player.screens.page().items.at(kind);
    CHECK(row.label == (kind == 0 ? "7-bag (yours)" : fmt::format("7-bag (yours) ({})", kind + 1)));
    player.activate(row.id);
    player.activate("design");
    CHECK(player.screens.designer_wanted.value().value().definition() ==
          designs[kind].definition());
    player.screens.pop();
  }
}

TEST_CASE("backups merge either way round, any number of times, and count nothing twice") {
  const Scratch here;
  const Scratch there;
  here.write("records.toml", read(source_file("tests/fixtures/format-1/records.toml")));
  here.write("randomizers/mine.toml", "kind = 'bag'");
  there.write("randomizers/mine.toml", "kind = 'nes'");
  Player home(here.path(), for_real("tgm1"));
  Player away(there.path(), for_real("tgm1"));
  const Path old_backup = here.write("old.backup", read(backup_of(home, here)));
  const Records old = home.records();
  home.profile.change([](Settings& settings) { settings.handling.das = settings.volume = 3; });
  away.profile.change([](Settings& settings) { settings.volume = 9; });
  away.profile.remember(
      [](Choices& choices) { choices.names["randomizers/mine.toml"] = "Theirs"; });
  play_and_end(home, 3);
  play_and_end(away, 9);

  for (int round = 0; round < 2; ++round) {
    away.drop({backup_of(home, here)});
    CHECK(away.screens.page().facts.at(0).second == (round == 0 ? "1" : "0"));
    home.drop({backup_of(away, there), old_backup});
  }
  for (Player* player : {&home, &away}) {
    CHECK(player->files(Folder::replays).size() == 2);
    CHECK(player->files(Folder::randomizers).size() == 2);
    CHECK(player->profile.settings().handling.das == 3);
    const Records records = player->records();
    CHECK(records.bests.size() == old.bests.size() + 1);
    const std::vector<Lifetime> totals = records.totals();
    CHECK(std::ranges::find(totals, "tgm1", &Lifetime::randomizer)->pieces == 4 + 10);
    for (const Lifetime& one : old.lifetimes)
      CHECK(std::ranges::find(totals, one.randomizer, &Lifetime::randomizer)->pieces == one.pieces);
  }
  CHECK((home.profile.settings().volume == 3 && away.profile.settings().volume == 9));
  CHECK(read(here / "randomizers/mine.toml") == "kind = 'bag'");
  CHECK(home.profile.choices().names ==
        std::map<std::string, std::string>{{"randomizers/mine_2.toml", "Theirs"}});
}

TEST_CASE("a backup of format 1 opens whole, and the menu takes up its choices") {
  const Scratch folder;
  const Path fixtures = source_file("tests/fixtures");
  Player player(folder.path());
  player.drop({fixtures / "backup-1/drought-2027-01-01.backup"});
  player.settle();
  CHECK(player.profile.choices() == read_choices(Field::read(fixtures / "choices-2/choices.toml")));
  CHECK(Profile(folder.path()).choices() == player.profile.choices());
  CHECK((player.profile.settings().handling.das == 7 && player.profile.settings().volume == 2));
  CHECK(player.records().bests.at(0).level == 18);
  CHECK((player.records().totals().at(0).pieces == 500 &&
         player.records().totals()[0].max_drought == 35));
  CHECK(
      (player.files(Folder::replays).size() == 1 && player.files(Folder::unfinished).size() == 1));
  const MenuChoices& choices = player.choices();
  CHECK((choices.level == 18 && choices.randomizer.info().title == "Généreux"));
  CHECK((choices.right->name() == "tgm3" && choices.bot.pace == 0.75 &&
         choices.bot.style == bot::Style::survive));
}

TEST_CASE(
    "a backup that is damaged, too large, newer or reaches outside is refused, and changes "
    "nothing") {
  const Scratch folder;
  const Scratch files;
  Player player(folder.path(), for_real());
  play_and_end(player, 3);
  const auto before = contents_of(folder);
  const std::string good = read(source_file("tests/fixtures/backup-1/drought-2027-01-01.backup"));
  std::string flipped = good;
  flipped[good.size() / 2] ^= 1;
  const auto holding = [](const Edit& edit) {
    return packed_backup(change_text({{Edit::Kind::put, "replays/fine.replay", "x"}, edit}));
  };
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, const char*>>{
           {flipped, "damaged"},
           {good.substr(0, good.size() - 1), "cut short"},
           {"", "damaged"},
           {"Drought backup 1\n300000000\nx", "limit of 256 MB"},
           {replaced(good, "backup 1", "backup 2"), "newer version"},
           {holding({Edit::Kind::merge, records_file, "format = 99"}), "newer version"},
           {holding({Edit::Kind::merge, choices_file, "format = ["}), "choices.toml"},
           {holding({Edit::Kind::put, "../evil.replay", "x"}), "not one of the game's files"},
           {holding({Edit::Kind::put, "replays/../../evil.replay", "x"}),
            "not one of the game's files"},
           {holding({Edit::Kind::put, records_file, "x"}), "not one of the game's files"}}) {
    player.drop({files.write("mine.backup", bytes)});
    CHECK_THAT(player.told(), Contains(cause));
    CHECK(contents_of(folder) == before);
  }
  player.drop({files.write(
      "mine.backup",
      holding({Edit::Kind::remove, Store::inner_path(player.files(Folder::replays).at(0))}))});
  CHECK(player.files(Folder::replays).size() == 2);
}
