#pragma once

#include <algorithm>

namespace drought {

/// Whether the overlay shows. Beside the game it starts shown; as a page it starts put away.
class Drawer {
 public:
  void fit(bool as_page) {
    as_page_ = as_page;
    if (as_page) return;
    page_open_ = false;
    slid_ = 0;
  }
  void toggle() {
    bool& shown = as_page_ ? page_open_ : wanted_beside_;
    shown = !shown;
  }
  void close_page() { page_open_ = false; }

  /// Returns whether the page has moved.
  bool advance(double seconds) {
    const double before = slid_;
    // A loop that was asleep must not skip the slide.
    const double step = std::min(seconds, 0.04) / 0.18;
    slid_ = std::clamp(slid_ + (page_open_ ? step : -step), 0.0, 1.0);
    return slid_ != before;
  }

  bool wanted_beside() const { return wanted_beside_; }
  bool page_open() const { return page_open_; }
  /// How much of it is in the window, from 0 to 1.
  double shown() const {
    return as_page_ ? 1 - (1 - slid_) * (1 - slid_) : static_cast<double>(wanted_beside_);
  }

 private:
  bool as_page_ = false;
  bool wanted_beside_ = true;
  bool page_open_ = false;
  double slid_ = 0;
};

}  // namespace drought
