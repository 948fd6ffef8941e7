#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/profile/controls.hpp"
#include "game/rules/input.hpp"
#include "randomizers/support/document.hpp"

namespace drought {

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
/// The text of `saved` with only the changes from `before` to `after`, so that what another running
/// game has saved meanwhile survives.
std::string merged_settings_text(const Settings& saved, const Settings& before,
                                 const Settings& after);

}  // namespace drought
