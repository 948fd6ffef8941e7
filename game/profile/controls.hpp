#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "game/rules/input.hpp"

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
  std::string_view title;
};

inline constexpr auto controls = std::to_array<ControlInfo>({
    {Action::left, "left", "Left"},
    {Action::right, "right", "Right"},
    {Action::soft_drop, "soft_drop", "Soft drop"},
    {Action::hard_drop, "hard_drop", "Hard drop"},
    {Action::rotate_right, "turn_clockwise", "Rotate right"},
    {Action::rotate_left, "turn_back", "Rotate left"},
    {Action::rotate_180, "turn_half", "Rotate 180"},
    {Action::hold, "hold", "Hold"},
    {Shortcut::pause, "pause", "Pause"},
    {Shortcut::restart, "restart", "Restart"},
    {Shortcut::next_randomizer, "next_randomizer", "Randomizer"},
    {Shortcut::overlay, "overlay", "Overlay"},
    {Shortcut::full_screen, "full_screen", "Full screen"},
    {Shortcut::undo, "undo", "Undo"},
    {Shortcut::previous_randomizer, "previous_randomizer", "Randomizer back"},
    {Shortcut::overlay_page, "overlay_page", "Overlay page"},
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
