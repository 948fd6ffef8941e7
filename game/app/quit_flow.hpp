#pragma once

#include "game/screens/screens.hpp"

namespace drought {

/// From the wish to quit to the end of the program, by way of saving. If that fails, it asks.
class Departure {
 public:
  Departure(const Window& window, Menus& menus) : window_(window), menus_(menus) {}

  /// Call it every frame. Returns whether there is something new to show.
  bool advance(double seconds);
  /// While it is, the game takes no input.
  bool under_way() const { return menus_.quit != Menus::Quit::no; }
  bool done() const { return menus_.quit == Menus::Quit::now; }

 private:
  const Window& window_;
  Menus& menus_;
  std::optional<double> saving_for_;
};

}  // namespace drought
