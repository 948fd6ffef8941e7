#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/views/canvas.hpp"

namespace drought {

struct MenuItem {
  /// This names the item within its page. It is never shown, so code and tests can rely on it.
  std::string id;
  std::string label;
  std::string value;
  /// Shown under the menu while the item is selected.
  std::string help;
  /// Enter. If empty, Enter does what Right does.
  std::function<void()> activate;
  /// Left and Right, as -1 and +1.
  std::function<void(int)> adjust;
};

struct MenuPicture {
  /// In a tight place it gets three quarters of this.
  double height = 0;
  std::function<void(Canvas&, const Rect&)> draw;
  /// A click or a tap, from 0 at its left to 1 at its right.
  std::function<void(double)> pick;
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
  /// A large figure under the subtitle, and a remark on it.
  std::string headline;
  std::string remark;
  /// These follow the facts.
  std::vector<std::string> paragraphs;
  std::optional<MenuPicture> picture;
  /// Nothing shows behind it.
  bool opaque = false;

  /// Its headline and prose, each after a full stop, for a screen reader.
  std::string words() const;
};

struct MenuRow {
  /// Stands for the item in a last row that is the page's picture.
  static constexpr int picture = -1;

  int item = 0;
  Rect area;
  /// The value between its arrows, if it is showing them.
  Rect value;
};

struct MenuStyle {
  int selected = 0;
  /// The item at the top, in a list too long to show. Empty keeps the selected one in the middle.
  std::optional<int> first;
  /// Rows are deep enough for a finger, and every value shows its arrows.
  bool for_fingers = false;
};

/// Dims `behind`, draws a page within `area`, and returns where its visible items are.
std::vector<MenuRow> draw_menu(Canvas& canvas, const Rect& behind, const Rect& area,
                               const MenuPage& page, const MenuStyle& style);

}  // namespace drought
