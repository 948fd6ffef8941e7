#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/language/message.hpp"

// A number takes as few bytes as it needs: seven bits a byte, lowest first, with the eighth set on
// all but the last. So 300 is 0xAC 0x02. A text is its length and then itself.
namespace drought {

struct Packer {
  template <class... Numbers>
  void numbers(Numbers... all) {
    for (std::uint64_t number : {static_cast<std::uint64_t>(all)...}) {
      for (; number >= 128; number >>= 7) bytes += static_cast<char>(number | 128);
      bytes += static_cast<char>(number);
    }
  }
  void text(std::string_view words) {
    numbers(words.size());
    bytes += words;
  }

  std::string bytes;
};

/// Whatever is missing or out of range throws BadInput with the complaint.
struct Unpacker {
  void expect(bool sound) const {
    if (!sound) throw BadInput(tr(complaint));
  }
  std::uint64_t number(std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) {
    std::uint64_t value = 0;
    for (int shift = 0, byte = 128; byte >= 128; shift += 7, left.remove_prefix(1)) {
      expect(!left.empty() && shift < 64);
      byte = static_cast<unsigned char>(left.front());
      value |= static_cast<std::uint64_t>(byte & 127) << shift;
    }
    expect(value >= least && value <= most);
    return value;
  }
  std::string_view text() {
    const std::uint64_t size = number();
    expect(size <= left.size());
    const std::string_view words = left.substr(0, size);
    left.remove_prefix(size);
    return words;
  }

  std::string_view left;
  Message complaint;
};

}  // namespace drought
