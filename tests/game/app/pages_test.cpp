#include "game/replay/replay_file.hpp"
#include "game/screens/blind_round_screen.hpp"
#include "game/screens/parts/luck_report.hpp"
#include "game/screens/parts/margin.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/views/views.hpp"
#include "tests/game/app/rig.hpp"

using namespace drought;
using namespace drought::test;

namespace {

void drop(Rig& rig, int pieces) {
  rig.watch_countdown();
  for (int i = 0; i < pieces; ++i) rig.keys({SDL_SCANCODE_SPACE});
}

void end_game(Rig& rig) {
  rig.keys({SDL_SCANCODE_P});
  rig.choose("end");
  rig.keys({SDL_SCANCODE_RETURN});  // A second press does not skip the results.
  while (rig.says().find("Working out") != std::string::npos) rig.frame();
}

std::vector<std::uint32_t> picture_of(Rig& rig, const Rect& area) {
  rig.says();
  const Layout layout = rig.layout();
  const SDL_Rect box{static_cast<int>(layout.origin.x + area.x), static_cast<int>(area.y),
                     static_cast<int>(area.w), static_cast<int>(area.h)};
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(box.w) * box.h);
  SDL_RenderReadPixels(rig.window.renderer(), &box, SDL_PIXELFORMAT_RGBA32, pixels.data(),
                       4 * box.w);
  return pixels;
}

}  // namespace

TEST_CASE("a first launch offers the tour, once, and the menu has it afterwards") {
  Rig rig;
  start_with({}).begin(rig.screens);
  CHECK_THAT(rig.says(), Contains("Take the tour") && Contains("A drought is a long wait"));
  rig.choose("skip");
  CHECK(Profile(rig.folder.path()).choices().tour_offered);
  rig.choose("learn");
  rig.choose("tour");
  for (int card = 0; card < 4; ++card) rig.choose("next");
  drop(rig, 1);
  CHECK_THAT(rig.says(), StartsWith("Dice or cards?"));
  rig.keys({SDL_SCANCODE_P});
  rig.choose("leave");
  CHECK_THAT(rig.says(), StartsWith("DROUGHT: Learn"));
}

TEST_CASE("in a blind round the same pieces make the same picture, whatever has dealt them") {
  const auto picture_under = [](const char* definition) {
    Rig rig;
    open_blind_round(rig.screens, {.among = {define(definition)}});
    drop(rig, 4);
    rig.keys({SDL_SCANCODE_F1, SDL_SCANCODE_F2, SDL_SCANCODE_TAB});
    rig.frames(60);
    std::vector<std::uint32_t> both = picture_of(rig, {0, 0, 1280, 720});
    rig.keys({SDL_SCANCODE_P});
    std::ranges::copy(picture_of(rig, {0, 0, 1280, 720}), std::back_inserter(both));
    return std::pair(both, rig.says());
  };
  const bool alike = picture_under("name = 'cards'\nkind = 'bag'\npieces = 'TT'") ==
                     picture_under("name = 'dice'\nkind = 'weighted'\nweights = { T = 1 }");
  CHECK(alike);
}

TEST_CASE("a blind round ends in a guess, the answer and the score") {
  Rig rig(1280, 720, for_real());
  start_with({{"blind", ""}}).begin(rig.screens);
  rig.choose("start");
  drop(rig, BlindRound::pieces);
  rig.frames(30);
  rig.keys({SDL_SCANCODE_ESCAPE});
  CHECK_THAT(rig.says(), StartsWith("Leave without a guess?"));
  rig.keys({SDL_SCANCODE_ESCAPE});
  const std::string truth = rig.game().setup().randomizer.info().title;
  const std::vector<MenuItem> guesses = rig.screens.page().items;
  rig.choose(std::ranges::find(guesses, truth, &MenuItem::label)->id);
  rig.keys({SDL_SCANCODE_RETURN});  // A second press does not skip the answer.
  CHECK_THAT(rig.says(),
             StartsWith("Right") && Contains("1 of 1 right") && Contains("the odds were"));
  const Guess kept = Profile(rig.folder.path()).choices().guesses.at(0);
  CHECK((kept.among == 3 && kept.right));
  rig.choose("stop");
  rig.choose("clear");
  CHECK(rig.profile.choices().guesses.size() == 1);
  rig.choose("clear");
  CHECK(rig.profile.choices().guesses.empty());
}

TEST_CASE("a pause hides the well and the queue, unless the player would rather see them") {
  const auto paused_after = [](SDL_Scancode steer, bool hide) {
    Rig rig;
    rig.profile.change([&](Settings& settings) { settings.hide_paused = hide; });
    rig.start();
    rig.keys({steer, SDL_SCANCODE_SPACE});
    rig.frames(90);
    rig.keys({SDL_SCANCODE_P});
    return picture_of(rig, rig.layout().sides[0].well);
  };
  for (const bool hide : {true, false})
    CHECK((paused_after(SDL_SCANCODE_LEFT, hide) == paused_after(SDL_SCANCODE_RIGHT, hide)) ==
          hide);
}

TEST_CASE("after twenty pieces R must be held, unless the guard is off") {
  Rig rig;
  rig.start();
  drop(rig, 20);
  rig.keys({SDL_SCANCODE_R});
  rig.frames(60);
  CHECK(rig.field().locked == 20);
  rig.key(SDL_SCANCODE_R, true);
  rig.frames(31);
  rig.key(SDL_SCANCODE_R, false);
  CHECK(rig.field().locked == 0);
  rig.profile.change([](Settings& settings) { settings.restart_guard = false; });
  drop(rig, 20);
  rig.keys({SDL_SCANCODE_R});
  CHECK(rig.field().locked == 0);
}

TEST_CASE("a stray undo does not spoil a real game, and a held one goes on back") {
  Rig rig(1280, 720, for_real());
  rig.start();
  drop(rig, 9);
  rig.keys({SDL_SCANCODE_U});
  CHECK(rig.game().setup().counts());
  rig.keys({SDL_SCANCODE_U});
  CHECK(rig.field().locked == 8);
  rig.key(SDL_SCANCODE_U, true);
  rig.frames(90);
  CHECK(rig.field().locked == 0);
}

TEST_CASE("drumming on Enter as hard drop does not skip the results") {
  Rig rig;
  rig.profile.change(
      [](Settings& settings) { settings.keys.toggle(Action::hard_drop, SDL_SCANCODE_RETURN); });
  rig.choices().mode = modes.data();
  rig.start();
  for (int press = 0; press < 60; ++press) {
    rig.keys({SDL_SCANCODE_RETURN});
    rig.frames(15);
  }
  CHECK(rig.phase() == Phase::over);
  rig.frames(30);
  rig.keys({SDL_SCANCODE_RETURN});
  CHECK(rig.phase() == Phase::countdown);
}

TEST_CASE(
    "results give the margin and the verdict, and a drought opens the replay and comes back") {
  Rig rig(1280, 720, for_real());
  std::vector<std::int64_t> scores;
  for (const int pieces : {20, 40}) {
    rig.play(zen("uniform", 5));
    for (bot::Pilot pilot; rig.field().locked < pieces; rig.game().tick())
      pilot.play(rig.game(), false);
    end_game(rig);
    scores.push_back(rig.field().score);
  }
  CHECK_THAT(rig.says(), Contains("A new best, by " + grouped(scores[1] - scores[0]) + " points"));
  rig.choose("droughts");
  rig.settle();
  CHECK_THAT(rig.says(), Contains("Under Uniform,"));
  const LuckReport debrief(rig.game().snapshot());
  rig.choose("drought");
  while (rig.replay().seeking()) rig.frame();
  CHECK(rig.game().queue().taken() == debrief.droughts[debrief.worst].start);
  rig.keys({SDL_SCANCODE_ESCAPE});
  CHECK_THAT(rig.says(), Contains("Watch a drought"));
  rig.keys({SDL_SCANCODE_ESCAPE});

  rig.choose("main-menu");
  rig.open_library_at(3);
  CHECK_THAT(rig.says(), Contains("Modern zen, Uniform"));
  rig.choose("0");
  REQUIRE(rig.phase() == Phase::watching);
  const Rect bar = replay_bar(rig.layout().heading);
  rig.click(static_cast<int>(bar.centre_x()), static_cast<int>(bar.y));
  while (rig.replay().seeking()) rig.frame(0);
  CHECK(rig.replay().position() == near(0.5, 0.02));
  rig.keys({SDL_SCANCODE_ESCAPE});
  CHECK_THAT(rig.says(), StartsWith("Library, Records"));
}

TEST_CASE("a challenge is copied in one action, typed in with a slip, corrected and played") {
  Rig rig;
  rig.start();
  drop(rig, 5);
  end_game(rig);
  CHECK_FALSE(rig.screens.page().picture);  // So short a game has no drought to show.
  const std::string theirs = std::to_string(rig.field().score);
  rig.choose("sharing");
  rig.choose("share");
  rig.choose("back");
  const std::string code = Owned<char, SDL_free>(SDL_GetClipboardText()).get();
  rig.choose("main-menu");
  rig.choose("choose");
  rig.choose("code");
  for (const char letter : code + "R") {
    SDL_Event event{};
    event.text = {.type = SDL_TEXTINPUT, .text = {letter}};
    rig.app.handle(event);
  }
  rig.keys({SDL_SCANCODE_TAB});  // no shortcut works while typing
  rig.choose("done");
  CHECK_THAT(rig.says(), Contains("too long or mistyped"));
  rig.keys({SDL_SCANCODE_BACKSPACE});
  rig.choose("done");
  CHECK_THAT(rig.says(), StartsWith("A challenge: Play. " + theirs + " points"));
  CHECK(rig.choices().randomizer.name() == "bag7");
  rig.choose("play");
  drop(rig, 5);
  end_game(rig);
  CHECK_THAT(rig.says(), Contains("A tie"));
}

TEST_CASE("Resume says which game it is, and the Library offers the others") {
  Rig rig;
  for (const int pieces : {0, 2, 3}) {
    Game game(zen("nes", 1));
    game.tick();
    drop_pieces(game, pieces);
    rig.folder.write("unfinished/" + std::to_string(pieces) + ".replay",
                     replay_text(game.recording()));
  }
  while (rig.menu().saved.offered().size() != 2 || rig.screens.busy()) rig.frame();
  rig.select("resume");
  CHECK_THAT(rig.says(), Contains("Resume, Zen, "));
  rig.open_library_at(1);
  rig.choose("unfinished/2.replay");
  rig.choose("resume");
  CHECK(rig.field().locked == 2);
}

TEST_CASE("a race is judged by its time, or by its lines until it is finished") {
  const Setup sprint{.randomizer = find_randomizer("bag7"), .mode = find_named(modes, "sprint")};
  const Result quick{.lines = 40, .ticks = 3600, .ending = Ending::goal};
  const Result slow{.score = 9, .lines = 43, .ticks = 3675, .ending = Ending::goal};
  const Result lost{.lines = 37, .ticks = 60, .ending = Ending::block_out};
  CHECK(result_text(*sprint.rules, *sprint.mode, slow) == "1:01.25");
  CHECK(result_text(*sprint.rules, *sprint.mode, lost) == "37 of 40 lines");
  CHECK((margin_of(sprint, quick, slow).sign == 1 &&
         margin_of(sprint, quick, slow).seconds_text() == "1.25"));
  CHECK((margin_of(sprint, lost, slow).sign == -1 && margin_of(sprint, lost, slow).count == 3));
}

TEST_CASE("the overlay's page and its being hidden are remembered, and Compare has the last game") {
  Rig rig(1280, 720, for_real());
  rig.start();
  drop(rig, 9);
  rig.playing().restart();
  rig.playing().restart();
  CHECK(rig.screens.previous_game.at(0).tally.pieces == 10);
  rig.keys({SDL_SCANCODE_F2, SDL_SCANCODE_F2, SDL_SCANCODE_F1});
  rig.finish_work();
  const Choices choices = Profile(rig.folder.path()).choices();
  CHECK((choices.overlay_page == "compare" && !choices.overlay_shown));
}

namespace {

void paste(Rig& rig, const std::string& text) {
  SDL_Event event{};
  event.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text.c_str())};
  rig.app.handle(event);
  rig.finish_work();
}

void wait_for_verdict(Rig& rig) {
  while (rig.says().find("Finding which randomizer") != std::string::npos) SDL_Delay(5);
}

std::string planned(Rig& rig) { return tetrominoes.spell(rig.game().setup().sequence.slice()); }

}  // namespace

TEST_CASE("the game leads with what is wrong with a recording, and calls no pass a proof") {
  for (const auto& [file, words] :
       {std::pair("half-the-I.txt", "The I came 81 times, where a fair die gives 143."),
        {"nes600.txt", "That is not proof. In 600 pieces"}}) {
    Rig rig;
    paste(rig, read(source_file("tests/fixtures/recordings") / file));
    wait_for_verdict(rig);
    CHECK_THAT(rig.says(), Contains(words));
  }
}

TEST_CASE("a pasted recording shows its verdict, and is played from the start or from a drought") {
  const std::string first = "TZSIOLJSZTIOJL";
  const std::string second = "OTJLSZIOTJLSZIIJLOSTZJLOSTZITZSOLJISIZTOJLLZTIOSJ";
  Rig rig;
  paste(rig, "Game 1: " + first + "\nGame 2: " + second);
  wait_for_verdict(rig);
  CHECK_THAT(rig.says(), Contains("7-bag: Play the first game") && Contains("12 pieces without I"));
  rig.select("game");
  rig.keys({SDL_SCANCODE_LEFT});
  CHECK(rig.item("drought").value == "12 at piece 16");
  rig.choose("drought");
  CHECK(rig.phase() == Phase::countdown);
  CHECK(planned(rig) == second.substr(5));

  drop(rig, 1);
  end_game(rig);
  rig.choose("return");
  rig.choose("play");
  CHECK(planned(rig) == second);
  rig.keys({SDL_SCANCODE_P});
  rig.choose("end");
  rig.choose("back");
  CHECK_THAT(rig.says(), Contains("DROUGHT"));
  CHECK(rig.choices().sequence.empty());
}

TEST_CASE("the game asks about a layout that is in doubt, and says what is wrong with a paste") {
  Rig rig;
  paste(rig, "current,next\nI,J\nJ,L\n");
  CHECK_THAT(rig.says(), Contains("How is it laid out?"));
  const std::vector<MenuItem> answers = rig.screens.page().items;
  rig.choose(std::ranges::find(answers, "Only column next", &MenuItem::label)->id);
  paste(rig, "v115@vhB");
  CHECK_THAT(rig.says(), Contains("this fumen is cut short"));
  paste(rig, "lol");
  CHECK_THAT(rig.says(), Contains("no challenge code"));
  rig.choose("play");
  CHECK(planned(rig) == "JL");
}
