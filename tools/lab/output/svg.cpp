#include "tools/lab/output/svg.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/support/text.hpp"

namespace drought::lab {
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

}  // namespace

Svg::Svg(double width, double height, std::string_view title, std::string_view subtitle)
    : body_(
          fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                      R"(viewBox="0 0 {0:.0f} {1:.0f}" role="img" )"
                      R"(font-family="Helvetica, Arial, sans-serif">)"
                      "\n<title>{2}</title>\n",
                      width, height, escaped(title))) {
  rectangle({0, 0, width, height}, "#ffffff");
  text({32, 42}, shortened(title, 80), {.size = 22, .bold = true});
  text({32, 64}, subtitle, {.size = 13, .colour = svg_colour::faint});
}

void Svg::rectangle(const Box& box, std::string_view fill, double opacity) {
  body_ += fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.2f}" height="{:.2f}" fill="{}" opacity="{:.2f}"/>)"
      "\n",
      box.x, box.y, box.width, box.height, fill, opacity);
}

void Svg::circle(Point centre, double radius, std::string_view fill) {
  body_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" fill=\"{}\"/>\n", centre.x,
                       centre.y, radius, fill);
}

void Svg::line(const std::vector<Point>& points, const Stroke& stroke) {
  if (points.empty()) return;
  body_ += "<polyline points=\"";
  for (const Point& point : points) body_ += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
  body_ += fmt::format(R"(" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}" )"
                       R"(stroke-linejoin="round" stroke-linecap="round"/>)"
                       "\n",
                       stroke.colour, stroke.width, stroke.dashes);
}

void Svg::arrow(Point from, Point to, const Stroke& stroke) {
  const double angle = std::atan2(to.y - from.y, to.x - from.x);
  const auto barb = [&](double turn) {
    return Point{to.x - 8 * std::cos(angle + turn), to.y - 8 * std::sin(angle + turn)};
  };
  circle(from, stroke.width + 1, stroke.colour);
  line({from, to}, stroke);
  line({barb(0.45), to, barb(-0.45)}, stroke);
}

void Svg::text(Point at, std::string_view words, const Lettering& lettering) {
  body_ += fmt::format(
      R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}" text-anchor="{}"{}{}>{}</text>)"
      "\n",
      at.x, at.y, lettering.size, lettering.colour, lettering.anchor,
      lettering.bold ? R"( font-weight="bold")" : "",
      lettering.turned ? fmt::format(" transform=\"rotate(-90 {:.1f} {:.1f})\"", at.x, at.y) : "",
      escaped(words));
}

}  // namespace drought::lab
