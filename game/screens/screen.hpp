#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "game/input/devices.hpp"
#include "game/views/menu_view.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

class Screens;

/// Where the player stands in a screen's menu.
struct MenuCursor {
  /// The cursor follows the item with this id, as other items come and go around it.
  std::string id;
  int index = 0;
  /// This is the item at the top of the list, if a finger or the mouse has scrolled it there.
  std::optional<int> first;
  /// For so many more seconds the menu ignores every press.
  double deaf_for = 0;
  /// For so many more seconds it ignores the presses that could have been meant for a piece.
  double deaf_to_play_for = 0;
  /// For so many more seconds it ignores the keys that pause, so that a double press stays paused.
  double deaf_to_pause_for = 0;
};

/// One layer of the stack that Screens holds. A screen owns all its state, which goes when it does.
/// It may keep references to the screens beneath it, since they outlive it.
class Screen {
 public:
  explicit Screen(Screens& screens) : screens_(screens) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// A screen has no menu while it shows only a game.
  virtual bool has_menu() const { return true; }
  /// Builds the screen's menu from its state. This is called for every frame and every press.
  virtual MenuPage page() = 0;

  /// This is called every frame, even under other screens. Return true to have a frame drawn.
  virtual bool advance(double /*seconds*/) { return false; }
  /// Return true while a result is expected soon, so that frames come quickly.
  virtual bool busy() const { return false; }
  /// This is called when another screen is pushed over this one.
  virtual void cover() {}
  /// This is called when this screen is on top again.
  virtual void uncover() {}
  /// This is called as the screen is taken off the stack.
  virtual void leave() {}

  /// Is offered every stroke before the menu is. Return true to take it.
  virtual bool capture(const Stroke& /*stroke*/) { return false; }
  /// Is given each stroke that the menu has no use for.
  virtual void press(const Stroke& /*stroke*/) {}
  /// Is offered text that the player has pasted. Return true to take it.
  virtual bool paste(const std::string& /*text*/) { return false; }
  /// Returns the text that the player is typing into this screen, or null if it takes none.
  virtual std::string* typed_text() { return nullptr; }

  /// Call this when the menu appears at the end of a game, so that late presses do not work it.
  void ignore_early_presses() {
    cursor.deaf_for = 0.4;
    cursor.deaf_to_play_for = 1.2;
  }

  MenuCursor cursor;
  /// If this is set, the screen and any page over it are shown without the overlay.
  bool hides_overlay = false;
  /// Unless this is empty, the results of a game that was started here offer a way back by this
  /// label.
  Message way_back;

 protected:
  Screens& screens_;
};

/// A screen that is only a page, with whatever state its builder has captured.
class PageScreen : public Screen {
 public:
  using Builder = std::function<MenuPage()>;

  PageScreen(Screens& screens, Builder build) : Screen(screens), build_(std::move(build)) {}
  MenuPage page() override { return build_(); }

 private:
  Builder build_;
};

/// Returns the index that is `step` places on from `index`, going round at the ends.
inline int stepped(std::ptrdiff_t index, int step, std::size_t count) {
  return static_cast<int>((index + step + count) % count);
}

}  // namespace drought
