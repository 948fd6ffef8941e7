#include "game/views/menu_view.hpp"

#include <algorithm>
#include <cmath>

#include "game/views/menu_head.hpp"

namespace drought {
namespace {

constexpr double widest_menu = 480;
constexpr int most_rows = 15;

/// Returns where the item's arrows are, if it has them.
Rect draw_item(Canvas& canvas, const Rect& row, const MenuItem& item, bool selected,
               bool for_fingers) {
  if (selected) {
    canvas.card(row, palette::raised, 6);
    canvas.card({row.x, row.y + 6, 4, row.h - 12}, palette::accent, 2);
  }
  const Colour colour = selected ? palette::text : palette::text.mixed(palette::faint, 0.45);
  const bool arrows = (selected || for_fingers) && item.adjust;
  const std::string gap = for_fingers ? "     " : "  ";
  const double value = canvas.text(
      row.right() - 14, row.centre_y(), arrows ? "<" + gap + item.value + gap + ">" : item.value,
      {16, selected ? palette::accent : palette::faint, Align::right, false, 0.6 * row.w});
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

void draw_help(Canvas& canvas, const Rect& area, const std::string& words) {
  const TextStyle style{13, palette::faint, Align::centre, false, area.w};
  std::vector<std::string> lines = canvas.wrap(words, style);
  lines.resize(std::min(lines.size(), static_cast<std::size_t>(area.h / 18)));
  for (std::size_t i = 0; i < lines.size(); ++i)
    canvas.text(area.centre_x(), area.centre_y() + 18 * (i + 0.5 - lines.size() / 2.0), lines[i],
                style);
}

}  // namespace

std::vector<MenuRow> draw_menu(Canvas& canvas, const Rect& behind, const Rect& area,
                               const MenuPage& page, const MenuStyle& style) {
  // A low area has the items to the right of everything else.
  const bool abreast = area.h < 480 && area.w > 500;
  const double width = abreast ? std::min(area.w - 8, 700.0) : std::min(widest_menu, area.w - 16);
  const double margin = width < widest_menu || abreast ? 20 : 28;
  const bool wordy = !page.paragraphs.empty() || page.picture;
  const double head_width = abreast ? (wordy ? 0.56 : 0.42) * width : width;
  const bool helps =
      std::ranges::any_of(page.items, [](const MenuItem& item) { return !item.help.empty(); });
  const double foot = helps ? 54 : 16;
  const int count = static_cast<int>(page.items.size());
  const double least_row = style.for_fingers ? 35 : 28;
  MenuHead head(canvas, page, head_width - 2 * margin,
                area.h - foot - (abreast ? 0 : least_row * std::min(count, most_rows)));

  const double room = area.h - (abreast ? 20 : head.height() + foot);
  const double row = std::clamp(room / count, least_row, style.for_fingers ? 48.0 : 32.0);
  const int shown =
      std::min(count, std::clamp(static_cast<int>((room + 0.01) / row), 1, most_rows));
  const double height = abreast ? std::min(area.h, std::max(head.height() + foot, shown * row + 20))
                                : head.height() + shown * row + foot;
  const Rect card{area.centre_x() - width / 2, area.centre_y() - height / 2, width, height};

  canvas.fill(behind,
              page.opaque ? palette::ground : palette::ground.faded(page.logo ? 0.93 : 0.6));
  canvas.card(card.grown(1), palette::line, 13);
  canvas.card(card, palette::card, 12);
  const Rect picture = head.draw(card.x + margin, card.y);
  const double help = abreast ? std::clamp(height - head.height(), 2.0, 110.0) : foot;
  draw_help(canvas, {card.x + margin, card.bottom() - help, head_width - 2 * margin, help - 2},
            page.items[style.selected].help);
  const Rect list = abreast ? Rect{card.x + head_width, card.centre_y() - shown * row / 2,
                                   width - head_width - 14, shown * row}
                            : Rect{card.x + 14, card.y + head.height(), width - 28, shown * row};
  std::vector<MenuRow> rows = draw_items(canvas, list, shown, page, style);
  if (page.picture && page.picture->pick) rows.push_back({MenuRow::picture, picture});
  return rows;
}

std::string MenuPage::words() const {
  std::string all;
  for (const std::string& part : {headline, remark}) all += part.empty() ? "" : ". " + part;
  for (const std::string& part : paragraphs) all += (all.ends_with('.') ? " " : ". ") + part;
  return all;
}

}  // namespace drought
