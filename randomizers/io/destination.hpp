#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <optional>

namespace drought {

/// Where a path leads, through any links.
struct Destination {
  enum class Kind {
    file,        ///< to be made or replaced
    stream,      ///< a pipe or a device, to be opened and added to
    descriptor,  ///< one that the program was started with, such as /dev/fd/3
  };

  explicit Destination(std::filesystem::path given);

  Kind kind = Kind::file;
  std::filesystem::path path;
  int descriptor = -1;
  /// Empty if nothing is there yet.
  std::optional<struct stat> status;
};

}  // namespace drought
