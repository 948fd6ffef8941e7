#include "game/screen/menu_view.hpp"

#include <algorithm>
#include <cmath>

namespace drought {
namespace {

constexpr double widest_menu = 480;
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
Rect draw_item(Canvas& canvas, const Rect& row, const MenuItem& item, bool selected,
               bool for_fingers) {
  if (selected) {
    canvas.card(row, palette::raised, 6);
    canvas.card({row.x, row.y + 6, 4, row.h - 12}, palette::accent, 2);
  }
  const Colour colour = selected ? palette::text : palette::text.mixed(palette::faint, 0.45);
  const bool arrows = (selected || for_fingers) && item.adjust;
  const std::string gap = for_fingers ? "     " : "  ";
  const double value = canvas.text(row.right() - 14, row.centre_y(),
                                   arrows ? "<" + gap + item.value + gap + ">" : item.value,
                                   {16, selected ? palette::accent : palette::faint, Align::right,
                                    false, std::min(250.0, 0.56 * row.w)});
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

/// All of a page that stands above its items, or beside them.
class Head {
 public:
  Head(Canvas& canvas, const MenuPage& page, double width, bool small_logo)
      : page_(page),
        width_(width),
        subtitle_style_{15, palette::warm, Align::centre, false, width},
        subtitle_(canvas.wrap(page.subtitle, subtitle_style_)),
        logo_(page.logo && !small_logo),
        columns_(width < 400 ? 1 : 2) {
    subtitle_.resize(std::min<std::size_t>(subtitle_.size(), 3));
  }

  double height() const {
    const double bar = page_.progress ? 26 : 0;
    return words_height() + (page_.facts.empty() ? bar : fact_height() * fact_rows() + 18);
  }

  void draw(Canvas& canvas, double left, double top) const {
    const double middle = left + width_ / 2;
    if (logo_) draw_logo(canvas, middle, top + 26);
    canvas.text(middle, top + (logo_ ? 86 : 36), page_.title,
                {logo_ ? 54.0 : 28.0, palette::text, Align::centre, true, width_});
    for (std::size_t i = 0; i < subtitle_.size(); ++i)
      canvas.text(middle, top + (logo_ ? 132 : 68) + 20.0 * i, subtitle_[i], subtitle_style_);
    const Rect track{left, top + words_height(), width_, 8};
    draw_facts(canvas, left, track.y);
    if (!page_.progress) return;
    canvas.card(track, palette::raised, 4);
    if (*page_.progress > 0)
      canvas.card({track.x, track.y, std::max(8.0, width_ * *page_.progress), track.h},
                  palette::accent, 4);
  }

 private:
  double words_height() const {
    return (logo_ ? 136 : 72) + 20.0 * std::max<std::size_t>(subtitle_.size(), 1);
  }
  std::size_t fact_rows() const { return (page_.facts.size() + columns_ - 1) / columns_; }
  double fact_height() const { return columns_ == 1 ? 22 : 26; }

  void draw_facts(Canvas& canvas, double left, double top) const {
    constexpr double gap = 28;
    const double column = (width_ + gap) / columns_ - gap;
    for (std::size_t i = 0; i < page_.facts.size(); ++i) {
      const double x = left + (i < fact_rows() ? 0 : column + gap);
      const double y = top + fact_height() * (i % fact_rows() + 0.5);
      const double label = canvas.text(x, y, page_.facts[i].first, {14, palette::faint});
      canvas.text(x + column, y, page_.facts[i].second,
                  {16, palette::text, Align::right, true, column - label - 8});
    }
  }

  const MenuPage& page_;
  double width_;
  TextStyle subtitle_style_;
  std::vector<std::string> subtitle_;
  bool logo_;
  std::size_t columns_;
};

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
  const double head_width = abreast ? 0.42 * width : width;
  const Head head(canvas, page, head_width - 2 * margin, !abreast && area.h < 660);
  const bool helps =
      std::ranges::any_of(page.items, [](const MenuItem& item) { return !item.help.empty(); });
  const double foot = helps ? 62 : 18;

  const int count = static_cast<int>(page.items.size());
  const double room = area.h - (abreast ? 20 : head.height() + foot);
  const double row = style.for_fingers ? std::clamp(room / count, 35.0, 48.0) : 32;
  const int shown =
      std::min(count, std::clamp(static_cast<int>((room + 0.01) / row), 1, most_rows));
  const double height = abreast ? std::max(head.height() + foot, shown * row + 20)
                                : head.height() + shown * row + foot;
  const Rect card{area.centre_x() - width / 2, area.centre_y() - height / 2, width, height};

  canvas.fill(behind, palette::ground.faded(page.logo ? 0.93 : 0.6));
  canvas.card(card.grown(1), palette::line, 13);
  canvas.card(card, palette::card, 12);
  head.draw(canvas, card.x + margin, card.y);
  const double help = abreast ? std::min(height - head.height(), 110.0) : foot;
  draw_help(canvas, {card.x + margin, card.bottom() - help, head_width - 2 * margin, help - 2},
            page.items[style.selected].help);
  const Rect list = abreast ? Rect{card.x + head_width, card.centre_y() - shown * row / 2,
                                   width - head_width - 14, shown * row}
                            : Rect{card.x + 14, card.y + head.height(), width - 28, shown * row};
  return draw_items(canvas, list, shown, page, style);
}

}  // namespace drought
