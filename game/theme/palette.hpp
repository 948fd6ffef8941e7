#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "game/rules/piece.hpp"
#include "randomizers/telemetry/tally.hpp"

// The colours that the game and its charts share.
namespace drought {

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  constexpr Colour faded(double opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.0, 1.0))};
  }
  constexpr Colour mixed(Colour other, double share) const {
    const double t = std::clamp(share, 0.0, 1.0);
    const auto mix = [t](int from, int to) {
      return static_cast<std::uint8_t>(from + (to - from) * t);
    };
    return {mix(r, other.r), mix(g, other.g), mix(b, other.b), mix(a, other.a)};
  }
};

namespace palette {

inline constexpr Colour ground{13, 16, 25};
inline constexpr Colour well{8, 10, 17};
inline constexpr Colour card{22, 27, 41};
inline constexpr Colour raised{36, 44, 64};
inline constexpr Colour line{52, 62, 88};
inline constexpr Colour faint{138, 149, 175};
inline constexpr Colour text{230, 235, 245};
inline constexpr Colour white{255, 255, 255};
inline constexpr Colour accent{86, 200, 232};
inline constexpr Colour warm{245, 190, 88};
inline constexpr Colour hot{250, 140, 62};
inline constexpr Colour alarm{248, 70, 84};
inline constexpr Colour grey_block{112, 120, 138};

/// Returns the guideline's hue, or else Okabe and Ito's, which colour-blind players can tell apart.
constexpr Colour of_piece(int piece, bool colour_blind) {
  constexpr std::array<Colour, piece_kinds> usual{{{58, 205, 230},
                                                   {70, 112, 238},
                                                   {245, 150, 56},
                                                   {244, 210, 70},
                                                   {92, 204, 102},
                                                   {176, 96, 228},
                                                   {238, 80, 92}}};
  constexpr std::array<Colour, piece_kinds> safe{{{86, 180, 233},
                                                  {0, 114, 178},
                                                  {230, 159, 0},
                                                  {240, 228, 66},
                                                  {0, 158, 115},
                                                  {204, 121, 167},
                                                  {213, 94, 0}}};
  return (colour_blind ? safe : usual)[piece];
}

/// Returns a colour that warms as a drought grows, and is red from 13.
constexpr Colour of_drought(std::uint64_t length) {
  if (length >= classic_drought) return alarm;
  const double share = static_cast<double>(length) / (classic_drought - 1);
  return share < 0.66 ? text.mixed(warm, share / 0.66) : warm.mixed(hot, (share - 0.66) / 0.34);
}

}  // namespace palette
}  // namespace drought
