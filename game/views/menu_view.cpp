#include "game/views/menu_view.hpp"

#include <algorithm>
#include <cmath>

#include "game/views/fitting.hpp"
#include "game/views/menu_forms.hpp"
#include "game/views/menu_head.hpp"

namespace drought {
namespace {

constexpr double widest_menu = 480;
constexpr int most_rows = 15;

/// Returns where the item's arrows are, if it has them.
Rect draw_item(Canvas& canvas, const Rect& row, const MenuItem& item, bool selected,
               bool for_fingers) {
  if (selected) draw_selection(canvas, row);
  const Colour colour = selected ? palette::text : palette::text.mixed(palette::faint, 0.45);
  const bool arrows = (selected || for_fingers) && item.adjust;
  const std::string gap = for_fingers ? "     " : "  ";
  const std::string shown = arrows ? "<" + gap + item.value + gap + ">" : item.value;
  const double share = share_of_row(row.w - 44, canvas.text_width(shown, {16}),
                                    canvas.text_width(item.label, {.size = 17, .bold = selected}));
  const double value =
      canvas.text(row.right() - 14, row.centre_y(), shown,
                  {16, selected ? palette::accent : palette::faint, Align::right, false, share});
  canvas.text(row.x + 16, row.centre_y(), item.label,
              {17, colour, Align::left, selected, row.w - 44 - value});
  const double reach = for_fingers ? 36 : 28;
  return arrows ? Rect{row.right() - value - reach, row.y, value + reach, row.h} : Rect{};
}

std::vector<MenuRow> draw_items(Canvas& canvas, const Rect& list, int shown, const MenuPage& page,
                                const MenuStyle& style) {
  const int count = static_cast<int>(page.items.size());
  const int first = std::clamp(style.first.value_or(style.selected - shown / 2), 0, count - shown);
  std::vector<MenuRow> rows;
  for (int item = first; item < first + shown; ++item) {
    rows.push_back(
        {item, {list.x, list.y + (item - first) * list.h / shown, list.w, list.h / shown}});
    rows.back().value = draw_item(canvas, rows.back().area, page.items[item],
                                  item == style.selected, style.for_fingers);
  }
  if (shown < count) {
    canvas.card({list.right() + 5, list.y + list.h * first / count, 4, list.h * shown / count},
                palette::faint, 2);
  }
  return rows;
}

void draw_tabs(Canvas& canvas, const Rect& area, const MenuPage::Tabs& tabs,
               std::vector<MenuRow>& rows) {
  const auto weight = [&](const std::string& title) {
    return canvas.text_width(title, {.size = 15, .bold = true}) + 14;
  };
  double total = 0;
  for (const std::string& title : tabs.titles) total += weight(title);
  canvas.fill({area.x, area.bottom() - 5, area.w, 1}, palette::line);
  double x = area.x;
  for (int tab = 0; tab < std::ssize(tabs.titles); ++tab) {
    const Rect place{x, area.y, area.w * weight(tabs.titles[tab]) / total, area.h - 4};
    const bool open = tab == tabs.open;
    canvas.text(place.centre_x(), place.centre_y(), tabs.titles[tab],
                {area.w < 420 ? 13.0 : 15.0, open ? palette::accent : palette::faint, Align::centre,
                 open, place.w - 4});
    if (open) canvas.fill({place.x, place.bottom() - 2, place.w, 3}, palette::accent);
    rows.push_back({.item = MenuRow::tab, .area = place, .target = tab});
    x = place.right();
  }
}

std::vector<MenuRow> draw_menu_card(Canvas& canvas, const Rect& area, const MenuPage& page,
                                    const MenuStyle& style) {
  // A low area has the items to the right of everything else.
  const bool abreast = (area.h < 480 && area.w > 500) || (area.h < 540 && area.w > 600);
  const double width = abreast ? std::min(area.w - 8, 700.0) : std::min(widest_menu, area.w - 16);
  const double margin = width < widest_menu || abreast ? 20 : 28;
  const bool wordy = !page.paragraphs.empty() || page.picture;
  const double plain_share = page.tabs ? 0.34 : 0.42;
  const double share = wordy ? 0.54 : plain_share;
  const double head_width = abreast ? share * width : width;
  const bool helps =
      std::ranges::any_of(page.items, [](const MenuItem& item) { return !item.help.empty(); });
  const double foot = helps || page.tabs ? 54 : 16;
  const double tabs = page.tabs ? 40 : 0;
  const int count = static_cast<int>(page.items.size());
  const double usual_row = style.for_fingers ? 35 : 28;
  // A head that changed its size from tab to tab would move the tabs from under the pointer.
  const double wanted = usual_row * (page.tabs ? 8 : std::min(count, most_rows)) + tabs;
  MenuHead head(canvas, page, head_width - 2 * margin, area.h - foot - (abreast ? 0 : wanted));

  const double room = area.h - tabs - (abreast ? 12 : head.height() + foot);
  // Rows may be a little shallow, if that saves the list from scrolling.
  const double least_row = room / count >= 0.85 * usual_row ? 0.85 * usual_row : usual_row;
  const double row = std::clamp(room / count, least_row, style.for_fingers ? 48.0 : 36.0);
  const int shown =
      std::min(count, std::clamp(static_cast<int>((room + 0.01) / row), 1, most_rows));
  const double needed = abreast ? std::max(head.height() + foot, shown * row + 20)
                                : head.height() + shown * row + foot;
  const double height = page.tabs ? area.h : std::min(area.h, needed);
  const Rect card{area.centre_x() - width / 2, area.centre_y() - height / 2, width, height};

  canvas.card(card.grown(1), palette::line, 13);
  canvas.card(card, palette::card, 12);
  const Rect picture = head.draw(card.x + margin, card.y);
  const double help = abreast ? std::clamp(height - head.height(), 20.0, 110.0) : foot;
  draw_help(canvas, {card.x + margin, card.bottom() - help, head_width - 2 * margin, help - 2},
            page.items[style.selected].help);
  const double top = page.tabs ? card.y + 6 : card.centre_y() - shown * row / 2;
  const Rect list =
      abreast ? Rect{card.x + head_width, top + tabs, width - head_width - 14, shown * row}
              : Rect{card.x + 14, card.y + head.height() + tabs, width - 28, shown * row};
  std::vector<MenuRow> rows = draw_items(canvas, list, shown, page, style);
  if (page.tabs) draw_tabs(canvas, {list.x, list.y - tabs, list.w, tabs}, *page.tabs, rows);
  if (page.picture && page.picture->pick) rows.push_back({MenuRow::picture, picture});
  return rows;
}

}  // namespace

void draw_selection(Canvas& canvas, const Rect& row) {
  canvas.card(row, palette::raised, 6);
  canvas.card({row.x, row.y + 6, 4, row.h - 12}, palette::accent, 2);
}

void draw_menu_button(Canvas& canvas, const Rect& area, const std::string& label, bool selected) {
  canvas.card(area, selected ? palette::accent : palette::raised, 8);
  canvas.text(area.centre_x(), area.centre_y(), label,
              {16, selected ? palette::ground : palette::text, Align::centre, true, area.w - 12});
}

void draw_help(Canvas& canvas, const Rect& area, const std::string& words, Colour colour) {
  const Prose prose =
      fit_prose(canvas, words, {13, colour, Align::centre, false, area.w}, 3, area.h);
  prose.draw(canvas, area.centre_x(), area.centre_y() - prose.height() / 2);
}

std::vector<MenuRow> draw_menu(Canvas& canvas, const Rect& behind, const Rect& area,
                               const MenuPage& page, const MenuStyle& style) {
  const bool is_card = page.form == MenuPage::Form::card;
  canvas.veil(behind, palette::ground.faded(page.opaque || !is_card ? 1 : 0.8));
  if (is_card) return draw_menu_card(canvas, area, page, style);
  return (page.form == MenuPage::Form::gallery ? draw_gallery : draw_poster)(canvas, area, page,
                                                                             style);
}

std::string MenuPage::words() const {
  std::string all;
  for (const std::string& part : {headline, remark}) all += part.empty() ? "" : ". " + part;
  for (const std::string& part : paragraphs) all += (all.ends_with('.') ? " " : ". ") + part;
  return all;
}

}  // namespace drought
