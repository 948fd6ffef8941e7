#include "tests/game/app/rig.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("the menu starts two wells, each of which has its key and its card to switch it") {
  Rig rig;
  rig.choose("learn");
  rig.choose("side-by-side");
  rig.choose("watch");
  CHECK_THAT(rig.says(), Contains("7-bag beside Uniform"));
  rig.keys({SDL_SCANCODE_GRAVE});
  CHECK_THAT(rig.says(), Contains("7-bag beside NES"));
  rig.keys({SDL_SCANCODE_LEFT});
  CHECK_THAT(rig.says(), Contains("Uniform beside NES"));

  const Layout layout = Layout::for_two(rig.window.pixels(), 1, rig.game().setup());
  const Rect card = *layout.sides[0].standing;
  rig.click(static_cast<int>(card.centre_x() * layout.scale),
            static_cast<int>(card.centre_y() * layout.scale));
  CHECK_THAT(rig.says(), Contains("NES beside NES"));
  rig.keys({SDL_SCANCODE_P});
  rig.choose("right-randomizer");
  rig.choose("bag14");
  CHECK(rig.screens.stage().chosen(1)->name() == "bag14");
}

TEST_CASE("a race ends with who is ahead, and either game can be watched from there") {
  Rig rig;
  rig.choose("learn");
  rig.choose("side-by-side");
  rig.select("pace");
  rig.keys({SDL_SCANCODE_RIGHT});
  rig.choose("race");
  rig.watch_countdown();
  rig.frames(600);
  CHECK(rig.playing().terms.bot.pace == 3);
  CHECK(Player(rig.folder.path(), start_with({})).choices().bot.pace == 3);
  rig.keys({SDL_SCANCODE_P});
  rig.choose("end");
  rig.frames(60);
  CHECK_THAT(rig.says(), Contains("The bot was ahead by"));
  rig.choose("watch-right");
  CHECK((rig.phase() == Phase::watching && rig.game().setup().bot));
  CHECK_THAT(rig.says(), Contains("REPLAY"));
  rig.keys({SDL_SCANCODE_ESCAPE});
  rig.choose("main-menu");
  rig.choose("play");
  CHECK(rig.screens.stage().games().size() == 1);
}

TEST_CASE("a sprint against the bot is lost by topping out") {
  Rig rig;
  rig.choices().mode = &modes[1];
  rig.start(Players::person_and_bot);
  while (rig.phase() == Phase::playing) rig.keys({SDL_SCANCODE_SPACE});
  CHECK_THAT(rig.says(), Contains("The bot wins:"));
}

TEST_CASE("the second well's replay is never written over an input, or over the first's") {
  const Scratch folder;
  folder.write("mine.toml", "kind = 'bag'");
  folder.write("data/records.toml", "format = 1");
  for (const std::string flags : {"mine.toml", "data/records.toml", "x --record ./x"}) {
    const Ran ran =
        run("SDL_VIDEODRIVER=dummy timeout 20 drought --data-dir data --beside mine.toml "
            "--record-beside " +
                flags,
            folder.path());
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, Contains("--record-beside"));
  }
  CHECK(read(folder / "mine.toml") == "kind = 'bag'");
}

TEST_CASE("the menu's bot stacks for tetrises") {
  Rig rig;
  rig.choose("learn");
  rig.choose("bot");
  rig.frames(1500);
  CHECK(rig.field().tetrises >= 2);
}
