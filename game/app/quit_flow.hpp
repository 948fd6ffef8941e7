#pragma once

#include <optional>

#include "game/screens/screens.hpp"

namespace drought {

/// Takes the program from the wish to quit to its end, by way of saving. If that fails, it asks.
class QuitFlow {
 public:
  QuitFlow(const Window& window, Screens& screens) : window_(window), screens_(screens) {}

  /// Call this every frame. Returns true if there is something new to show.
  bool advance(double seconds);
  /// While quitting is under way, the game takes no input.
  bool under_way() const { return screens_.quit != Screens::Quit::no; }
  bool done() const { return screens_.quit == Screens::Quit::now; }

 private:
  const Window& window_;
  Screens& screens_;
  std::optional<double> saving_for_;
};

}  // namespace drought
