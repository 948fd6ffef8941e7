#pragma once

#include "game/views/canvas.hpp"

namespace drought {

inline constexpr TextStyle caption{12, palette::faint, Align::left, true};

inline double margin_of(const Rect& card) {
  if (card.w < 60) return 4;
  return card.w < 130 ? 8 : 14;
}

}  // namespace drought
