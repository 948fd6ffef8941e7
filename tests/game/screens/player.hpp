#pragma once

#include <thread>

#include "game/app/start.hpp"
#include "game/launch/flags.hpp"
#include "game/launch/query.hpp"
#include "game/replay/verify.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/inbox.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/replay_screen.hpp"
#include "tests/support.hpp"

namespace drought::test {

/// What is on screen, whichever screen shows it.
enum class Phase { paused, countdown, playing, over, menu, watching };

/// Returns the choices for endless games that count for the records.
inline MenuChoices for_real(const std::string& randomizer = "bag7") {
  return {.randomizer = find_randomizer(randomizer), .mode = zen_mode};
}

/// Returns the choices for endless games that all have one seed, and so are practice.
inline MenuChoices seeded(const Randomizer& randomizer = find_randomizer("bag7")) {
  return {.randomizer = randomizer, .mode = zen_mode, .seed = 4};
}

inline Start start_with(const Query& flags) {
  return {arguments_in(flags, game_command()), std::chrono::minutes(1)};
}

/// The game's screens, with no window.
struct Player {
  explicit Player(const Path& folder, const MenuChoices& first = seeded(), const Host& host = {})
      : profile(folder, host), screens(profile, first) {}
  Player(const Path& folder, const Start& flags) : Player(folder, flags.choices()) {
    flags.begin(screens);
    settle();
  }

  MainMenu& menu() const { return screens.main_menu(); }
  MenuChoices& choices() const { return menu().choices; }
  GameScreen& playing() const { return dynamic_cast<GameScreen&>(screens.stage()); }
  Match& match() const { return dynamic_cast<PlayScreen&>(screens.stage()).match(); }
  ReplayPlayer& replay() const { return dynamic_cast<ReplayScreen&>(screens.stage()).player; }
  Game& game(std::size_t side = 0) const { return *screens.stage().games().at(side); }
  Phase phase() const {
    if (screens.stage().games().empty()) return Phase::menu;
    return dynamic_cast<ReplayScreen*>(&screens.stage()) ? Phase::watching
                                                         : static_cast<Phase>(match().phase());
  }

  /// Ends any game, and goes to the main menu.
  void to_menu() {
    if (auto* one = dynamic_cast<GameScreen*>(&screens.stage())) one->end();
    screens.home();
  }
  void play(const MatchTerms& terms) {
    to_menu();
    start_match(screens, terms, false);
    while (screens.task.busy()) screens.advance(0);  // A large randomizer is prepared first.
  }
  void play(const Setup& setup) { play(MatchTerms{{setup}}); }
  /// Starts the menu's game at once, and always from the same seed.
  void start(Players players = Players::person) {
    MatchTerms terms = choices().terms(profile.settings(), players);
    terms.set_seed(4);
    play(terms);
  }
  void watch(const Replay& recorded) { screens.push<ReplayScreen>(recorded); }
  void pause() const { screens.stage().pause(); }
  void unpause() { screens.close_above(screens.stage()); }
  /// Confirms the undo if the game asks.
  void undo() const {
    if (!playing().undo()) playing().undo();
  }

  /// Returns the item with this id on the menu that is open.
  MenuItem item(const std::string& id) {
    const MenuPage page = screens.page();
    const auto found = std::ranges::find(page.items, id, &MenuItem::id);
    INFO(page.title << " has no item " << id);
    REQUIRE(found != page.items.end());
    return *found;
  }
  bool offers(const std::string& id) {
    return std::ranges::count(screens.page().items, id, &MenuItem::id) != 0;
  }
  void activate(const std::string& id) {
    item(id).activate();
    settle();
  }

  void act(Input input) const {
    screens.top().press({.pressed = input.pressed, .control = input.action});
  }
  void press(Action action, int times = 1) {
    for (int i = 0; i < times; ++i) {
      act({action, true});
      act({action, false});
      ticks(action == Action::hard_drop ? 4 : 1);  // Any quicker would be taken for a bounce.
    }
  }
  void ticks(int count) {
    for (int i = 0; i < count; ++i) screens.advance(1.0 / 60);
  }
  void sit_out_countdown() {
    while (phase() == Phase::countdown) ticks(1);
  }

  /// Lets the work in the background finish, while no time passes.
  void settle() {
    do {
      std::this_thread::yield();
      screens.advance(0);
      profile.advance(0);
    } while (screens.busy() || profile.saver().busy() || profile.collection().reading());
    screens.advance(0);
    profile.advance(0);
  }

  void resume(const Path& file) {
    screens.home();
    menu().resume(file, MainMenu::Resuming::paused);
    settle();
  }
  void drop(const std::vector<Path>& dropped) {
    Inbox inbox(screens);
    for (const Path& file : dropped) inbox.add(file);
    for (std::size_t i = 0; i < dropped.size(); ++i) {
      inbox.advance();
      settle();
    }
  }
  /// Returns true if all is saved.
  bool close() {
    screens.prepare_to_quit();
    return profile.saver().flush();
  }

  std::string told() {
    settle();
    return profile.notices().shown().empty() ? "" : profile.notices().shown().back().text;
  }
  std::vector<Path> files(Store::Folder folder) {
    settle();
    return profile.store().files(folder);
  }
  Records records() {
    settle();
    return profile.store().records();
  }

  Profile profile;
  Screens screens;
};

}  // namespace drought::test
