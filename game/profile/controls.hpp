#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "game/rules/input.hpp"

namespace drought {

/// What a key or a button can be bound to. The first eight are the Actions, in their order.
enum class Control : std::uint8_t {
  left,
  right,
  soft_drop,
  hard_drop,
  turn_clockwise,
  turn_back,
  turn_half,
  hold,
  pause,
  restart,
  next_randomizer,
  overlay,
  full_screen
};
inline constexpr int control_count = 13;

struct ControlInfo {
  std::string_view name;
  std::string_view title;
};
extern const std::array<ControlInfo, control_count> controls;
const ControlInfo& info_of(Control control);

/// For each control, its keys as USB scancodes, or its buttons as SDL numbers them.
struct Bindings {
  static constexpr std::size_t most_per_control = 3;

  std::array<std::vector<int>, control_count> codes;

  const std::vector<int>& of(Control control) const { return codes[static_cast<int>(control)]; }
  /// Adds a code to a control and takes it from any other. A code it already has is removed.
  void toggle(Control control, int code);
  bool operator==(const Bindings&) const = default;
};

Bindings default_keys();
Bindings default_buttons();

}  // namespace drought
