#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/screens/screens.hpp"
#include "game/work/jobs.hpp"
#include "randomizers/cli/command.hpp"

namespace drought {

/// What the flags ask for. It is checked before there is a window, so that a mistake opens none.
class Start {
 public:
  /// Throws BadInput. Work that outlasts `patience` is left to be done behind the window.
  Start(const cli::Arguments& arguments, std::chrono::milliseconds patience);

  const MenuChoices& choices() const { return choices_; }
  /// Returns true if the game is to begin with what the menus remember from the last run.
  bool recalls() const;
  /// Returns the size of the window, or zeros if none was given.
  std::pair<int, int> window() const { return window_; }
  /// Opens the first screens. `screens` must have been given choices(). If a slow file proves to be
  /// bad, a later Screens::advance() throws BadInput.
  void begin(Screens& screens) const;

 private:
  void read_files();
  Recorded read_sequence() const;
  void open_first_screen(Screens& screens, const std::optional<Opened>& file) const;
  void start_game(Screens& screens, const MenuChoices& choices) const;

  cli::Arguments arguments_;
  MenuChoices choices_;
  std::pair<int, int> window_;
  std::string checked_in_ = language().code();
  std::string sequence_file_;
  std::vector<std::string> notes_;
  std::shared_ptr<const work::Open> file_;
  /// This is empty if there is no file, or if it is too slow to open before the window.
  std::optional<Opened> opened_;
};

}  // namespace drought
