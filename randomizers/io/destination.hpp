#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>

namespace drought {

/// These paths stand for the standard streams on every platform.
inline constexpr const char* standard_input = "/dev/fd/0";
inline constexpr const char* standard_output = "/dev/stdout";

/// Where a path leads, through any links.
struct Destination {
  enum class Kind {
    /// A regular file, which is to be made or replaced.
    file,
    /// A pipe or a device, which is to be opened and added to.
    stream,
    /// A descriptor that the program was started with, such as /dev/fd/3.
    descriptor,
  };

  explicit Destination(std::filesystem::path given);

  Kind kind = Kind::file;
  std::filesystem::path path;
  int descriptor = -1;
  /// What is there now. For a descriptor, this is what it has open.
  std::filesystem::file_type type = std::filesystem::file_type::not_found;
  /// The device, and the file's number on it. Every name of one file has the same identity.
  std::pair<std::uint64_t, std::uint64_t> identity;
};

}  // namespace drought
