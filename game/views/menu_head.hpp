#pragma once

#include "game/views/menu_view.hpp"

namespace drought {

/// All of a page that stands above its items, or beside them.
class MenuHead {
 public:
  /// It is set more tightly if it would be taller than `room`.
  MenuHead(Canvas& canvas, const MenuPage& page, double width, double room);

  double height() const { return height_; }
  /// Returns where the picture is.
  Rect draw(double left, double top);

 private:
  /// Each of these goes down from y_, and draws only if there is a place to.
  void lay_out();
  void title();
  void lines(const std::string& words, double size, Colour colour, std::size_t most = SIZE_MAX);
  void facts();
  void progress();

  Canvas& canvas_;
  const MenuPage& page_;
  double width_;
  bool tight_ = false;
  bool drawing_ = false;
  double left_ = 0;
  double y_ = 0;
  double height_ = 0;
  Rect picture_;
};

}  // namespace drought
