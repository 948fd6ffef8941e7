#include "game/views/toy_pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace drought {
namespace {

constexpr Colour ivory{238, 234, 222};
constexpr Colour cloth{150, 108, 66};

void draw_face(Canvas& canvas, const Rect& square, int face, Colour colour) {
  // Each bit is a pip, in three rows of three.
  constexpr std::array pips{0b000'010'000, 0b100'000'001, 0b100'010'001,
                            0b101'000'101, 0b101'010'101, 0b101'101'101};
  canvas.card(square, colour, 0.18 * square.w);
  const double size = std::max(3.0, 0.18 * square.w);
  for (int place = 0; place < 9; ++place) {
    if ((pips[face - 1] >> place & 1) == 0) continue;
    const int row = place / 3;
    canvas.card({square.centre_x() + 0.27 * square.w * (place % 3 - 1) - size / 2,
                 square.centre_y() + 0.27 * square.h * (row - 1) - size / 2, size, size},
                palette::well, size);
  }
}

Colour colour_of_face(int face) { return face == sides_of_a_die ? palette::warm : ivory; }

void draw_die(Canvas& canvas, const Rect& square, std::span<const int> faces) {
  const double side = 0.68 * square.w;
  const Rect front{square.centre_x() - side / 2, square.centre_y() - side / 2, side, side};
  const int face = faces.empty() ? 5 : faces.back();
  canvas.card({front.x + 0.05 * side, front.y + 0.07 * side, side, side},
              colour_of_face(face).mixed(palette::well, 0.5), 0.2 * side);
  draw_face(canvas, front, face, colour_of_face(face));
}

/// The bag is drawn as if it could be seen into, with a gap for each tile that is out.
void draw_tile_bag(Canvas& canvas, const Rect& square, std::span<const int> faces) {
  const auto part = [&](double x, double y, double w, double h) {
    return Rect{square.x + x * square.w, square.y + y * square.h, w * square.w, h * square.h};
  };
  const Colour dark = cloth.mixed(palette::well, 0.3);
  for (const double x : {0.27, 0.41, 0.55})
    canvas.card(part(x, x == 0.41 ? 0 : 0.03, 0.18, 0.19), dark, 0.07 * square.w);
  canvas.card(part(0.3, 0.18, 0.4, 0.2), cloth, 0.08 * square.w);
  canvas.card(part(0.03, 0.25, 0.94, 0.75), cloth, 0.3 * square.w);
  canvas.card(part(0.28, 0.17, 0.44, 0.05), palette::alarm.mixed(cloth, 0.3), 0.03 * square.w);
  const std::span gone = faces.last(faces.size() % sides_of_a_die);
  for (int face = 1; face <= sides_of_a_die; ++face) {
    const int row = (face - 1) / 3;
    const Rect tile = part(0.16 + 0.24 * ((face - 1) % 3), 0.41 + 0.24 * row, 0.2, 0.2);
    if (std::ranges::count(gone, face) == 0) {
      draw_face(canvas, tile, face, colour_of_face(face));
    } else {
      canvas.card(tile, dark, 0.18 * tile.w);
    }
  }
}

/// The faces stand in groups of six, which under the bag are its rounds.
void draw_faces(Canvas& canvas, const Rect& area, const ToyPicture& toy) {
  constexpr int most = 36;
  constexpr double row_pitch = 1.3;
  const auto pitch_for = [&](int across) {
    const int rows = most / across;
    return std::min(area.w / (across + 0.4 * (across / 6.0 - 1)), area.h / (row_pitch * rows));
  };
  const int across = std::ranges::max({6, 12, 18}, {}, pitch_for);
  const double pitch = std::min(pitch_for(across), 72.0);
  const double left = area.centre_x() - pitch * (across + 0.4 * (across / 6.0 - 1)) / 2;
  const std::size_t count = toy.faces.size();
  const std::size_t first = count <= most ? 0 : (count - most + across - 1) / across * across;
  const auto [start, length] = longest_wait(toy.faces);
  for (int place = 0; place < most; ++place) {
    const int column = place % across;
    const int group = column / sides_of_a_die;
    const int row = place / across;
    const Rect square{left + pitch * (column + 0.4 * group + 0.06),
                      area.y + pitch * row_pitch * row, 0.88 * pitch, 0.88 * pitch};
    const std::size_t at = first + place;
    if (at >= count) {
      canvas.card(square, palette::card, 0.18 * square.w);
      continue;
    }
    draw_face(canvas, square, toy.faces[at],
              toy.faces[at] == sides_of_a_die
                  ? palette::warm
                  : ivory.mixed(palette::card, at + 1 == count ? 0 : 0.25));
    if (at >= start && at < start + length)
      canvas.fill({square.x - 0.06 * pitch, square.bottom() + 0.08 * pitch, pitch, 0.1 * pitch},
                  palette::alarm);
  }
}

}  // namespace

std::pair<std::size_t, std::size_t> longest_wait(std::span<const int> faces) {
  std::pair<std::size_t, std::size_t> longest;
  for (std::size_t at = 0, start = 0; at < faces.size(); ++at) {
    if (faces[at] == sides_of_a_die) start = at + 1;
    if (at + 1 - start > longest.second) longest = {start, at + 1 - start};
  }
  return longest;
}

void draw_toy(Canvas& canvas, const Rect& area, const ToyPicture& toy) {
  const bool abreast = area.w > 1.3 * area.h;
  const double side =
      abreast ? std::min(0.9 * area.h, 0.27 * area.w) : std::min(0.42 * area.h, area.w);
  const Rect square = abreast ? Rect{area.x + 0.02 * area.w, area.centre_y() - side / 2, side, side}
                              : Rect{area.centre_x() - side / 2, area.y, side, side};
  (toy.is_bag ? draw_tile_bag : draw_die)(canvas, square, toy.faces);
  const double top = abreast ? square.y : square.bottom() + 6;
  const double left = abreast ? square.right() + 0.03 * area.w : area.x;
  const Rect rest{left, top, area.right() - left,
                  (abreast ? square.bottom() : area.bottom()) - top};
  const double words = std::clamp(0.16 * rest.h, 22.0, 44.0);
  canvas.text(rest.centre_x(), rest.y + 0.4 * words, toy.caption,
              {std::max(14.0, 0.45 * words), palette::warm, Align::centre, true, rest.w});
  draw_faces(canvas, {rest.x, rest.y + words, rest.w, rest.h - words}, toy);
}

}  // namespace drought
