#pragma once

#include "game/views/menu_view.hpp"

// The forms that draw_menu() chooses between, and the parts that they share.

namespace drought {

std::vector<MenuRow> draw_gallery(Canvas& canvas, const Rect& area, const MenuPage& page,
                                  const MenuStyle& style);
std::vector<MenuRow> draw_poster(Canvas& canvas, const Rect& area, const MenuPage& page,
                                 const MenuStyle& style);

void draw_selection(Canvas& canvas, const Rect& row);
void draw_menu_button(Canvas& canvas, const Rect& area, const std::string& label, bool selected);
void draw_help(Canvas& canvas, const Rect& area, const std::string& words,
               Colour colour = palette::faint);

}  // namespace drought
