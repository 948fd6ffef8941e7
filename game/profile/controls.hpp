#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "game/rules/input.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// What a key can ask of the program, beside moving the piece.
enum class Shortcut : std::uint8_t {
  pause,
  restart,
  next_randomizer,
  overlay,
  full_screen,
  undo,
  previous_randomizer,
  overlay_page
};

/// What a key or a button can be bound to.
using Control = std::variant<Action, Shortcut>;

struct ControlInfo {
  Control control;
  /// This names the control in the settings file.
  std::string_view name;
  Message title;
  /// This follows the name of the key, in the hints under the well.
  Message hint;
};

inline constexpr auto controls = std::to_array<ControlInfo>({
    {Action::left, "left", marked_in("control", "Left"), marked_in("key hint", "left")},
    {Action::right, "right", marked_in("control", "Right"), marked_in("key hint", "right")},
    {Action::soft_drop, "soft_drop", marked_in("control", "Soft drop"),
     marked_in("key hint", "soft drop")},
    {Action::hard_drop, "hard_drop", marked_in("control", "Hard drop"),
     marked_in("key hint", "hard drop")},
    {Action::rotate_right, "turn_clockwise", marked_in("control", "Rotate right"),
     marked_in("key hint", "rotate right")},
    {Action::rotate_left, "turn_back", marked_in("control", "Rotate left"),
     marked_in("key hint", "rotate left")},
    {Action::rotate_180, "turn_half", marked_in("control", "Rotate 180"),
     marked_in("key hint", "rotate 180")},
    {Action::hold, "hold", marked_in("control", "Hold"), marked_in("key hint", "hold")},
    {Shortcut::pause, "pause", marked_in("control", "Pause"), marked_in("key hint", "pause")},
    {Shortcut::restart, "restart", marked_in("control", "Restart"),
     marked_in("key hint", "restart")},
    {Shortcut::next_randomizer, "next_randomizer", marked_in("control", "Randomizer"),
     marked_in("key hint", "randomizer")},
    {Shortcut::overlay, "overlay", marked_in("control", "Overlay"),
     marked_in("key hint", "overlay")},
    {Shortcut::full_screen, "full_screen", marked_in("control", "Full screen"),
     marked_in("key hint", "full screen")},
    {Shortcut::undo, "undo", marked_in("control", "Undo"), marked_in("key hint", "undo")},
    {Shortcut::previous_randomizer, "previous_randomizer", marked_in("control", "Randomizer back"),
     marked_in("key hint", "randomizer back")},
    {Shortcut::overlay_page, "overlay_page", marked_in("control", "Overlay page"),
     marked_in("key hint", "overlay page")},
});

constexpr std::size_t row_of(Control control) {
  return std::ranges::find(controls, control, &ControlInfo::control) - controls.begin();
}

static_assert(
    [] {
      for (int action = 0; action < action_count; ++action) {
        if (row_of(static_cast<Action>(action)) == controls.size()) return false;
      }
      return true;
    }(),
    "every action needs a row");

/// For each control, its keys as USB scancodes, or its buttons as SDL numbers them.
struct Bindings {
  static constexpr std::size_t most_per_control = 3;

  std::array<std::vector<int>, controls.size()> codes;

  const std::vector<int>& of(Control control) const { return codes[row_of(control)]; }
  std::vector<int>& of(Control control) { return codes[row_of(control)]; }
  std::optional<Control> bound_to(int code) const;
  /// Adds a code to a control and takes it from any other. A code it already has is removed.
  void toggle(Control control, int code);
  bool operator==(const Bindings&) const = default;
};

Bindings default_keys();
Bindings default_buttons();

}  // namespace drought
