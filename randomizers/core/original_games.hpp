#pragma once

#include <array>
#include <string_view>

#include "randomizers/core/alphabet.hpp"

// These parts of the original games are shared by the kinds that copy them and by their trackers.
namespace drought {

/// Each game numbers the pieces in its own way. Element n is the piece that has the code n.
using PieceCodes = std::array<Symbol, 7>;

consteval PieceCodes codes_in_order(std::string_view letters) {
  PieceCodes pieces{};
  for (std::size_t code = 0; code < pieces.size(); ++code) {
    pieces[code] = *tetrominoes.find(letters[code]);
  }
  return pieces;
}

/// NesMemory chooses a piece from the NES's two rolls. It remembers the previous piece's spawn id.
struct NesMemory {
  static constexpr PieceCodes pieces = codes_in_order("TJZOSLI");
  static constexpr std::array<std::uint8_t, 7> spawn_ids{2, 7, 8, 10, 11, 14, 18};

  std::uint8_t previous_id = 0;

  bool rejects(int first_roll) const {
    return first_roll == 7 || spawn_ids[first_roll] == previous_id;
  }
  int second_index(int second_roll) const { return (second_roll + previous_id) % 7; }
  Symbol deal(int index) {
    previous_id = spawn_ids[index];
    return pieces[index];
  }
};

/// The NES's random numbers come from a 16-bit shift register, which starts at this value.
inline constexpr std::uint16_t nes_first_bits = 0x8988;
constexpr std::uint16_t nes_shifted(std::uint16_t bits) {
  return ((bits >> 1 ^ bits >> 9) & 1) << 15 | bits >> 1;
}

/// TgmHistory holds the last four pieces of TGM2 or TGM3, as those games' codes, newest first.
struct TgmHistory {
  static constexpr PieceCodes pieces = codes_in_order("IZSJLOT");
  static constexpr std::array<std::uint8_t, 4> openers{0, 3, 4, 6};

  std::array<std::uint8_t, 4> codes{1, 2, 2, 1};

  bool holds(int code) const {
    return codes[0] == code || codes[1] == code || codes[2] == code || codes[3] == code;
  }
  Symbol deal(int code) {
    codes = {static_cast<std::uint8_t>(code), codes[0], codes[1], codes[2]};
    return pieces[code];
  }
};

}  // namespace drought
