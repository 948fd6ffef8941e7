#include "tests/game/recordings/ngf_writer.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

constexpr std::size_t drought_start = 28;

/// The longest wait of any piece is that for an I, from `drought_start` on.
Film film_with_a_drought() {
  std::string letters;
  for (int bag = 0; bag < 4; ++bag) letters += "TJZOSLI";
  for (int round = 0; round < 3; ++round) letters += "TJZOSL";
  return film_game({.level = 7, .pieces = 50, .sequence = pieces_of(letters + "ITJZOSLITJ")});
}

void check_starts_at(const Player& player, const Film& film, std::size_t piece, int level) {
  const Setup& setup = player.game().setup();
  CHECK(setup.rules->name == "classic");
  CHECK(setup.level == level);
  CHECK(setup.well.text() == film.truth.moves[piece].well->text());
  CHECK(setup.sequence.slice() == std::vector(film.pieces.begin() + piece, film.pieces.end()));
  CHECK(player.choices().rules->name == "modern");
}

}  // namespace

TEST_CASE("a drought of a NestrisChamps recording is played from its real well and level") {
  const Scratch folder;
  Player player(folder.path());
  const Film film = film_with_a_drought();
  player.drop({folder.write("game.ngf", film.bytes())});
  const bool from_the_list = GENERATE(false, true);
  if (from_the_list) player.activate("worst");
  const std::string id = from_the_list ? "0" : "drought";
  CHECK(player.item(id).help == "Start from the real well and level, under classic rules");
  player.activate(id);
  check_starts_at(player, film, drought_start, 7);
}

TEST_CASE("a drought above level 29 is played at 29") {
  const Scratch folder;
  Player player(folder.path());
  Film film = film_with_a_drought();
  for (NgfFrame& frame : film.frames) frame.level = 35;
  player.drop({folder.write("game.ngf", film.bytes())});
  player.activate("drought");
  check_starts_at(player, film, drought_start, 29);
}

TEST_CASE("a drought whose well was misread is played from the nearest earlier well") {
  const Scratch folder;
  Player player(folder.path());
  Film film = film_with_a_drought();
  for (NgfFrame& frame : film.frames) {
    if (frame.piece == drought_start || frame.piece == drought_start - 1) frame.rows = {};
  }
  player.drop({folder.write("game.ngf", film.bytes())});
  CHECK_THAT(player.item("drought").help, Contains("misread") && Contains("at piece 27"));
  player.activate("drought");
  check_starts_at(player, film, drought_start - 2, 7);
}

TEST_CASE("a drought with no well before it is played from a run-up, under the menu's rules") {
  const Scratch folder;
  Player player(folder.path());
  Film film = film_with_a_drought();
  for (NgfFrame& frame : film.frames) frame.rows = {};
  player.drop({folder.write("game.ngf", film.bytes())});
  CHECK(player.item("drought").help == "Start 10 pieces before this wait for an I");
  player.activate("drought");
  const Setup& setup = player.game().setup();
  CHECK(setup.rules->name == "modern");
  CHECK(setup.well.empty());
  CHECK(setup.sequence.size() == film.pieces.size() - (drought_start - 10));
}
