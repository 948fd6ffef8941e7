#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "game/forecast/design.hpp"
#include "game/forecast/small_charts.hpp"
#include "game/match/match.hpp"
#include "game/profile/language_choice.hpp"
#include "game/profile/profile.hpp"
#include "game/screens/parts/menu_choices.hpp"
#include "game/screens/parts/modal_task.hpp"
#include "game/screens/parts/reloader.hpp"
#include "game/screens/stage.hpp"
#include "game/views/sound.hpp"

namespace drought {

class MainMenu;

/// The stack of screens. The main menu is always at the bottom, and only the top one takes input.
class Screens {
 public:
  Screens(Profile& own_profile, MenuChoices choices);

  template <class NewScreen, class... Arguments>
  NewScreen& push(Arguments&&... arguments) {
    auto screen = std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...);
    NewScreen& pushed = *screen;
    add(std::move(screen));
    return pushed;
  }
  /// Takes off this screen and all above it. They live on until the next frame, so a screen can
  /// call this on itself.
  void close(const Screen& screen) { close_above(under(screen)); }
  void close_above(const Screen& screen);
  void pop() { close(top()); }
  /// Goes back to the main menu. A person's unfinished game is saved, to be resumed.
  void home() { close_above(*stack_.front()); }

  Screen& top() const { return *stack_.back(); }
  Screen& under(const Screen& screen) const;
  bool holds(const Screen* screen) const {
    return std::ranges::count(stack_, screen, &std::unique_ptr<Screen>::get) != 0;
  }
  Stage& stage() const;
  MainMenu& main_menu() const;
  /// Returns a number that changes whenever the stack does.
  std::uint64_t changes() const { return changes_; }
  /// Returns true if the stage, or a screen over it, is to be seen without the overlay.
  bool hides_overlay() const;
  bool offers_overlay() const { return !hides_overlay() && stage().games().size() < 2; }

  /// Lets real time pass. Returns true if there is something new to show.
  bool advance(double seconds);
  bool busy() const;
  /// Gives the saver all that is left to save, because the program is about to end.
  void prepare_to_quit();

  // The menu that is on show is the top screen's, unless a slow task has covered it.
  bool menu_open() const { return top().has_menu() || task.noticeable(); }
  MenuPage page();
  /// Returns the index of the selected item on the page that page() last built.
  int selected() const { return task.noticeable() ? 0 : top().cursor.index; }
  void select(int item) const;
  void press(MenuKey key);
  MenuItem back_item();
  /// Returns an item that opens another page over this one.
  MenuItem link(std::string id, std::string label, PageScreen::Builder page, std::string help = {});

  /// If the stage's randomizer cannot be switched, this tells the player why and returns true.
  bool refuse_switch();
  /// Switches one of the stage's wells, or tells the player why it cannot be switched. A randomizer
  /// that deals holes goes to their slot, whatever the side.
  void choose(const Randomizer& randomizer, std::size_t side = 0);
  /// Switches to the next of the player's favourites, or for a step of -1 to the one before.
  void choose_favourite(std::size_t side = 0, int step = 1);

  /// Puts the new version of a randomizer's file in the place of the old, on every stage.
  void reload(const Randomizer& old, const Randomizer& now);
  /// Switches to a randomizer and, unless a game or a replay is under way, starts a game with it.
  void play_now(const Randomizer& randomizer);

  Profile& profile;
  LanguageChoice language{profile};
  /// Slow work that the player is waiting for. Any change to the stack cancels it, so what follows
  /// the work may refer to the screen that started it.
  ModalTask task{profile};
  Devices devices;
  /// This is the kind of device that the player used last.
  Device device = profile.host().touch_screen ? Device::finger : Device::keyboard;
  HeldKeys held_keys;
  /// The App plays these sounds, and empties the list.
  std::vector<Cue> cues;
  /// This is what each randomizer dealt in the last game that was left.
  std::vector<Usage> previous_game;
  SmallCharts charts;
  /// The App opens the designer, with this design if there is one, and clears the request.
  std::optional<std::optional<Design>> designer_wanted;
  /// These are the files that have been deleted in this run, and can still be brought back.
  struct Deleted {
    Store::Path path;
    std::string bytes;
    std::string label;
    std::string own_name;
  };
  std::vector<Deleted> deleted;
  enum class Quit { no, once_saved, now };
  Quit quit = Quit::no;

 private:
  void add(std::unique_ptr<Screen> screen);
  bool follow_files(double seconds);
  void press_sideways(const MenuPage& page, int step) const;

  std::array<Reloader, slot_count> reloaders_;
  std::vector<std::unique_ptr<Screen>> stack_;
  std::vector<std::unique_ptr<Screen>> closed_;
  std::uint64_t changes_ = 0;
};

}  // namespace drought
