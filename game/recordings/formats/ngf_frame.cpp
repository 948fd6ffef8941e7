#include "game/recordings/formats/ngf_frame.hpp"

#include <algorithm>

namespace drought::recordings::ngf {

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

Frame::Frame(std::string_view bytes) {
  const int version = std::min(version_of(bytes), 3);  // Version 4 differs only in its head.
  modulus = 128 << version;
  int at = has_wide_head(bytes) ? 16 : 8;
  const auto take = [&](int bits) {
    int value = 0;
    for (; bits > 0; --bits, ++at) value = value << 1 | (bytes[at / 8] >> (7 - at % 8) & 1);
    return value;
  };
  game = take(16);
  at += 28 + (version == 1 ? 36 : 44) + 5;  // Skip the time, score, lines, level and DAS.
  preview = take(3);
  at += 5 + 3;  // Skip the DAS at spawn, and the falling piece.
  for (int& counter : counters) counter = take(7 + version);
}

}  // namespace drought::recordings::ngf
