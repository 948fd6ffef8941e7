#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "randomizers/io/descriptor.hpp"
#include "randomizers/io/destination.hpp"

namespace drought {

/// The one way in which anything is written. Links are followed, and descriptors, pipes and devices
/// are written through. A file is drafted with no name, so until commit() the old one stays, and
/// nothing is left behind whatever stops the program. Failures throw std::system_error.
class FileWriter {
 public:
  /// This and write() report their progress while they wait for a pipe's reader.
  explicit FileWriter(const std::filesystem::path& path);

  void write(std::string_view bytes);
  /// A file keeps its owner, its permissions, its access list and its other names.
  void commit();

 private:
  void open_stream();
  void open_draft();
  bool replace();
  void overwrite();
  void copy_draft_to(const Descriptor& file) const;
  void write_to(const Descriptor& file, std::string_view bytes) const;
  void check(bool succeeded) const;

  std::string name_;
  Destination to_;
  Descriptor open_;
};

inline constexpr const char* standard_output = "/dev/stdout";

/// Writes content that may be too large to hold.
using Writing = std::function<void(FileWriter&)>;
inline Writing writing_of(std::string text) {
  return [text = std::move(text)](FileWriter& file) { file.write(text); };
}

void write_file(const std::filesystem::path& path, const Writing& writing);
void write_file(const std::filesystem::path& path, std::string_view bytes);
/// Throws what write_file would, without changing anything.
void check_writable(const std::filesystem::path& path);

}  // namespace drought
