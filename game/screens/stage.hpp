#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/input/gesture_to_input.hpp"
#include "game/screens/screen.hpp"
#include "game/views/match_view.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// A line in the key hints. The key is a control, a menu key, or the words that name a gesture or
/// a pair of arrows.
struct Hint {
  std::variant<Control, MenuKey, std::string> key;
  /// If this is empty, the control's own title is shown.
  std::string meaning;
};

struct TouchButton {
  std::string label;
  std::variant<Control, MenuKey> press;
};

/// A screen that decides what stands behind the menus: one or two games, or for the main menu none.
/// The overlay, the live switch and the window's events all go to the highest stage on the stack.
class Stage : public Screen {
 public:
  using Screen::Screen;

  /// Returns the games on show, from the left.
  virtual std::vector<Game*> games() { return {}; }
  virtual MatchView view() { return {}; }
  /// Returns how soon the next tick is due, or nothing while time stands still.
  virtual std::optional<double> seconds_to_next_tick() { return std::nullopt; }
  virtual bool person_is_playing() const { return false; }
  /// Returns true unless a game or a replay is under way here.
  virtual bool idle() const { return false; }

  /// Returns the reason why the randomizer cannot be switched here, which is empty if it can.
  virtual Message why_no_switch() const = 0;
  // The next two are called only while the randomizer can be switched. menu_choices.hpp has the
  // slots.
  virtual std::optional<Randomizer> chosen(std::size_t /*slot*/) const { return std::nullopt; }
  virtual void choose(const Randomizer& /*randomizer*/, std::size_t /*slot*/) {}
  /// This is called on every stage when a randomizer's file has changed.
  virtual void reload(const Randomizer& /*old*/, const Randomizer& /*now*/) {}

  /// Stops a running game, and opens its pause menu.
  virtual void pause() {}
  /// The program is out of sight, and may be ended without warning. Save before returning.
  virtual void suspend() { pause(); }
  /// The player has asked to quit, but may yet change their mind.
  virtual void close() { pause(); }

  // The rest matter only while the stage has no menu over it.
  virtual std::vector<Hint> hints(bool /*for_fingers*/) { return {}; }
  virtual std::vector<TouchButton> buttons() { return {}; }
  /// Is offered a click or a tap, in layout units. Return true to take it.
  virtual bool click(SDL_FPoint /*at*/, const Layout& /*layout*/) { return false; }
  /// Returns what a finger on the well steers, or null.
  virtual GestureToInput* steering() { return nullptr; }
};

}  // namespace drought
