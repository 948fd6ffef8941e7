#pragma once

#include "game/views/menu_view.hpp"

namespace drought {

/// All of a page that stands above its items, or beside them.
class MenuHead {
 public:
  /// The head is set more tightly if it would be taller than `room`.
  MenuHead(Canvas& canvas, const MenuPage& page, double width, double room);

  double height() const { return height_; }
  /// Returns where the picture is.
  Rect draw(double left, double top);

 private:
  /// Each of these moves y_ down by its part's height, and draws that part only if drawing_ is set.
  void lay_out();
  void title();
  void lines(const std::string& words, double size, Colour colour, std::size_t most = SIZE_MAX);
  void facts();
  void progress();

  Canvas& canvas_;
  const MenuPage& page_;
  double width_;
  bool tight_ = false;
  /// The picture gives up this much more of its height.
  double squeeze_ = 0;
  /// If that is not enough, the prose is set this much smaller.
  int smaller_ = 0;
  bool drawing_ = false;
  double left_ = 0;
  double y_ = 0;
  double height_ = 0;
  Rect picture_;
};

}  // namespace drought
