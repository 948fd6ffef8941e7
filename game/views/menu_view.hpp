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
  /// This is shown under the menu while the item is selected.
  std::string help;
  /// Enter calls this. If it is empty, Enter does what Right does.
  std::function<void()> activate;
  /// Left calls this with -1, and Right with +1.
  std::function<void(int)> adjust;

  // The rest are for a gallery, where an item that has no group is a button in the heading.
  std::string group;
  bool ticked = false;
  /// These are the shares of the droughts of each length. They are empty until they are known.
  std::optional<std::vector<double>> chart;
};

struct MenuPicture {
  /// In a tight place, the picture gets three quarters of this height, or a little less.
  double height = 0;
  std::function<void(Canvas&, const Rect&)> draw;
  /// A click or a tap calls this with its place, from 0 at the picture's left to 1 at its right.
  std::function<void(double)> pick;
  /// On a poster, this returns the parts of the picture, as it was last drawn, that stand for the
  /// first few items.
  std::function<std::vector<Rect>()> places;
};

struct MenuPage {
  std::string title;
  std::string subtitle;
  std::vector<MenuItem> items;
  /// These labels and values are shown in two columns above the items.
  std::vector<std::pair<std::string, std::string>> facts;
  bool logo = false;
  /// If this is given, a bar under the subtitle is filled to it, from 0 to 1.
  std::optional<double> progress;
  /// Esc calls this. If it is empty, Esc closes the screen.
  std::function<void()> back;
  /// The headline is a large figure under the subtitle, and the remark goes with it.
  std::string headline;
  std::string remark;
  /// The paragraphs follow the facts.
  std::vector<std::string> paragraphs;
  std::optional<MenuPicture> picture;
  /// If this is set, nothing shows behind the page.
  bool opaque = false;

  /// A card is a list. A gallery shows many items at once, and a poster one large picture, under
  /// its first paragraph. Both of those fill the window.
  enum class Form { card, gallery, poster };
  Form form = Form::card;

  /// Left and Right go through a card's tabs, from any item that has no other use for them.
  struct Tabs {
    std::vector<std::string> titles;
    int open = 0;
    std::function<void(int)> choose;
  };
  std::optional<Tabs> tabs;

  /// Returns the page's headline and prose, each after a full stop, for a screen reader.
  std::string words() const;
};

struct MenuRow {
  /// The rows of the items may be followed by some that have these in place of an item.
  static constexpr int picture = -1;
  static constexpr int tab = -2;
  static constexpr int more = -3;

  int item = 0;
  Rect area;
  /// This is where the value and its arrows are, if the row is showing them.
  Rect value;
  /// This is a tab's number, or the item that "More" brings to the front.
  int target = 0;
  /// If this is set, a first tap only selects the item, so that its help can be read.
  bool needs_selecting = false;
};

struct MenuStyle {
  int selected = 0;
  /// In a list too long to show, this item is at the top. Otherwise the selected one is in the
  /// middle.
  std::optional<int> first;
  /// If this is set, rows are deep enough for a finger, and every value shows its arrows.
  bool for_fingers = false;
};

/// Dims `behind`, draws a page within `area`, and returns where its visible items are.
std::vector<MenuRow> draw_menu(Canvas& canvas, const Rect& behind, const Rect& area,
                               const MenuPage& page, const MenuStyle& style);

}  // namespace drought
