#include "game/views/menu_head.hpp"

#include <algorithm>

#include "game/views/fitting.hpp"

namespace drought {
namespace {

/// Draws six pieces, and the outline of the one that everybody is waiting for.
void draw_logo(Canvas& canvas, double middle, double y) {
  constexpr double size = 22;
  const double left = middle - 5 * size;
  for (int i = 0; i < 6; ++i)
    canvas.block({left + i * size, y, size, size}, static_cast<Piece>(i + 1));
  for (int i = 6; i < 10; ++i)
    canvas.ghost({left + i * size, y, size, size}, canvas.colour_of(Piece::I));
}

}  // namespace

MenuHead::MenuHead(Canvas& canvas, const MenuPage& page, double width, double room)
    : canvas_(canvas), page_(page), width_(width) {
  lay_out();
  if (y_ > room) {
    tight_ = true;
    y_ = 0;
    lay_out();
  }
  if (y_ > room && page.picture) {
    squeeze_ = std::min(y_ - room, 0.2 * page.picture->height);
    y_ = 0;
    lay_out();
  }
  while (y_ > room && smaller_ < 2) {
    ++smaller_;
    y_ = 0;
    lay_out();
  }
  height_ = y_;
}

Rect MenuHead::draw(double left, double top) {
  drawing_ = true;
  left_ = left;
  y_ = top;
  lay_out();
  return picture_;
}

void MenuHead::lay_out() {
  const double gap = tight_ ? 5 : 10;
  title();
  lines(page_.subtitle, tight_ ? 14 : 15, palette::warm, 3);
  if (!page_.headline.empty()) {
    const double size = tight_ ? 30 : 40;
    if (drawing_) {
      canvas_.text(left_ + width_ / 2, y_ + 0.65 * size, page_.headline,
                   {size, palette::accent, Align::centre, true, width_});
    }
    y_ += 1.25 * size;
  }
  lines(page_.remark, 14, palette::faint);
  y_ += gap;
  facts();
  for (const std::string& paragraph : page_.paragraphs) {
    lines(paragraph, tight_ ? 14 : 16, palette::text);
    y_ += gap;
  }
  if (page_.picture) {
    picture_ = {left_, y_, width_, page_.picture->height * (tight_ ? 0.75 : 1) - squeeze_};
    if (drawing_) page_.picture->draw(canvas_, picture_);
    y_ += picture_.h + gap;
  }
  if (page_.progress) progress();
  y_ += 4;
}

void MenuHead::title() {
  const bool logo = page_.logo && !tight_;
  const double middle = left_ + width_ / 2;
  const double usual = tight_ ? 26 : 36;
  y_ += logo ? 80 : usual;
  if (drawing_) {
    if (logo) draw_logo(canvas_, middle, y_ - 58);
    canvas_.text(middle, y_, page_.title,
                 {logo ? 54.0 : 28.0, palette::text, Align::centre, true, width_});
  }
  y_ += logo ? 34 : 22;
}

void MenuHead::lines(const std::string& words, double size, Colour colour, std::size_t most) {
  if (words.empty()) return;
  size -= smaller_;
  const TextStyle style{size, colour, Align::centre, false, width_};
  const std::vector<std::string> all = canvas_.wrap(words, style, most);
  const double pitch = size + (tight_ ? 3 : 5);
  for (const std::string& line : all) {
    if (drawing_) canvas_.text(left_ + width_ / 2, y_ + pitch / 2, line, style);
    y_ += pitch;
  }
}

void MenuHead::facts() {
  if (page_.facts.empty()) return;
  constexpr double gap = 28;
  const auto is_short = [&](const auto& fact) {
    return canvas_.text_width(fact.first + fact.second, {15}) + 12 < (width_ - gap) / 2;
  };
  const std::size_t columns = std::ranges::all_of(page_.facts, is_short) ? 2 : 1;
  const std::size_t rows = (page_.facts.size() + columns - 1) / columns;
  const double pitch = tight_ ? 19 : 24;
  const double column = (width_ + gap) / columns - gap;
  for (std::size_t i = 0; drawing_ && i < page_.facts.size(); ++i) {
    const double x = left_ + (i < rows ? 0 : column + gap);
    const double y = y_ + pitch * (i % rows + 0.5);
    const auto& [name, value] = page_.facts[i];
    const double share = share_of_row(column - 8, canvas_.text_width(name, {14}),
                                      0.85 * canvas_.text_width(value, {.bold = true}));
    const double label = canvas_.text(x, y, name, {14, palette::faint, Align::left, false, share});
    canvas_.text(x + column, y, value, {16, palette::text, Align::right, true, column - label - 8});
  }
  y_ += pitch * rows + (tight_ ? 5 : 10);
}

void MenuHead::progress() {
  if (drawing_) {
    canvas_.card({left_, y_ + 4, width_, 8}, palette::raised, 4);
    if (*page_.progress > 0)
      canvas_.card({left_, y_ + 4, std::max(8.0, width_ * *page_.progress), 8}, palette::accent, 4);
  }
  y_ += 26;
}

}  // namespace drought
