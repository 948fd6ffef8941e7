// A page whose items stand in columns under their groups' headings, each with a small chart.
#include <algorithm>

#include "game/views/menu_forms.hpp"

namespace drought {
namespace {

struct Place {
  int item = 0;
  int column = 0;
  double y = 0;
  bool opens_group = false;
};

struct Flow {
  double row = 0;
  double heading = 0;
  std::vector<Place> places;

  int columns() const { return places.back().column + 1; }
};

/// Fills columns of this height from the top. A group is split only if `may_split` is set.
Flow flow_items(const std::vector<MenuItem>& items, double height, double row, bool may_split) {
  Flow flow{row, row > 40 ? 26.0 : 20.0};
  int column = 0;
  double y = 0;
  for (int item = 0; item < std::ssize(items); ++item) {
    const std::string& group = items[item].group;
    if (group.empty()) continue;
    bool opens = item == 0 || items[item - 1].group != group;
    const auto rows = opens && !may_split ? std::ranges::count(items, group, &MenuItem::group) : 1;
    if (y > 0 && y + (opens ? flow.heading : 0) + rows * row > height) {
      ++column;
      y = 0;
      opens = true;  // A group that goes on in the next column has its heading again.
    }
    y += opens ? flow.heading : 0;
    flow.places.push_back({item, column, y, opens});
    y += row;
  }
  return flow;
}

/// Returns the flow with the deepest rows that fits the columns, or else the one with the least.
Flow best_flow(const std::vector<MenuItem>& items, double height, int columns, int deepest,
               int least) {
  for (int row = deepest; row > least; --row) {
    for (const bool may_split : {false, true}) {
      // Whole groups are worth slightly shallower rows.
      Flow flow = flow_items(items, height, std::max(least, may_split ? row : row - 4), may_split);
      if (flow.columns() <= columns) return flow;
    }
  }
  return flow_items(items, height, least, true);
}

void draw_small_chart(Canvas& canvas, const Rect& area, const std::vector<double>& shares) {
  canvas.fill({area.x, area.bottom(), area.w, 1}, palette::line);
  if (shares.empty()) return;
  const double top = std::ranges::max(shares);
  const double slot = area.w / shares.size();
  for (std::size_t length = 0; length < shares.size(); ++length) {
    if (shares[length] < 0.0005) continue;
    const double height = std::max(1.5, area.h * shares[length] / top);
    canvas.fill(
        {area.x + length * slot, area.bottom() - height, slot >= 3 ? slot - 1 : slot, height},
        length >= classic_drought ? palette::alarm : palette::accent);
  }
}

void draw_cell(Canvas& canvas, const Rect& cell, const MenuItem& item, bool selected,
               bool with_sentence) {
  if (selected) draw_selection(canvas, cell);
  const double chart = with_sentence ? 93 : 0.24 * cell.w;
  const double x = cell.x + 11;
  const double width = cell.w - chart - 24;
  const double title = with_sentence ? cell.y + 12 : cell.centre_y();
  const double taken =
      canvas.text(x, title, item.label,
                  {with_sentence ? 16.0 : 14.0, item.ticked ? palette::warm : palette::text,
                   Align::left, selected || item.ticked, width - (item.ticked ? 10 : 0)});
  if (item.ticked) canvas.card({x + taken + 5, title - 3, 7, 7}, palette::warm, 4);
  if (item.chart)
    draw_small_chart(canvas,
                     {cell.right() - chart - 8, cell.y + 0.18 * cell.h, chart, 0.62 * cell.h},
                     *item.chart);
  if (!with_sentence) return;
  const TextStyle small{12, palette::faint, Align::left, false, width};
  double y = title + 17;
  for (const std::string& line : canvas.wrap(item.help, small, 2)) {
    canvas.text(x, y, line, small);
    y += 13;
  }
}

}  // namespace

std::vector<MenuRow> draw_gallery(Canvas& canvas, const Rect& area, const MenuPage& page,
                                  const MenuStyle& style) {
  const bool roomy = area.w >= 1000 && area.h >= 560;
  const bool low = area.h < 480;
  const Rect inside{area.x + 8, area.y, area.w - 16, area.h};
  const bool one_line = inside.w > 700;
  const bool two_taps = style.for_fingers && !roomy;
  const std::size_t subtitle_lines = two_taps && !one_line ? 3 : 2;
  const double head = one_line ? 40 : 38 + 14.0 * subtitle_lines;
  const double help = one_line ? 26 : 40;
  const double foot = roomy ? 6 : help;
  const Rect list{inside.x, inside.y + head, inside.w, inside.h - head - foot};
  const int columns = roomy ? 3 : std::clamp(static_cast<int>(list.w / 178), 2, 5);
  const Flow flow = best_flow(page.items, list.h, columns, roomy ? 58 : 40, roomy ? 48 : 24);

  std::vector<MenuRow> rows;
  const auto column_of = [&](int item) {
    const auto after = std::ranges::upper_bound(flow.places, item, {}, &Place::item);
    return after == flow.places.begin() ? 0 : (after - 1)->column;
  };
  const int wanted =
      style.first ? column_of(*style.first) : column_of(style.selected) - columns + 1;
  const int first = std::clamp(wanted, 0, std::max(0, flow.columns() - columns));
  const double width = list.w / std::min(columns, flow.columns());
  for (const auto& [item, column, y, opens_group] : flow.places) {
    if (column < first || column >= first + columns) continue;
    const Rect cell{list.x + (column - first) * width, list.y + y, width - 6, flow.row};
    if (opens_group)
      canvas.text(cell.x + 11, cell.y - flow.heading / 2 + 2, page.items[item].group,
                  {roomy ? 13.0 : 12.0, palette::accent, Align::left, true, cell.w - 11});
    draw_cell(canvas, cell, page.items[item], item == style.selected, roomy);
    rows.push_back({.item = item, .area = cell, .needs_selecting = !roomy});
  }

  // The items that have no group are buttons in the heading.
  double right = inside.right();
  const auto button = [&](int item, const std::string& label) {
    const Rect place{right - 76, inside.y + 3, 76, 30};
    draw_menu_button(canvas, place, label, item == style.selected);
    rows.push_back({item, place});
    right = place.x - 6;
  };
  for (int item = 0; item < std::ssize(page.items); ++item) {
    if (page.items[item].group.empty()) button(item, page.items[item].label);
  }
  if (flow.columns() > columns) {
    const int next = first + columns < flow.columns() ? first + columns : 0;
    button(MenuRow::more, "More");
    rows.back().target = std::ranges::find(flow.places, next, &Place::column)->item;
  }
  const double title =
      canvas.text(inside.x + 11, inside.y + 18, page.title,
                  {low ? 20.0 : 24.0, palette::text, Align::left, true, right - inside.x - 17});
  const double x = inside.x + 11 + (one_line ? title + 18 : 0);
  const TextStyle small{roomy ? 14.0 : 12.0, palette::faint, Align::left, false,
                        (one_line ? right - 6 : inside.right()) - x};
  const std::vector<std::string> lines =
      canvas.wrap(two_taps ? page.subtitle + " Tap a name to read about it, and again to choose it."
                           : page.subtitle,
                  small, subtitle_lines);
  for (std::size_t i = 0; i < lines.size(); ++i)
    canvas.text(x,
                inside.y + (one_line ? 20 : 36 + 7.0 * subtitle_lines) +
                    14 * (i + 0.5 - lines.size() / 2.0),
                lines[i], small);
  if (!roomy)
    draw_help(canvas, {inside.x, list.bottom() + 2, inside.w, foot - 2},
              page.items[style.selected].help, palette::text);
  return rows;
}

}  // namespace drought
