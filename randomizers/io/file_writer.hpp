#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "randomizers/io/descriptor.hpp"
#include "randomizers/io/destination.hpp"

namespace drought {

/// Every file is written through this class. A regular file is drafted beside itself, and the old
/// one stays until commit(). Descriptors, pipes and devices are written directly. Links are
/// followed. Failures throw std::system_error.
class FileWriter {
 public:
  /// Reports progress while it waits for a pipe to be opened.
  explicit FileWriter(const std::filesystem::path& path);

  /// Before it writes to anything but a regular file, this reports Activity::writing with no share,
  /// so that a host can take its status line off the terminal.
  void write(std::string_view bytes);
  /// Puts the draft in place of the old file, whose owner, permissions and access list it has.
  void commit();

 private:
  /// The destructor removes a draft that has not been renamed into place.
  struct DraftName {
    ~DraftName();
    std::filesystem::path path;
  };

  std::filesystem::path given_;
  Destination to_;
  DraftName draft_;
  Descriptor file_;
};

/// A function that writes content which may be too large to hold in memory.
using Writing = std::function<void(FileWriter&)>;
inline Writing writing_of(std::string text) {
  return [text = std::move(text)](FileWriter& file) { file.write(text); };
}

void write_file(const std::filesystem::path& path, const Writing& writing);
void write_file(const std::filesystem::path& path, std::string_view bytes);
/// Throws what write_file() would throw, without changing anything.
void check_writable(const std::filesystem::path& path);

}  // namespace drought
