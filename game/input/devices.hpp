#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "game/profile/settings.hpp"
#include "game/views/window.hpp"

namespace drought {

/// What a key or button means in menus. These are fixed, so no rebinding can lock a player out.
enum class MenuKey { none, up, down, left, right, confirm, back };

enum class Device { keyboard, pad, finger };

/// A key or button going down or up.
struct Stroke {
  Device device = Device::keyboard;
  int code = 0;
  bool pressed = false;
  /// This is set for the system's key repeat, which only menus want.
  bool repeat = false;
  /// This is empty for an unbound key, and for a release while another key holds the same control.
  std::optional<Control> control;
  MenuKey menu = MenuKey::none;

  bool presses(Shortcut shortcut) const { return pressed && control == Control(shortcut); }
  std::optional<Action> action() const {
    const Action* found = control ? std::get_if<Action>(&*control) : nullptr;
    return found ? std::optional(*found) : std::nullopt;
  }
};

/// The keyboard and the gamepads, which may come and go. It works from events, since polling
/// misses quick taps.
class Devices {
 public:
  /// The triggers count as buttons. The left stick counts as the d-pad.
  static constexpr int left_trigger = 100;
  static constexpr int right_trigger = 101;

  Devices();

  std::vector<Stroke> translate(const SDL_Event& event, const Settings& settings);
  std::vector<std::string> pad_names() const;

  /// Returns the key's name on the player's own layout, or by its place if the font lacks that
  /// script.
  static std::string key_name(int scancode);
  static std::string key_name_for(int scancode, SDL_Keycode label);
  /// Returns a button's name on the pad that was last pressed.
  std::string button_name(int button) const;
  std::string name_of(Device device, int code) const {
    return device == Device::pad ? button_name(code) : key_name(code);
  }

 private:
  static constexpr SDL_JoystickID keyboard = -1;
  /// A source is a device, a code, and whether that code comes from an axis.
  using Source = std::tuple<SDL_JoystickID, int, bool>;

  void set(const Source& source, bool pressed, const Settings& settings,
           std::vector<Stroke>& strokes);
  void move_axis(const SDL_ControllerAxisEvent& event, const Settings& settings,
                 std::vector<Stroke>& strokes);
  void release(std::optional<SDL_JoystickID> device, const Settings& settings,
               std::vector<Stroke>& strokes);

  std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
  /// Each source that is down has the control that it was bound to when it went down.
  std::map<Source, std::optional<Control>> down_;
  bool nintendo_ = false;
};

}  // namespace drought
