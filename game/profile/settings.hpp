#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/rules/input.hpp"
#include "randomizers/support/document.hpp"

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

struct Settings {
  static constexpr int max_volume = 10;

  Handling handling;
  int previews = 3;
  bool ghost = true;
  int volume = 6;
  bool colour_blind = false;
  bool reduced_flashing = false;
  /// The randomizers that Tab goes round.
  std::vector<std::string> favourites{"bag7", "uniform", "nes", "optimal"};
  Bindings keys = default_keys();
  Bindings buttons = default_buttons();

  bool operator==(const Settings&) const = default;
};

/// A missing key keeps its default.
Settings read_settings(const Field& root);
std::string settings_text(const Settings& settings);
/// The text of `saved` with only the changes from `before` to `after`, so that what another running
/// game has saved meanwhile survives.
std::string merged_settings_text(const Settings& saved, const Settings& before,
                                 const Settings& after);

}  // namespace drought
