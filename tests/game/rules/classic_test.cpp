#include "game/rules/classic.hpp"

#include "randomizers/report/json.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
using enum Action;

namespace {

struct Console {
  explicit Console(std::string_view letters, int level = 0, const Well& well = {})
      : source(letters), rules({.level = level, .well = well}, source) {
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
                                    {64, turn_back},
                                    {128, turn_clockwise}}) {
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
    Scripted source(movie["pieces"].get<std::string>());
    const auto held = buttons_of(movie["buttons_held_before"]);
    ClassicRules rules({.level = movie["start_level"]}, source,
                       {held, movie["frame_counter_before"]});
    rules.begin();
    CHECK(play_movie(rules, held, movie["inputs_mask_count"]) == movie["dies_on_frame"].get<int>());
    CHECK(rules.field().ending == Ending::block_out);
    CHECK(rules.field().lines == movie["derived_lines"].get<int>());
    CHECK(rules.field().score == movie["derived_score"].get<int>());
  }
}

TEST_CASE("the first NES piece waits 96 frames, then falls at its level's speed") {
  for (const auto& [level, frames] :
       {std::pair(0, 48), {9, 6}, {12, 5}, {18, 3}, {19, 2}, {28, 2}, {29, 1}}) {
    Console console("O", level);
    CHECK(console.frames_until([&] { return console.at().y == 17; }) == 97);
    CHECK(console.frames_until([&] { return console.at().y == 16; }) == frames);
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

TEST_CASE("the NES entry delay grows with height, and a clear adds 17 to 20 frames") {
  for (const auto& [stack, frames] : {std::pair(0, 10), {1, 12}, {5, 14}, {9, 16}, {13, 18}}) {
    CHECK(Console("OO", 19, well_of(std::vector<std::string>(stack, "....##...."))).entry_delay() ==
          frames);
  }
  const int with_clear = Console("OO", 19, well_of({"####..####"})).entry_delay();
  CHECK(with_clear >= 27);
  CHECK(with_clear <= 30);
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
  walled.press(turn_clockwise);
  for (int i = 0; i < 5; ++i) walled.press(left);
  const Cells upright = walled.field().active->cells;
  walled.press(turn_back);
  CHECK(walled.field().active->cells == upright);

  Console overlapping("OO", 0, well_of(std::vector<std::string>(20, "....#.....")));
  overlapping.press(right);
  overlapping.frames_until([&] { return overlapping.field().locked == 1; });
  CHECK(overlapping.field().ending == Ending::none);
}
