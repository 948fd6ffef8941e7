#include "game/screen/menu_view.hpp"

#include <algorithm>
#include <cmath>

namespace drought {
namespace {

constexpr double widest_menu = 480;
constexpr double row_height = 32;
constexpr double fact_height = 26;
constexpr double menu_margin = 28;
constexpr int most_rows = 14;

/// Six pieces, and the outline of the one that everybody is waiting for.
void draw_logo(Canvas& canvas, double middle, double y) {
  constexpr double size = 22;
  const double left = middle - 5 * size;
  for (int i = 0; i < 6; ++i)
    canvas.block({left + i * size, y, size, size}, static_cast<Piece>(i + 1));
  for (int i = 6; i < 10; ++i)
    canvas.ghost({left + i * size, y, size, size}, canvas.colour_of(Piece::I));
}

/// Returns where its arrows are, if it has them.
Rect draw_item(Canvas& canvas, const Rect& row, const MenuItem& item, bool selected) {
  if (selected) {
    canvas.card(row, palette::raised, 6);
    canvas.card({row.x, row.y + 6, 4, row.h - 12}, palette::accent, 2);
  }
  const Colour colour = selected ? palette::text : palette::text.mixed(palette::faint, 0.45);
  const bool arrows = selected && item.adjust;
  const double value = canvas.text(
      row.right() - 14, row.centre_y(), arrows ? "<  " + item.value + "  >" : item.value,
      {16, selected ? palette::accent : palette::faint, Align::right, false, 250});
  canvas.text(row.x + 16, row.centre_y(), item.label,
              {17, colour, Align::left, selected, row.w - 44 - value});
  return arrows ? Rect{row.right() - value - 28, row.y, value + 28, row.h} : Rect{};
}

void draw_facts(Canvas& canvas, const Rect& area, const MenuPage& page) {
  const std::size_t rows = (page.facts.size() + 1) / 2;
  const double column = (area.w - menu_margin) / 2;
  for (std::size_t i = 0; i < page.facts.size(); ++i) {
    const double x = area.x + (i < rows ? 0 : column + menu_margin);
    const double y = area.y + fact_height * (i % rows + 0.5);
    const double label = canvas.text(x, y, page.facts[i].first, {14, palette::faint});
    canvas.text(x + column, y, page.facts[i].second,
                {16, palette::text, Align::right, true, column - label - 8});
  }
}

}  // namespace

std::vector<MenuRow> draw_menu(Canvas& canvas, const Rect& area, const MenuPage& page,
                               int selected) {
  const int count = static_cast<int>(page.items.size());
  const double head = page.logo ? 156 : 92;
  const double bar = page.progress ? 26 : 0;
  const double facts =
      page.facts.empty() ? bar : fact_height * std::ceil(page.facts.size() / 2.0) + 18;
  const bool helps =
      std::ranges::any_of(page.items, [](const MenuItem& item) { return !item.help.empty(); });
  const double fixed = head + facts + (helps ? 62 : 18);
  const double room = area.h - 32;  // the key hints are drawn over the foot of the area
  const int fitting = std::clamp(static_cast<int>((room - fixed) / row_height), 1, most_rows);
  const int shown = std::min(count, fitting);
  const int first = std::clamp(selected - shown / 2, 0, count - shown);
  const double width = std::min(widest_menu, area.w - 16);
  const double height = fixed + shown * row_height;
  const Rect card{area.centre_x() - width / 2, area.y + (room - height) / 2, width, height};

  canvas.fill(area, palette::ground.faded(page.logo ? 0.93 : 0.6));
  canvas.card(card.grown(1), palette::line, 13);
  canvas.card(card, palette::card, 12);
  const double inner = width - 2 * menu_margin;
  if (page.logo) draw_logo(canvas, card.centre_x(), card.y + 26);
  canvas.text(card.centre_x(), card.y + (page.logo ? 86 : 36), page.title,
              {page.logo ? 54.0 : 28.0, palette::text, Align::centre, true, inner});
  canvas.text(card.centre_x(), card.y + head - 24, page.subtitle,
              {15, palette::warm, Align::centre, false, inner});
  draw_facts(canvas, {card.x + menu_margin, card.y + head, inner, facts}, page);

  if (page.progress) {
    const Rect track{card.x + menu_margin, card.y + head, inner, 8};
    canvas.card(track, palette::raised, 4);
    if (*page.progress > 0)
      canvas.card({track.x, track.y, std::max(8.0, inner * *page.progress), track.h},
                  palette::accent, 4);
  }

  std::vector<MenuRow> rows;
  for (int item = first; item < first + shown; ++item) {
    rows.push_back({item,
                    {card.x + 14, card.y + head + facts + (item - first) * row_height, width - 28,
                     row_height}});
    rows.back().value = draw_item(canvas, rows.back().area, page.items[item], item == selected);
  }
  if (shown < count) {
    const double track = shown * row_height;
    canvas.card(
        {card.right() - 9, rows.front().area.y + track * first / count, 4, track * shown / count},
        palette::faint, 2);
  }
  const TextStyle help{13, palette::faint, Align::centre, false, inner};
  const std::vector<std::string> lines = canvas.wrap(page.items[selected].help, help);
  for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 2); ++i) {
    canvas.text(card.centre_x(), card.bottom() - (lines.size() > 1 ? 39 : 30) + 18.0 * i, lines[i],
                help);
  }
  return rows;
}

}  // namespace drought
