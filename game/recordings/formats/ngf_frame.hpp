#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/recordings/formats/ngf_picture.hpp"

// The layout of one frame of a NestrisChamps recording, which is an .ngf file.
namespace drought::recordings::ngf {

/// The statistics count the pieces in this order.
inline constexpr std::string_view nes_pieces = "TJZOSLI";
inline constexpr std::size_t unread_preview = 7;
using Counters = std::array<int, 7>;

inline constexpr int newest_version = 4;
inline constexpr int ordinary_type = 1;
inline constexpr int das_trainer_type = 2;

// The first byte of a frame has its version in the top three bits and then its type. From version
// 4, the top bit is set, the version has the next five, and the type the last two.
bool has_wide_head(std::string_view frame);
int version_of(std::string_view frame);
int type_of(std::string_view frame);
std::size_t frame_size(std::string_view frame);

/// Returns the piece that has this place in `nes_pieces`.
Piece piece_numbered(std::size_t number);

/// The fields of a frame that give the order of the pieces.
struct Frame {
  int game = 0;
  std::size_t preview = 0;
  Counters counters{};
  /// A counter is stored modulo this, and one less means that it was not read.
  int modulus = 0;

  explicit Frame(std::string_view bytes);
};

/// The numbers beside the well. One that the screen reader could not read is empty.
struct Readings {
  /// Version 1 stores the lines modulo this, so only their remainders are compared.
  static constexpr int lines_modulus = 512;

  std::optional<int> lines;
  std::optional<int> level;
  std::optional<int> score;

  bool operator==(const Readings&) const = default;
};

/// The fields of a frame that give the moves.
struct Sight {
  Picture picture{};
  Readings readings;
  std::optional<Piece> preview;

  explicit Sight(std::string_view bytes);
  bool operator==(const Sight&) const = default;
};

}  // namespace drought::recordings::ngf
