#pragma once

#include <functional>
#include <string>

namespace drought {

/// What the menus need to know of where the game runs. The defaults are a desktop's.
struct Host {
  /// Is given each warning, for the terminal or the browser's console.
  std::function<void(const std::string&)> log = [](const std::string&) {};
  bool can_quit = true;
  /// Whether fingers are expected before any has been seen.
  bool touch_screen = false;
  /// These are there where the player cannot reach the game's folder. What is picked arrives as if
  /// it had been dropped.
  std::function<void()> pick_file;
  std::function<void(const std::string& name, const std::string& bytes)> download;
  /// These are there where the program has no clipboard or keyboard of its own. The first copies a
  /// link to a challenge. The answer to the second arrives as dropped text, empty if there is none.
  std::function<void(const std::string& code)> share;
  std::function<void(const std::string& title, const std::string& text)> ask;
};

}  // namespace drought
