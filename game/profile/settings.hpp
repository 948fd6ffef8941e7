#pragma once

#include <string>
#include <vector>

#include "game/profile/controls.hpp"
#include "game/rules/input.hpp"

namespace drought {

struct Settings {
  static constexpr int max_volume = 10;
  static constexpr int max_drop_guard = 20;
  static constexpr int pieces_worth_guarding = 20;

  Handling handling{.carry_soft_drop = false};
  int previews = 3;
  bool ghost = true;
  int volume = 6;
  bool colour_blind = false;
  bool reduced_flashing = false;
  /// Tab goes round the randomizers with these keys.
  std::vector<std::string> favourites{"bag7", "uniform", "nes", "optimal"};
  Bindings keys = default_keys();
  Bindings buttons = default_buttons();
  /// For this many ticks after a piece has locked by itself, a hard drop is taken to be meant for
  /// it.
  int drop_guard = 6;
  /// If this is set, Restart must be held down once a game has pieces worth guarding.
  bool restart_guard = true;
  bool hide_paused = true;
  /// If this is set, there is a countdown before a game and after a pause.
  bool countdown = true;
  /// This is a language's code. With "auto", or one that this version lacks, the system decides.
  std::string language = "auto";

  bool operator==(const Settings&) const = default;
};

struct SettingsFile {
  /// Whatever is missing or wrong has its default.
  Settings settings;
  /// These say what is wrong, in words for the player.
  std::vector<std::string> faults;
};

/// Throws NewerFormat, or BadInput if nothing in it looks like a setting.
SettingsFile read_settings(std::string_view bytes, const std::string& file);
/// Returns the text of a whole new settings file.
std::string settings_text(const Settings& settings);
/// Returns a file's text with only the changes from `before` to `after` made, so that its comments
/// survive, and so does what another running game has saved. It throws as read_settings() does.
std::string edited_settings(std::string_view bytes, const std::string& name, const Settings& before,
                            const Settings& after);

}  // namespace drought
