#pragma once

#include "game/views/canvas.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

inline TextStyle caption(double max_width) {
  return {12, palette::faint, Align::left, true, max_width};
}

inline double margin_of(const Rect& card) {
  if (card.w < 60) return 4;
  return card.w < 130 ? 8 : 14;
}

inline std::string hold_title(const Rect& card) {
  // Translators: On a narrow card, this has room for five letters.
  return card.w < 70 ? tr_in("title of a narrow card", "HOLD") : tr_in("title of a card", "HOLD");
}

inline std::string queue_title() {
  // Translators: This has room for five letters.
  return tr_in("title of a card", "NEXT");
}

}  // namespace drought
