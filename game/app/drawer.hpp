#pragma once

#include <algorithm>

namespace drought {

/// Tracks whether the overlay shows. Where it is a page over the game, it starts closed. Beside a
/// menu with no game, it shows only once it has been asked for there.
class Drawer {
 public:
  explicit Drawer(bool wanted_beside = true) : wanted_beside_(wanted_beside) {}

  /// While the overlay is barred, it stays away whatever the player wants.
  void bar(bool barred) {
    barred_ = barred;
    if (barred) close_page();
  }
  void set_in_menus(bool in_menus) {
    in_menus_ = in_menus;
    if (!in_menus) wanted_in_menus_ = false;
  }
  void fit(bool as_page) {
    as_page_ = as_page;
    if (as_page) return;
    page_open_ = false;
    slid_ = 0;
  }
  void toggle() { wish() = !wish(); }
  void open() { wish() = true; }
  void close_in_menus() { wanted_in_menus_ = false; }
  void close_page() { page_open_ = false; }

  /// Returns true if the page has moved.
  bool advance(double seconds) {
    const double before = slid_;
    // A loop that was asleep must not skip the slide.
    const double step = std::min(seconds, 0.04) / 0.18;
    slid_ = std::clamp(slid_ + (page_open_ ? step : -step), 0.0, 1.0);
    return slid_ != before;
  }

  bool wanted_beside() const { return (in_menus_ ? wanted_in_menus_ : wanted_beside_) && !barred_; }
  bool in_menus() const { return in_menus_; }
  bool is_page() const { return as_page_; }
  bool page_open() const { return page_open_; }
  /// Returns how much of the overlay is in the window, from 0 to 1.
  double shown() const {
    if (barred_) return 0;
    return as_page_ ? 1 - (1 - slid_) * (1 - slid_) : static_cast<double>(wanted_beside());
  }

 private:
  bool& wish() {
    if (as_page_) return page_open_;
    return in_menus_ ? wanted_in_menus_ : wanted_beside_;
  }

  bool in_menus_ = true;
  bool wanted_in_menus_ = false;
  bool as_page_ = false;
  bool wanted_beside_;
  bool barred_ = false;
  bool page_open_ = false;
  double slid_ = 0;
};

}  // namespace drought
