#pragma once

#include <string>
#include <vector>

#include "game/views/layout.hpp"
#include "game/screens/screens.hpp"

namespace drought {

struct TouchButton {
  std::string label;
  /// What pressing it is.
  Stroke stroke;
  Rect area;
};

/// The buttons that a finger needs right now.
std::vector<TouchButton> touch_buttons(Menus& menus, const Layout& layout);

}  // namespace drought
