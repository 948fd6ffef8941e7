#include "game/recordings/reader.hpp"
#include "game/rules/classic.hpp"
#include "randomizers/report/json.hpp"
#include "tests/game/recordings/ngf_writer.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
using recordings::Recording;
using recordings::SeenGame;
using recordings::SeenMove;

namespace {

using Indices = std::vector<std::size_t>;

Recording read_all(std::string bytes, const recordings::Options& options = {}) {
  Recording all;
  recordings::read_chunks([&] { return std::exchange(bytes, {}); }, "f", options, all.sink());
  return all;
}

SeenGame read_game(const Film& film, int version = 3) {
  const Recording all = read_all(film.bytes(version));
  REQUIRE(all.games.size() == 1);
  REQUIRE(all.games[0].seen);
  REQUIRE(all.games[0].seen->moves.size() == all.games[0].pieces.size());
  return *all.games[0].seen;
}

std::string in_grey(const Well& well) {
  std::string text = well.text();
  std::ranges::replace_if(text, [](char c) { return c >= 'A'; }, 'X');
  return text;
}

/// Checks that all that was read is true, from the film's piece `first` on. Returns the pieces
/// whose moves were skipped, apart from the last.
Indices skipped_moves(const SeenGame& seen, const Film& film, std::size_t first = 0) {
  Indices skipped;
  for (std::size_t i = 0; i < seen.moves.size(); ++i) {
    const SeenMove& move = seen.moves[i];
    const SeenMove& real = film.truth.moves.at(first + i);
    CAPTURE(first + i);
    if (move.well) {
      REQUIRE(in_grey(*move.well) == in_grey(*real.well));
      REQUIRE(move.lines == real.lines);
      REQUIRE(move.level == real.level);
    }
    if (move.cells) {
      REQUIRE(real.cells);
      REQUIRE(std::ranges::is_permutation(*move.cells, *real.cells));
    } else if (i + 1 < seen.moves.size()) {
      skipped.push_back(first + i);
    }
  }
  return skipped;
}

void check_scores(const SeenGame& seen, const Film& film, std::size_t first = 0) {
  for (std::size_t i = 0; i < seen.moves.size(); ++i) {
    CAPTURE(first + i);
    REQUIRE(seen.moves[i].score == film.truth.moves.at(first + i).score);
  }
  CHECK(seen.score == film.truth.score);
  CHECK(seen.lines == film.truth.lines);
}

/// Changes each frame of the pieces from `first` to `last`.
void spoil(Film& film, std::size_t first, std::size_t last,
           const std::function<void(NgfFrame&)>& change) {
  for (NgfFrame& frame : film.frames) {
    if (frame.piece >= first && frame.piece <= last) change(frame);
  }
}

/// Returns the first of three pieces in a row, from `from` on, that are all different.
std::size_t three_different(const Film& film, std::size_t from) {
  const auto piece = [&](std::size_t i) { return film.pieces.at(from + i); };
  while (piece(0) == piece(1) || piece(1) == piece(2) || piece(0) == piece(2)) ++from;
  return from;
}

/// Makes the film one that begins at 500 lines of a level-18 start, with this score. It has no soft
/// drops, and `shown` turns the true score into that on the screen.
Film late_in_a_game(Film film, int score, const std::function<int(int)>& shown) {
  constexpr int lines_before = 500;
  const auto level_at = [](std::int64_t lines) { return static_cast<int>(6 + lines / 10); };
  std::map<std::int64_t, int> score_at{{lines_before, score}};
  for (NgfFrame& frame : film.frames) {
    frame.lines += lines_before;
    frame.level = level_at(frame.lines);
    score += classic_points.at(frame.lines - score_at.rbegin()->first) * (frame.level + 1);
    score_at[frame.lines] = score;
    frame.score = shown(score);
    for (int& counter : frame.counters) counter += 178;
    frame.counters[0] += lines_before * 10 / 4 - 7 * 178;
  }
  for (SeenMove& move : film.truth.moves) {
    move.lines += lines_before;
    move.level = level_at(move.lines);
    move.score = score_at.at(move.lines);
  }
  film.truth.lines += lines_before;
  film.truth.score = score;
  return film;
}

/// Films a player who presses keys at random, and so makes tucks and spins, and tops out soon.
Film film_of_chance(Seed seed) {
  constexpr std::array actions{Action::left, Action::right, Action::rotate_left,
                               Action::left, Action::right, Action::rotate_right,
                               Action::left};
  Setup setup = FilmOptions{.seed = seed}.setup();
  setup.bot = false;
  Game game(setup);
  Film film;
  for (const Symbol choice : deal(find_randomizer("uniform"), seed, 20'000)) {
    if (game.over()) break;
    tap(game, actions[choice]);
    film.shoot(game, game.tick());
  }
  return film;
}

}  // namespace

TEST_CASE("a clean recording of any version gives every move, well and figure of its game") {
  const Film film = film_game({.level = 5, .pieces = 200});
  REQUIRE(film.truth.moves.back().level > 5);
  for (const int version : {1, 2, 3, 4}) {
    CAPTURE(version);
    const SeenGame seen = read_game(film, version);
    CHECK(skipped_moves(seen, film).empty());
    check_scores(seen, film);
    CHECK(seen.moves.size() == film.pieces.size());
    CHECK(seen.moves.back().well->text() == film.truth.moves.back().well->text());
    CHECK(seen.last_preview == film.truth.last_preview);
    CHECK_FALSE(seen.topped_out);
  }
}

TEST_CASE("a top-out is known by a blocked spawn, or else by the curtain") {
  Film film = film_game({.pieces = 30, .tops_out = true});
  const std::size_t last = film.pieces.size() - 1;
  SECTION("the frames end before the curtain") {
    film.frames.resize(film.frames.size() - Well::visible);
    CHECK(skipped_moves(read_game(film), film).empty());
  }
  SECTION("the last wells are misread") {
    spoil(film, last - 1, last, [](NgfFrame& frame) { frame.rows[0] = Film::full_row; });
    CHECK_FALSE(read_game(film).moves.back().well);
  }
  CHECK(read_game(film).topped_out);
}

TEST_CASE("tucks, and pieces that lock partly above the top, are read as they were played") {
  int tucks = 0;
  int above_the_top = 0;
  for (Seed seed = 1; seed <= 150; ++seed) {
    CAPTURE(seed);
    const Film film = film_of_chance(seed);
    const SeenGame seen = read_game(film);
    CHECK(skipped_moves(seen, film).size() <= 1);
    for (const SeenMove& move : seen.moves) {
      if (!move.cells) continue;
      tucks += move.well->fits(shifted(*move.cells, {0, 1})) ? 0 : 1;
      above_the_top += std::ranges::max(*move.cells, {}, &Cell::y).y >= Well::visible ? 1 : 0;
    }
  }
  CHECK(tucks > 0);
  CHECK(above_the_top > 0);
}

TEST_CASE("misread frames cost few moves, and never give a wrong one") {
  for (Seed seed = 1; seed <= 10; ++seed) {
    CAPTURE(seed);
    const Film some = film_game({.seed = seed, .level = 18, .misread_one_in = 8});
    const SeenGame seen = read_game(some);
    CHECK(skipped_moves(seen, some).size() <= 1);
    CHECK(seen.score == near(some.truth.score, 20));
    const Film most = film_game({.seed = seed, .level = 18, .misread_one_in = 1});
    CHECK(skipped_moves(read_game(most), most).size() < most.pieces.size() / 10);
  }
}

TEST_CASE("the numbers may change a frame before the well, or a frame after it") {
  const Film clean = film_game();
  for (const int lag : {-1, 1}) {
    CAPTURE(lag);
    Film film = clean;
    for (std::size_t i = 1; i + 1 < film.frames.size(); ++i)
      film.frames[i].rows = clean.frames[i + lag].rows;
    const SeenGame seen = read_game(film);
    CHECK(skipped_moves(seen, film).empty());
    check_scores(seen, film);
  }
}

TEST_CASE("a long pause, which blanks the screen, costs no move") {
  Film film = film_game();
  const auto paused = std::ranges::find(film.frames, 50U, &NgfFrame::piece) + 1;
  NgfFrame blank = *paused;
  blank.rows = {};
  blank.lines = blank.level = blank.score = blank.preview = NgfFrame::unread;
  if (GENERATE(false, true)) blank.counters.fill(NgfFrame::unread);
  film.frames.insert(paused, 1000, blank);
  CHECK(skipped_moves(read_game(film), film).empty());
}

TEST_CASE("moves are picked up again at the first well after a misread") {
  Film film = film_game();
  const int right = film.truth.moves[50].lines;
  SECTION("the well is blank") {
    spoil(film, 50, 52, [](NgfFrame& frame) { frame.rows = {}; });
  }
  SECTION("one block is missed for several pieces") {
    spoil(film, 50, 52, [](NgfFrame& frame) { frame.rows[0] &= frame.rows[0] - 1; });
  }
  SECTION("the lines disagree with the well") {
    spoil(film, 50, 52, [&](NgfFrame& frame) { frame.lines = right + 70; });
  }
  const SeenGame seen = read_game(film);
  CHECK(skipped_moves(seen, film) == Indices{49, 50, 51, 52});
  CHECK(seen.moves[49].well);
  CHECK_FALSE(seen.moves[51].well);
  CHECK(seen.moves[51].lines <= seen.moves[53].lines);
  CHECK(seen.moves[53].score == film.truth.moves[53].score);
  CHECK(seen.score == film.truth.score);
}

TEST_CASE("a piece whose frames are all lost keeps its place among the moves") {
  Film film = film_game();
  std::erase_if(film.frames, [](const NgfFrame& frame) { return frame.piece == 50; });
  CHECK(skipped_moves(read_game(film), film) == Indices{49, 50});
}

TEST_CASE("a level or a score that is misread for many pieces is put right") {
  Film film = film_game({.level = 5, .pieces = 200});
  spoil(film, 0, 30, [](NgfFrame& frame) { frame.level = 6; });
  spoil(film, 60, 90, [](NgfFrame& frame) { frame.score += 500'000; });
  const SeenGame seen = read_game(film);
  CHECK(skipped_moves(seen, film).empty());
  CHECK(seen.moves[90].score <= film.truth.moves[90].score);
  CHECK(seen.moves[90].score >= film.truth.moves[59].score);
  CHECK(seen.score == film.truth.score);
}

TEST_CASE("the lines follow from the moves where they were never read") {
  Film film = film_game();
  spoil(film, 0, film.pieces.size(), [](NgfFrame& frame) { frame.lines = NgfFrame::unread; });
  CHECK(skipped_moves(read_game(film), film).empty());
}

TEST_CASE("the count goes on where the score wraps or sticks, and where version 1's lines wrap") {
  const Film film =
      GENERATE(true, false)
          ? late_in_a_game(film_game(), 1'560'000, [](int score) { return score % 1'600'000; })
          : late_in_a_game(film_game(), 900'000,
                           [](int score) { return std::min(score, 999'999); });
  REQUIRE(film.frames.back().score < film.truth.score);
  const SeenGame seen = read_game(film, 1);
  // A recording that begins in mid-game gives its pieces from the second on.
  CHECK(skipped_moves(seen, film, 1).empty());
  check_scores(seen, film, 1);
}

TEST_CASE("a game that began with garbage is read once its moves have proved consistent") {
  Film film = film_game();
  // To the counters, it is as if four blocks had been there from the start.
  std::erase_if(film.frames, [](const NgfFrame& frame) { return frame.piece == 0; });
  for (NgfFrame& frame : film.frames)
    --frame.counters[NgfFrame::number_of(static_cast<Piece>(film.pieces[0]))];
  spoil(film, 140, 140, [](NgfFrame& frame) { frame.rows = {}; });
  CHECK(skipped_moves(read_game(film), film, 1) == Indices{139, 140});
}

TEST_CASE("each part of a game that lost frames has its own moves, and can be read alone") {
  Film film = film_game({.tops_out = true});
  const std::size_t gap = three_different(film, 60);
  std::erase_if(film.frames, [&](const NgfFrame& frame) {
    return frame.piece == gap || frame.piece == gap + 1;
  });
  Film other = film_game({.seed = 2, .level = 3, .pieces = 20});
  for (NgfFrame& frame : other.frames) frame.game = 2;
  const std::string bytes = film.bytes() + other.bytes();

  const Recording all = read_all(bytes);
  REQUIRE(all.games.size() == 3);
  for (const Recording::Game& game : all.games)
    REQUIRE(game.seen.value().moves.size() == game.pieces.size());
  CHECK(skipped_moves(*all.games[0].seen, film) == Indices{gap - 1});
  CHECK_FALSE(all.games[0].seen->topped_out);
  CHECK(skipped_moves(*all.games[1].seen, film, gap + 3).empty());
  check_scores(*all.games[1].seen, film, gap + 3);
  CHECK(all.games[1].seen->topped_out);
  CHECK(skipped_moves(*all.games[2].seen, other).empty());
  check_scores(*all.games[2].seen, other);

  const Recording second = read_all(bytes, {.game = 2});
  REQUIRE(second.games.size() == 1);
  REQUIRE(second.games[0].seen.value().moves.size() == all.games[1].pieces.size());
  CHECK(skipped_moves(*second.games[0].seen, film, gap + 3).empty());
}

TEST_CASE("a new game under the old number starts its figures afresh") {
  const Film first = film_game({.pieces = 40});
  const Film second = film_game({.seed = 2, .level = 3, .pieces = 40});
  const Recording all = read_all(first.bytes() + second.bytes());
  REQUIRE(all.games.size() == 2);
  CHECK(skipped_moves(all.games[1].seen.value(), second).empty());
  check_scores(*all.games[1].seen, second);
}

TEST_CASE("the wells of a file are kept only up to a limit") {
  const auto game_of = [](int game, std::size_t pieces) {
    Film film;
    NgfFrame frame{.game = game, .counters = {1}};
    for (; frame.counters[0] <= static_cast<int>(pieces); frame.counters[0] += 16)
      film.frames.push_back(frame);
    return film.bytes();
  };
  const std::size_t most = SeenGame::max_moves;
  const Recording two = read_all(game_of(1, most * 2 / 3) + game_of(2, most * 2 / 3));
  REQUIRE(two.games.size() == 2);
  CHECK(two.games[0].seen);
  CHECK_FALSE(two.games[1].seen);
  CHECK_THAT(two.notes.at(0), Contains("From game 2 on, the wells were left out"));
  const Recording one = read_all(game_of(1, most + 100));
  CHECK(one.games.at(0).pieces.size() > most);
  CHECK_FALSE(one.games[0].seen);
}

TEST_CASE("recordings with no pictures give no wells") {
  CHECK_FALSE(read_all("TJZOSLI").games.at(0).seen);
  const Recording blank = read_all(read(source_file("tests/fixtures/recordings/version-4.ngf")));
  const std::vector<SeenMove>& moves = blank.games.at(0).seen.value().moves;
  CHECK(moves.size() == blank.games[0].pieces.size());
  CHECK(std::ranges::none_of(moves, [](const SeenMove& move) { return move.well.has_value(); }));
}

TEST_CASE("the moves of real NES games add up to their lines and scores") {
  const auto list = reference_file("recordings/expected.json");
  if (!list) return;
  const Json expected = Json::parse(read(*list));
  // These are on the screen in each file's last frame. Two of the scores have wrapped.
  for (const auto& [file, lines, level, shown] : {std::tuple("ngf/v1.ngf", 351, 41, 27'720),
                                                  {"ngf/v2-long.ngf", 895, 95, 572'380},
                                                  {"ngf/v2-misreads.ngf", 230, 29, 941'540},
                                                  {"ngf/v3.ngf", 224, 28, 777'520}}) {
    CAPTURE(file);
    const SeenGame seen = read_all(read(list->parent_path() / file)).games.at(0).seen.value();
    std::int64_t cleared = 0;
    std::int64_t points = 0;
    for (std::size_t i = 0; i + 1 < seen.moves.size(); ++i) {
      REQUIRE(seen.moves[i].cells);
      Well well = seen.moves[i].well.value();
      for (const Cell cell : *seen.moves[i].cells) well.fill(cell, Block::grey);
      cleared += well.full_rows().count();
      points += classic_points.at(well.full_rows().count()) * (seen.moves[i + 1].level + 1);
    }
    CHECK(cleared == lines);
    CHECK(seen.lines == lines);
    CHECK(points % 1'600'000 == shown);
    CHECK(seen.score == points);
    CHECK(seen.moves.back().level == level);
    CHECK(seen.topped_out);
    CHECK(block_letters.substr(index_of(seen.last_preview.value()), 1) ==
          expected[file]["games"][0]["last_preview"].get<std::string>());
  }
}
