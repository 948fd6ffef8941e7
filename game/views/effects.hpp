#pragma once

#include <deque>
#include <string>
#include <vector>

#include "game/rules/rules.hpp"
#include "game/views/canvas.hpp"

namespace drought {

/// Brief flourishes over the well. They never hold up play.
class Effects {
 public:
  void add(const Events& events);
  void advance(double seconds);
  bool active() const { return !locks_.empty() || callout_age_ < callout_seconds; }
  /// `well` is the area that draw_well() was given.
  void draw(Canvas& canvas, const Rect& well, bool reduced_flashing) const;

 private:
  static constexpr double callout_seconds = 1.3;

  struct Recent {
    Lock lock;
    double age = 0;
  };

  std::deque<Recent> locks_;
  std::vector<std::string> callout_;
  double callout_age_ = callout_seconds;
};

}  // namespace drought
