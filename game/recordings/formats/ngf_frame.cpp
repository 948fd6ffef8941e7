#include "game/recordings/formats/ngf_frame.hpp"

#include <algorithm>

namespace drought::recordings::ngf {
namespace {

/// Takes the fields that follow a frame's head, most significant bit first.
class Fields {
 public:
  explicit Fields(std::string_view bytes)
      : version(std::min(version_of(bytes), 3)),
        bytes_(bytes),
        at_(has_wide_head(bytes) ? 16 : 8) {}

  void skip(int bits) { at_ += bits; }

  int take(int bits) {
    int value = 0;
    for (; bits > 0; --bits, ++at_) value = value << 1 | (bytes_[at_ / 8] >> (7 - at_ % 8) & 1);
    return value;
  }

  /// Returns nothing if every bit is set. A wide head holds the `high` bits of some fields.
  std::optional<int> reading(int bits, int high_bits = 0, int high = 0) {
    const int value = high << bits | take(bits);
    return value == (1 << (bits + high_bits)) - 1 ? std::nullopt : std::optional(value);
  }

  /// Version 4 counts as 3, since it differs only in its head.
  const int version;

 private:
  std::string_view bytes_;
  int at_;
};

}  // namespace

bool has_wide_head(std::string_view frame) { return (frame[0] & 0x80) != 0; }
int version_of(std::string_view frame) {
  return has_wide_head(frame) ? frame[0] >> 2 & 31 : frame[0] >> 5 & 3;
}
int type_of(std::string_view frame) {
  return (has_wide_head(frame) ? frame[0] : frame[0] >> 3) & 3;
}

std::size_t frame_size(std::string_view frame) {
  if (!has_wide_head(frame) || type_of(frame) == ordinary_type) return 70 + version_of(frame);
  return type_of(frame) == das_trainer_type ? 65 : 64;
}

Piece piece_numbered(std::size_t number) {
  return static_cast<Piece>(block_letters.find(nes_pieces[number]));
}

Frame::Frame(std::string_view bytes) {
  Fields fields(bytes);
  modulus = 128 << fields.version;
  game = fields.take(16);
  fields.skip(28 + (fields.version == 1 ? 36 : 44) + 5);  // Skip the time, the readings and DAS.
  preview = fields.take(3);
  fields.skip(5 + 3);  // Skip the DAS at spawn, and the falling piece.
  for (int& counter : counters) counter = fields.take(7 + fields.version);
}

Sight::Sight(std::string_view bytes) {
  Fields fields(bytes);
  fields.skip(16 + 28);  // Skip the game and the time.
  if (fields.version == 1) {
    readings.score = fields.reading(21);
    readings.lines = fields.reading(9);
    readings.level = fields.reading(6);
  } else {
    const bool wide = has_wide_head(bytes);
    readings.lines = wide ? fields.reading(12, 1, bytes[1] >> 2 & 1) : fields.reading(12);
    readings.level = fields.reading(8);
    readings.score = wide ? fields.reading(24, 2, bytes[1] & 3) : fields.reading(24);
  }
  fields.skip(5);  // Skip the DAS.
  if (const auto number = fields.reading(3)) preview = piece_numbered(*number);
  // Skip the DAS at spawn, the falling piece, the counters and the padding.
  fields.skip(5 + 3 + 7 * (7 + fields.version) + fields.version - 1);
  for (int y = Well::visible - 1; y >= 0; --y) {
    for (int x = 0; x < Well::width; ++x) picture[y] |= (fields.take(2) != 0 ? 1 : 0) << x;
  }
}

}  // namespace drought::recordings::ngf
