#include "tools/plots/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/io/text.hpp"

namespace drought::plots {
namespace {

std::string escaped(std::string_view words) {
  std::string safe;
  for (const char c : printable(words)) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += c;
    }
  }
  return safe;
}

std::string listed(const std::vector<Point>& points) {
  std::string list;
  for (const Point& point : points) list += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
  return list;
}

std::string filled(std::string_view fill, const Stroke& edge) {
  return fmt::format(R"(fill="{}" stroke="{}" stroke-width="{:.2f}" stroke-dasharray="{}")", fill,
                     edge.colour, edge.width, edge.dashes);
}

std::string polyline(const std::vector<Point>& points, const Stroke& stroke) {
  return "<polyline points=\"" + listed(points) +
         fmt::format(R"(" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}" )"
                     R"(stroke-linejoin="round" stroke-linecap="round"/>)"
                     "\n",
                     stroke.colour, stroke.width, stroke.dashes);
}

/// Returns a character's width as a share of the size. These are the widths of DejaVu Sans, which
/// stands in for Arial on some systems and is about a seventh wider.
double width_of(const std::string& character) {
  const auto among = [&](std::string_view all) {
    return all.find(character) != std::string_view::npos;
  };
  if (among(" \u00A0\u202F.,:;'’|ijlIJíìîï")) return 0.31;
  if (among("frt!()-/")) return 0.39;
  if (among("szcçгзстьэ“”")) return 0.55;
  if (among("ЖФШЩЮ—…№")) return 1.03;
  if (among("mwMW%жфшщюМЫ")) return 0.91;
  if (among("дмцъы") || (character >= "A" && character <= "Z") ||
      (character >= "À" && character <= "Þ") || (character >= "Ё" && character <= "Я"))
    return 0.72;
  // The scripts of East Asia and the emoji come late in Unicode, and are square.
  return character >= "\u2E80" ? 1 : 0.63;
}

/// Returns the room that level text takes, with a margin. Narrow letters get more of one.
Box box_of(Point at, std::string_view words, const Lettering& lettering) {
  constexpr double margin = 2;
  const double width =
      std::max(text_width(words, lettering), 0.6 * lettering.size * characters(words));
  if (lettering.anchor != "start") at.x -= lettering.anchor == "end" ? width : width / 2;
  return {at.x - margin, at.y - 0.85 * lettering.size - margin, width + 2 * margin,
          1.05 * lettering.size + 2 * margin};
}

/// A part of a line, from 0 at its start to 1 at its end. It is empty unless `first < second`.
using Stretch = std::pair<double, double>;

/// Returns the part of `stretch` in which one coordinate lies between `low` and `high`.
Stretch between(Stretch stretch, double from, double to, double low, double high) {
  if (from == to) return from > low && from < high ? stretch : Stretch();
  const double a = (low - from) / (to - from);
  const double b = (high - from) / (to - from);
  return {std::max(stretch.first, std::min(a, b)), std::min(stretch.second, std::max(a, b))};
}

}  // namespace

double text_width(std::string_view words, const Lettering& lettering) {
  double width = 0;
  for (const std::string& character : each_character(words)) width += width_of(character);
  return width * lettering.size * (lettering.bold ? 1.13 : 1);
}

std::vector<std::string> wrapped(std::string_view words, const Lettering& lettering, double room) {
  std::vector<std::string> lines;
  for (const std::string& word : split(trimmed(words), ' ')) {
    const bool stays = !lines.empty() && (word.starts_with('%') ||
                                          text_width(lines.back() + " " + word, lettering) <= room);
    if (stays) {
      lines.back() += " " + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

Svg::Svg(const Frame& frame, double height, std::string_view title, std::string_view subtitle)
    : frame_(frame), height_(height), title_(escaped(title)) {
  if (!frame.headed) return;
  text({32, 42}, shortened(title, 80), {.size = 22, .bold = true});
  text({32, 64}, subtitle, {.size = 13, .colour = svg_colour::faint});
}

void Svg::rectangle(const Box& box, std::string_view fill, double opacity) {
  body_ += fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.2f}" height="{:.2f}" fill="{}" opacity="{:.2f}"/>)"
      "\n",
      box.x, box.y, box.width, box.height, fill, opacity);
}

void Svg::tile(const Box& box, double radius, std::string_view fill, const Stroke& edge) {
  body_ +=
      fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{:.1f}" {}/>)"
                  "\n",
                  box.x, box.y, box.width, box.height, radius, filled(fill, edge));
}

void Svg::polygon(const std::vector<Point>& points, std::string_view fill, const Stroke& edge) {
  body_ += fmt::format("<polygon points=\"{}\" {}/>\n", listed(points), filled(fill, edge));
}

void Svg::circle(Point centre, double radius, std::string_view fill) {
  body_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" fill=\"{}\"/>\n", centre.x,
                       centre.y, radius, fill);
}

void Svg::line(const std::vector<Point>& points, const Stroke& stroke) {
  if (!points.empty()) body_ += polyline(points, stroke);
}

void Svg::outline(const Box& box, const Stroke& stroke) {
  line({{box.x, box.y},
        {box.right(), box.y},
        {box.right(), box.bottom()},
        {box.x, box.bottom()},
        {box.x, box.y}},
       stroke);
}

void Svg::guide(Point from, Point to, const Stroke& stroke) {
  guides_.push_back({body_.size(), from, to, stroke});
}

void Svg::arrow(Point from, Point to, const Stroke& stroke, double barb_length) {
  const double angle = std::atan2(to.y - from.y, to.x - from.x);
  const auto barb = [&](double turn) {
    return Point{to.x - barb_length * std::cos(angle + turn),
                 to.y - barb_length * std::sin(angle + turn)};
  };
  circle(from, stroke.width + 1, stroke.colour);
  guide(from, to, stroke);
  line({barb(0.45), to, barb(-0.45)}, {stroke.colour, stroke.width});
}

double Svg::room_at(Point at, const Lettering& lettering) const {
  if (lettering.turned) return lettering.room;
  const double right = frame_.width - at.x;
  if (lettering.anchor == "start") return std::min(lettering.room, right);
  return std::min(lettering.room, lettering.anchor == "end" ? at.x : 2 * std::min(at.x, right));
}

void Svg::text(Point at, std::string_view words, Lettering lettering) {
  constexpr double most_shrunk = 0.65;
  if (words.empty()) return;
  if (const double share = room_at(at, lettering) / text_width(words, lettering); share < 1)
    lettering.size = std::floor(10 * lettering.size * std::max(share, most_shrunk)) / 10;
  if (!lettering.turned) text_boxes_.push_back(box_of(at, words, lettering));
  body_ += fmt::format(
      R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}" text-anchor="{}"{}{}{}>{}</text>)"
      "\n",
      at.x, at.y, lettering.size, lettering.colour, lettering.anchor,
      lettering.bold ? R"( font-weight="bold")" : "",
      lettering.turned ? fmt::format(" transform=\"rotate(-90 {:.1f} {:.1f})\"", at.x, at.y) : "",
      lettering.halo.empty()
          ? ""
          : fmt::format(
                R"( stroke="{}" stroke-width="{:.1f}" stroke-linejoin="round" paint-order="stroke")",
                lettering.halo, lettering.size / 5),
      escaped(words));
}

double Svg::prose(double top, const std::string& words, const Lettering& lettering) {
  for (const std::string& line : wrapped(words, lettering, across(0, 0).width)) {
    text({frame_.margin(), top + lettering.size}, line, lettering);
    top += std::round(1.45 * lettering.size);
  }
  return top;
}

std::string Svg::pieces_of(const Guide& guide) const {
  const Point from = guide.from;
  const Point to = guide.to;
  std::vector<Stretch> gaps{{1, 1}};
  for (const Box& box : text_boxes_) {
    const Stretch gap = between(between({0, 1}, from.x, to.x, box.x, box.right()), from.y, to.y,
                                box.y, box.bottom());
    if (gap.first < gap.second) gaps.push_back(gap);
  }
  std::ranges::sort(gaps);
  const auto along = [&](double part) {
    return Point{std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)};
  };
  std::string pieces;
  double reached = 0;
  for (const auto& [start, end] : gaps) {
    if (start > reached) pieces += polyline({along(reached), along(start)}, guide.stroke);
    reached = std::max(reached, end);
  }
  return pieces;
}

std::string Svg::finish() const {
  std::string text =
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                  R"(viewBox="0 0 {0:.0f} {1:.0f}" role="img" )"
                  R"(font-family="Helvetica, Arial, sans-serif">)"
                  "\n<title>{2}</title>\n"
                  R"(<rect width="{0:.0f}" height="{1:.0f}" fill="#ffffff"/>)"
                  "\n",
                  frame_.width, height_, title_);
  std::size_t copied = 0;
  for (const Guide& guide : guides_) {
    text.append(body_, copied, guide.at - copied).append(pieces_of(guide));
    copied = guide.at;
  }
  return text.append(body_, copied).append("</svg>\n");
}

}  // namespace drought::plots
