#include <fmt/format.h>

#include <fstream>

#include "game/replay/replay_file.hpp"
#include "tests/game/recordings/ngf_writer.hpp"
#include "tests/game/review/players.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Plays a classic game that counts, with a blunder at piece 17, up to its results.
void play_with_a_blunder(Player& player, Seed seed = 2) {
  player.play(marathon("classic", 9, "nes", seed));
  FlawedPlayer(player.game(), {.blunders = {17}, .lines = 12}).play();
  player.playing().end();
}

void open_the_history(Player& player) {
  player.screens.home();
  player.settle();
  player.activate("library");
  player.screens.page().tabs->choose(3);
  player.activate("history");
}

}  // namespace

TEST_CASE("the results say what the pieces and the placements cost, and a mistake can be retried") {
  const Scratch folder;
  Player player(folder.path());
  play_with_a_blunder(player);
  CHECK_THAT(player.screens.page().words(), Contains("Weighing the pieces"));
  const std::vector<Symbol> pieces = player.game().queue().dealt().slice();
  player.settle();
  CHECK_THAT(player.screens.page().words(), Contains("Your placements cost"));
  player.activate("droughts");
  CHECK_THAT(player.screens.page().words(), Contains("Your worst I drought"));
  player.activate("back");
  player.activate("review");
  CHECK_THAT(player.item("mistake-1").help, Contains("Piece 17 cost"));
  player.activate("mistake-1");
  CHECK(player.game().field().locked == 16);
  CHECK(player.game().field().active->piece == static_cast<Piece>(pieces[16]));
  CHECK(player.game().setup().practice);
  player.playing().end();
  player.settle();
  player.activate("return");
  CHECK(player.screens.page().title == "Review");
  player.activate("mistake-1");
  player.pause();
  player.activate("return");
  CHECK(player.files(Store::Folder::unfinished).empty());
  player.activate("back");
  CHECK(player.offers("again"));
  CHECK(player.profile.store().history().size() == 1);
}

TEST_CASE("leaving the results cancels the review, and the history makes up for it") {
  const Scratch folder;
  Player player(folder.path());
  play_with_a_blunder(player);
  player.screens.home();
  player.settle();
  CHECK(player.profile.store().history().empty());
  play_with_a_blunder(player, 3);
  player.settle();
  folder.write("replays/broken.replay", "format = 1");

  open_the_history(player);
  CHECK(player.item("classic-marathon-9").value == "2 games");
  player.activate("classic-marathon-9");
  CHECK_THAT(player.screens.page().words(),
             Contains("Your last 2 games average") && Contains("without their luck"));
  const review::History stored = player.profile.store().history();
  CHECK(std::ranges::count_if(
            stored, [](const auto& one) { return one.second.luck_points.has_value(); }) == 2);
}

TEST_CASE("a history of 5,000 games opens without reading their replays") {
  const Scratch folder;
  review::History history;
  for (int game = 0; game < 5000; ++game) {
    const std::string name = fmt::format("{:04}.replay", game);
    history[name] = {{rule_sets().data(), modes.data(), 1 + game % 2, {.score = 1000}}, true, -200};
    std::filesystem::create_directories(folder / "replays");
    if (game > 0) std::ofstream(folder / "replays" / name) << "This would be refused.";
  }
  folder.write("history.txt", review::history_text(history));
  Player player(folder.path());
  open_history(player.screens);
  player.settle();
  CHECK(player.item("modern-marathon-1").value == "2,499 games");  // One has been deleted.
  CHECK(player.item("modern-marathon-2").help ==
        "Your last 10 games average a score of 1,000, or 1,200 without their luck.");
}

TEST_CASE("a history from a newer version is left as it is, and a damaged one is made again") {
  const Scratch folder;
  const std::string text = GENERATE("drought-history 2\n", "\x01\xFF nonsense");
  folder.write("history.txt", text);
  Player player(folder.path());
  play_with_a_blunder(player);
  open_the_history(player);
  CHECK(player.item("classic-marathon-9").value == "1 game");
  CHECK(player.told().empty());
  CHECK((read(folder / "history.txt") == text) == text.starts_with("drought"));
}

TEST_CASE("a stored replay can be reviewed from the Library, and that can be cancelled") {
  const Scratch folder;
  folder.write("replays/old.replay", replay_text(played(marathon("modern", 1, "bag7", 2),
                                                        {.blunders = {17}, .lines = 12})));
  Player player(folder.path());
  player.activate("library");
  player.activate("replays/old.replay");
  player.item("review").activate();
  player.screens.press(MenuKey::back);
  player.settle();
  CHECK(player.offers("rename"));
  player.activate("review");
  player.activate("mistake-1");
  CHECK(player.game().field().locked == 16);
}

TEST_CASE("a mistake in a real NES game is retried from its real well and level") {
  const Scratch folder;
  const Film film = film_game({.level = 15, .pieces = 40, .bot = {.style = bot::Style::survive}});
  Player player(folder.path());
  player.drop({folder.write("game.ngf", film.bytes())});
  player.activate("review");
  const std::size_t piece = std::stoul(player.item("mistake-1").help.substr(6));
  player.activate("mistake-1");
  CHECK(player.game().rule_set().name == "classic");
  CHECK(player.game().field().level == 15);
  CHECK(player.game().field().well == film.truth.moves.at(piece - 1).well);
  CHECK(player.game().queue().dealt()[0] == film.pieces[piece - 1]);
}
