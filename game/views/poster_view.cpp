// A page whose picture fills the window, between a few words and a row of buttons.
#include <algorithm>

#include "game/views/fitting.hpp"
#include "game/views/menu_forms.hpp"

namespace drought {

std::vector<MenuRow> draw_poster(Canvas& canvas, const Rect& area, const MenuPage& page,
                                 const MenuStyle& style) {
  const bool low = area.h < 480;
  const bool small = low || area.w < 500;
  const Rect inside{area.x + 14, area.y, area.w - 28, area.h};
  double y = inside.y + (low ? 30 : 56);
  canvas.text(inside.centre_x(), (inside.y + y) / 2, page.title,
              {low ? 22.0 : 32.0, palette::text, Align::centre, true, inside.w});

  // The words have a place of one size, so that the picture keeps still as they change.
  const TextStyle usual{small ? 15.0 : 19.0, palette::text, Align::centre, false,
                        std::min(inside.w, 900.0)};
  const double room = (usual.size + 4) * (inside.w < 500 ? 4 : 2);
  const Prose prose = fit_prose(canvas, page.paragraphs.front(), usual, 4, room);
  prose.draw(canvas, inside.centre_x(), y + (room - prose.height()) / 2);
  y += room + (low ? 4 : 12);

  const double height = low ? 36 : 46;
  const double top = inside.bottom() - height - 2;
  page.picture->draw(canvas, {inside.x, y, inside.w, top - y - (low ? 6 : 14)});

  const double width = std::min(190.0, (inside.w + 8) / page.items.size());
  std::vector<MenuRow> rows;
  for (int item = 0; item < std::ssize(page.items); ++item) {
    const Rect place{inside.centre_x() + (item - page.items.size() / 2.0) * width + 4, top,
                     width - 8, height};
    draw_menu_button(canvas, place, page.items[item].label, item == style.selected);
    rows.push_back({item, place});
  }
  if (!page.picture->places) return rows;
  int item = 0;
  for (const Rect& place : page.picture->places()) rows.push_back({item++, place});
  return rows;
}

}  // namespace drought
