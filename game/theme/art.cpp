#include "game/theme/art.hpp"

#include <cmath>

#include "randomizers/io/asset.hpp"

namespace drought {

std::span<const Asset> font_assets();

namespace art {
namespace {

/// Returns the signed distance to a rounded box about the origin.
double box(double x, double y, double half_width, double half_height, double radius) {
  const double dx = std::abs(x) - half_width + radius;
  const double dy = std::abs(y) - half_height + radius;
  return std::hypot(std::max(dx, 0.0), std::max(dy, 0.0)) + std::min(std::max(dx, dy), 0.0) -
         radius;
}

double pattern(Piece piece, double x, double y) {
  const double along = (x + y) * std::sqrt(0.5);
  const double across = (x - y) * std::sqrt(0.5);
  switch (piece) {
    case Piece::I: return box(x, y, 0.06, 0.24, 0.04);
    case Piece::J: return std::hypot(x, y) - 0.13;
    case Piece::L: return box(x, y, 0.24, 0.06, 0.04);
    case Piece::O: return std::abs(std::hypot(x, y) - 0.18) - 0.05;
    case Piece::S: return box(along, across, 0.06, 0.28, 0.04);
    case Piece::T: return std::min(box(x, y, 0.24, 0.05, 0.03), box(x, y, 0.05, 0.24, 0.03));
    case Piece::Z: break;
  }
  return std::min(box(along, across, 0.27, 0.05, 0.03), box(along, across, 0.05, 0.27, 0.03));
}

/// `shade(x, y, inside)` has x and y from -0.5 to 0.5; `inside` turns a distance into coverage.
template <class Shade>
Pixels paint(int size, Shade shade) {
  const auto inside = [size](double distance) {
    return std::clamp(0.5 - distance * size, 0.0, 1.0);
  };
  Pixels pixels;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      pixels.push_back(shade((column + 0.5) / size - 0.5, (row + 0.5) / size - 0.5, inside));
    }
  }
  return pixels;
}

}  // namespace

Pixels block(int size, int piece, bool colour_blind) {
  const bool grey = piece == piece_kinds;
  const Colour base = grey ? palette::grey_block : palette::of_piece(piece, colour_blind);
  return paint(size, [&](double x, double y, auto inside) {
    const double edge = box(x, y, 0.48, 0.48, 0.11);
    const double light = -(0.35 * x + y);
    const Colour face =
        base.mixed(palette::white, 0.26 * light).mixed(palette::well, -0.26 * light);
    const Colour rim =
        base.mixed(palette::white, 0.85 * light).mixed(palette::well, 0.1 - 0.75 * light);
    Colour colour = rim.mixed(face, inside(edge + 0.085));
    if (colour_blind && !grey)
      colour = colour.mixed(palette::well, 0.7 * inside(pattern(static_cast<Piece>(piece), x, y)));
    return colour.faded(inside(edge));
  });
}

Pixels ghost(int size) {
  return paint(size, [](double x, double y, auto inside) {
    const double edge = box(x, y, 0.46, 0.46, 0.1);
    return palette::white.faded(inside(edge) * (0.75 - 0.6 * inside(edge + 0.055)));
  });
}

Pixels disc(int size) {
  return paint(size, [](double x, double y, auto inside) {
    return palette::white.faded(inside(std::hypot(x, y) - 0.5));
  });
}

std::string_view font(bool bold) { return font_assets()[bold ? 1 : 0].bytes; }

}  // namespace art
}  // namespace drought
