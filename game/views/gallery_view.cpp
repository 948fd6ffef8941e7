// A page whose items stand in columns under their groups' headings, each with a small chart.
#include <algorithm>

#include "game/views/fitting.hpp"
#include "game/views/menu_forms.hpp"
#include "randomizers/language/message.hpp"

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
  int column_of(int item) const {
    const auto after = std::ranges::upper_bound(places, item, {}, &Place::item);
    return after == places.begin() ? 0 : (after - 1)->column;
  }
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
  fit_prose(canvas, item.help, small, 1, cell.h - 21).draw(canvas, x, title + 10);
}

class GalleryPainter {
 public:
  GalleryPainter(Canvas& canvas, const Rect& area, const MenuPage& page, const MenuStyle& style)
      : canvas_(canvas),
        page_(page),
        style_(style),
        inside_{area.x + 8, area.y, area.w - 16, area.h},
        roomy_(area.w >= 1000 && area.h >= 560),
        buttons_from_(inside_.right()) {}

  std::vector<MenuRow> draw() {
    const double head = wide() ? 40 : 38 + 14.0 * subtitle_lines();
    const double help = wide() ? 26 : 40;
    const Rect list{inside_.x, inside_.y + head, inside_.w, inside_.h - head - (roomy_ ? 6 : help)};
    draw_list(list);
    draw_title();
    if (!roomy_)
      draw_help(canvas_, {list.x, list.bottom() + 2, list.w, help - 2},
                page_.items[style_.selected].help, palette::text);
    return rows_;
  }

 private:
  bool wide() const { return inside_.w > 700; }
  bool two_taps() const { return style_.for_fingers && !roomy_; }
  std::size_t subtitle_lines() const { return two_taps() && !wide() ? 3 : 2; }

  void draw_list(const Rect& list) {
    const int columns = roomy_ ? 3 : std::clamp(static_cast<int>(list.w / 178), 2, 5);
    const Flow flow = best_flow(page_.items, list.h, columns, roomy_ ? 58 : 40, roomy_ ? 48 : 24);
    const int wanted = style_.first ? flow.column_of(*style_.first)
                                    : flow.column_of(style_.selected) - columns + 1;
    const int first = std::clamp(wanted, 0, std::max(0, flow.columns() - columns));
    const double width = std::min(list.w / std::min(columns, flow.columns()), 480.0);
    const TextStyle heading{roomy_ ? 13.0 : 12.0, palette::accent, Align::left, true, width - 17};
    for (const auto& [item, column, y, opens_group] : flow.places) {
      if (column < first || column >= first + columns) continue;
      const Rect cell{list.x + (column - first) * width, list.y + y, width - 6, flow.row};
      if (opens_group)
        canvas_.text(cell.x + 11, cell.y - flow.heading / 2 + 2, page_.items[item].group, heading);
      draw_cell(canvas_, cell, page_.items[item], item == style_.selected, roomy_);
      rows_.push_back({.item = item, .area = cell, .needs_selecting = !roomy_});
    }
    for (int item = 0; item < std::ssize(page_.items); ++item) {
      if (page_.items[item].group.empty()) add_button(item, page_.items[item].label);
    }
    if (flow.columns() <= columns) return;
    const int next = first + columns < flow.columns() ? first + columns : 0;
    add_button(MenuRow::more, tr_in("further items of a list", "More"));
    rows_.back().target = std::ranges::find(flow.places, next, &Place::column)->item;
  }

  void add_button(int item, const std::string& label) {
    const double width =
        std::clamp(canvas_.text_width(label, {.bold = true}) + 12, 76.0, wide() ? 130.0 : 90.0);
    const Rect place{buttons_from_ - width, inside_.y + 3, width, 30};
    draw_menu_button(canvas_, place, label, item == style_.selected);
    rows_.push_back({item, place});
    buttons_from_ = place.x - 6;
  }

  void draw_title() {
    const double left = inside_.x + 11;
    const double title = canvas_.text(left, inside_.y + 18, page_.title,
                                      {inside_.h < 480 ? 20.0 : 24.0, palette::text, Align::left,
                                       true, buttons_from_ - left - 6});
    const double x = wide() ? left + title + 18 : left;
    const TextStyle small{roomy_ ? 14.0 : 12.0, palette::faint, Align::left, false,
                          (wide() ? buttons_from_ - 6 : inside_.right()) - x};
    const std::string words =
        two_taps()
            ? page_.subtitle + " " + tr("Tap a name to read about it, and again to choose it.")
            : page_.subtitle;
    const Prose prose = fit_prose(canvas_, words, small, 1, wide() ? 36 : 14.0 * subtitle_lines());
    const double middle = inside_.y + (wide() ? 20 : 36 + 7.0 * subtitle_lines());
    prose.draw(canvas_, x, middle - prose.height() / 2);
  }

  Canvas& canvas_;
  const MenuPage& page_;
  const MenuStyle& style_;
  Rect inside_;
  /// Where there is room, each item has its sentence under it.
  bool roomy_;
  /// The buttons in the heading take its right end, from here.
  double buttons_from_;
  std::vector<MenuRow> rows_;
};

}  // namespace

std::vector<MenuRow> draw_gallery(Canvas& canvas, const Rect& area, const MenuPage& page,
                                  const MenuStyle& style) {
  return GalleryPainter(canvas, area, page, style).draw();
}

}  // namespace drought
