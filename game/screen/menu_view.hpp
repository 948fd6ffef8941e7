#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/screen/canvas.hpp"

namespace drought {

struct MenuItem {
  std::string label;
  std::string value;
  /// Shown under the menu while the item is selected.
  std::string help;
  /// Enter. If empty, Enter does what Right does.
  std::function<void()> activate;
  /// Left and Right, as -1 and +1.
  std::function<void(int)> adjust;
};

struct MenuPage {
  std::string title;
  std::string subtitle;
  std::vector<MenuItem> items;
  /// Labels and values, shown in two columns above the items.
  std::vector<std::pair<std::string, std::string>> facts;
  bool logo = false;
  /// A bar under the subtitle, filled from 0 to 1.
  std::optional<double> progress;
  /// Esc. If empty, it goes back a page.
  std::function<void()> back;
};

struct MenuRow {
  int item = 0;
  Rect area;
  /// The value between its arrows, if it is showing them.
  Rect value;
};

/// Dims the area, draws a page over it, and returns where its visible items are.
std::vector<MenuRow> draw_menu(Canvas& canvas, const Rect& area, const MenuPage& page,
                               int selected);

}  // namespace drought
