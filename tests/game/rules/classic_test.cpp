#include "game/rules/classic.hpp"

#include "randomizers/report/json.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
using enum Action;

namespace {

struct Console {
  explicit Console(std::string_view letters, int level = 0, const Well& well = {},
                   int frame_counter = 0)
      : source(letters),
        rules({.level = level, .well = well}, source, {.frame_counter = frame_counter}) {
    rules.begin();
  }
  void apply(Input input) { rules.apply(input); }
  void tick() { rules.tick(); }
  void press(Action action) {
    tap(*this, action);
    tick();
  }
  template <class Condition>
  int frames_until(Condition condition) {
    int frames = 0;
    for (; !condition() && frames < 10'000; ++frames) tick();
    return frames;
  }
  /// From the failed drop, which is the frame before the lock, to the next spawn.
  int entry_delay() {
    frames_until([&] { return !field().active; });
    return 1 + frames_until([&] { return field().active.has_value(); });
  }
  const Playfield& field() const { return rules.field(); }
  Cell at() const { return corner(field().active->cells); }

  Scripted source;
  ClassicRules rules;
};

ClassicRules::Buttons buttons_of(int mask) {
  ClassicRules::Buttons buttons;
  for (const auto& [bit, action] : {std::pair(1, right),
                                    {2, left},
                                    {4, soft_drop},
                                    {8, hard_drop},
                                    {64, rotate_left},
                                    {128, rotate_right}}) {
    buttons[static_cast<int>(action)] = (mask & bit) != 0;
  }
  return buttons;
}

/// Returns the frame on which the game ends.
int play_movie(ClassicRules& rules, ClassicRules::Buttons held, const Json& inputs) {
  int frame = 0;
  for (const Json& run : inputs) {
    const auto buttons = buttons_of(run[0]);
    for (int action = 0; action < action_count; ++action) {
      if (buttons[action] != held[action])
        rules.apply({static_cast<Action>(action), buttons[action]});
    }
    held = buttons;
    for (int i = 0; i < run[1] && rules.field().ending == Ending::none; ++i, ++frame) rules.tick();
  }
  return frame;
}

}  // namespace

TEST_CASE("three emulator movies die on their exact frames") {
  const auto file = reference_file("nes_movies.json");
  if (!file) return;
  const Json movies = Json::parse(read(*file))["games"];
  REQUIRE(movies.size() == 3);
  for (const Json& movie : movies) {
    for (const int revision : {1, ClassicRules::newest_revision}) {
      Scripted source(movie["pieces"].get<std::string>());
      const auto held = buttons_of(movie["buttons_held_before"]);
      ClassicRules rules({.level = movie["start_level"]}, source,
                         {held, movie["frame_counter_before"]}, revision);
      rules.begin();
      CHECK(play_movie(rules, held, movie["inputs_mask_count"]) ==
            movie["dies_on_frame"].get<int>());
      CHECK(rules.field().ending == Ending::block_out);
      CHECK(rules.field().lines == movie["derived_lines"].get<int>());
      // The file's scores are not the emulator's, but a model's that keeps the ones digit.
      if (revision == 1) CHECK(rules.field().score == movie["derived_score"].get<int>());
    }
  }
}

TEST_CASE("the first NES piece waits 96 frames, then falls at its level's speed") {
  constexpr std::array frames{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4,
                              4,  3,  3,  3,  2,  2,  2,  2,  2, 2, 2, 2, 2, 2, 1};
  for (int level = 0; level < std::ssize(frames); ++level) {
    Console console("O", level);
    CHECK(console.frames_until([&] { return console.at().y == 17; }) == 97);
    CHECK(console.frames_until([&] { return console.at().y == 16; }) == frames[level]);
  }
}

TEST_CASE("NES DAS shifts at once, after 16 frames, then every 6, and a wall charges it") {
  Console console("OO", 0, well_of(std::vector<std::string>(18, "#.........")));
  console.apply({right, true});
  CHECK(console.frames_until([&] { return console.at().x == 5; }) == 1);
  CHECK(console.frames_until([&] { return console.at().x == 6; }) == 16);
  CHECK(console.frames_until([&] { return console.at().x == 7; }) == 6);
  console.entry_delay();
  CHECK(console.frames_until([&] { return console.at().x == 5; }) == 1);
}

TEST_CASE("an NES soft drop falls every second frame, scores, and ends with the piece") {
  Console console("OO");
  console.apply({soft_drop, true});
  CHECK(console.frames_until([&] { return console.at().y == 0; }) == 1 + 2 * 18);
  console.entry_delay();
  CHECK(console.field().score == 18 - 6);  // 18 is 0x12
  CHECK(console.frames_until([&] { return console.at().y == 17; }) == 48);
}

TEST_CASE("an NES soft drop that carries a hundred loses the ones digit") {
  for (const auto [score, points, first_revision, cartridge] : {std::array{96, 14, 104, 100},
                                                                {1296, 14, 1304, 1300},
                                                                {95, 7, 102, 100},
                                                                {99, 18, 111, 110},
                                                                {86, 14, 94, 94},
                                                                {99, 0, 99, 99}}) {
    CHECK(with_soft_drop(score, points, 1) == first_revision);
    CHECK(with_soft_drop(score, points, ClassicRules::newest_revision) == cartridge);
  }
}

TEST_CASE("the NES entry delay grows with height, and a clear adds 17 to 20 frames") {
  // By the height of the stack that an O lands on.
  constexpr std::array frames{10, 12, 12, 12, 12, 14, 14, 14, 14,
                              16, 16, 16, 16, 18, 18, 18, 18, 18};
  for (std::size_t stack = 0; stack < frames.size(); ++stack) {
    const Well well = well_of(std::vector<std::string>(stack, "....##...."));
    CHECK(Console("OO", 19, well).entry_delay() == frames[stack]);
  }
  // The wipe waits for a counter that runs freely, so starting that a frame on takes a frame off.
  std::vector<int> with_clear(4);
  for (int counter = 0; counter < 4; ++counter)
    with_clear[counter] = Console("OO", 19, well_of({"####..####"}), counter).entry_delay();
  std::ranges::rotate(with_clear, std::ranges::max_element(with_clear));
  CHECK(with_clear == std::vector{30, 29, 28, 27});
}

TEST_CASE("an NES score changes 4 frames before the next piece, or 5 after a clear") {
  for (const auto& [floor, frames] : {std::pair(".###..####", 4), {"####..####", 5}}) {
    Console console("OO", 0, well_of({floor}));
    console.apply({soft_drop, true});
    console.frames_until([&] { return console.field().score > 0; });
    CHECK(console.frames_until([&] { return console.field().active.has_value(); }) == frames);
  }
}

TEST_CASE("an NES game with no buttons dies on the frame that its delays add up to") {
  Console console(std::string(20, 'O'), 19);
  // The first O drops on frame 97, and at level 19 each later try takes 2. It has 18 rows to fall,
  // and each O after it 2 fewer; all need one more try, which fails. The eleventh overlaps.
  const int falling = 97 + 2 * 18 + 2 * (17 + 15 + 13 + 11 + 9 + 7 + 5 + 3 + 1) + 2;
  const int entering = 10 + 2 * (12 + 14 + 16) + 3 * 18;
  CHECK(console.frames_until([&] { return console.field().ending == Ending::block_out; }) ==
        falling + entering + 1);
  CHECK(console.field().locked == 10);
}

TEST_CASE("an NES frame shifts, then turns, then drops") {
  Console by_the_wall("I");
  by_the_wall.press(rotate_right);
  for (int i = 0; i < 4; ++i) by_the_wall.press(left);
  tap(by_the_wall, right);  // only this makes room to lie down
  by_the_wall.press(rotate_right);
  CHECK(by_the_wall.at() == Cell{0, 19});

  Console on_a_ledge("OO", 29, well_of(std::vector<std::string>(18, "....#.....")));
  wait(on_a_ledge, 96);
  on_a_ledge.press(right);
  CHECK(on_a_ledge.at() == Cell{5, 17});
}

TEST_CASE("on the NES, Down stops shifts, Right beats Left, and A beats B") {
  Console console("T");
  tap(console, soft_drop);
  console.press(left);
  CHECK(console.at().x == 4);
  tap(console, left);
  console.press(right);
  CHECK(console.at().x == 5);
  tap(console, rotate_left);
  console.press(rotate_right);
  CHECK(outline(console.field().active->cells) == outline(ClassicPose{Piece::T, 1}.cells()));
}

TEST_CASE("each NES piece has the cartridge's orientations") {
  // From two rows above the pivot, which is in the middle column; spawn first, then clockwise.
  const std::vector<std::array<std::string, 4>> pictures{
      {"..... ..#.. ..... ..#..", "..... ..#.. ..... ..#..", "####. ..#.. ####. ..#..",
       "..... ..#.. ..... ..#.."},
      {"", "..... ..#.. .#... ..##.", ".###. ..#.. .###. ..#..", "...#. .##.. ..... ..#.."},
      {"", "..... .##.. ...#. ..#..", ".###. ..#.. .###. ..#..", ".#... ..#.. ..... ..##."},
      {"", "", ".##.. .##.. .##.. .##..", ".##.. .##.. .##.. .##.."},
      {"", "..... ..#.. ..... ..#..", "..##. ..##. ..##. ..##.", ".##.. ...#. .##.. ...#."},
      {"", "..... ..#.. ..#.. ..#..", ".###. .##.. .###. ..##.", "..#.. ..#.. ..... ..#.."},
      {"", "..... ...#. ..... ...#.", ".##.. ..##. .##.. ..##.", "..##. ..#.. ..##. ..#.."}};
  for (int piece = 0; piece < piece_kinds; ++piece) {
    for (int turns = 0; turns < 4; ++turns) {
      for (const Cell cell : ClassicPose{static_cast<Piece>(piece), turns, {2, -2}}.cells()) {
        CAPTURE(tetrominoes.name(piece), turns, cell.x, cell.y);
        CHECK(pictures[piece].at(-cell.y).at(6 * turns + cell.x) == '#');
      }
    }
  }
}

TEST_CASE("NES levels rise when the cartridge's do, and the score has no cap") {
  for (const auto& [start, first_rise] :
       {std::pair(0, 10), {9, 100}, {15, 100}, {16, 110}, {18, 130}, {19, 140}, {29, 200}}) {
    Console console(std::string(5000, 'O'), start);
    std::int64_t score = 0;
    while (console.field().level == start || (start == 29 && console.field().lines < 700)) {
      REQUIRE(console.field().level ==
              start + std::max<std::int64_t>(0, console.field().lines - first_rise + 10) / 10);
      score = console.field().score;
      const int column = static_cast<int>(2 * (console.field().locked % 5));
      while (console.at().x != column) console.press(console.at().x < column ? right : left);
      console.entry_delay();
    }
    if (start != 29) CHECK(console.field().lines == first_rise);
    CHECK(console.field().score - score == 100 * (console.field().level + 1));
    CHECK(console.field().burn == console.field().lines);
    if (start == 29) CHECK(console.field().score > 999'999);
  }
}

TEST_CASE("an NES piece has no kicks, and may slide free of an overlap") {
  Console walled("I");
  walled.press(rotate_right);
  for (int i = 0; i < 5; ++i) walled.press(left);
  const Cells upright = walled.field().active->cells;
  walled.press(rotate_left);
  CHECK(walled.field().active->cells == upright);

  Console overlapping("OO", 0, well_of(std::vector<std::string>(20, "....#.....")));
  overlapping.press(right);
  overlapping.frames_until([&] { return overlapping.field().locked == 1; });
  CHECK(overlapping.field().ending == Ending::none);
}
