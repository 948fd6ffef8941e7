#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace drought {

/// Replaces a file atomically: until commit(), and whatever goes wrong, the old content stays.
/// Devices and pipes are written in place. Failures throw std::runtime_error.
class FileWriter {
 public:
  explicit FileWriter(const std::filesystem::path& path);
  FileWriter(const FileWriter&) = delete;
  FileWriter& operator=(const FileWriter&) = delete;
  ~FileWriter();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  int descriptor_ = -1;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);
/// Throws what write_file would, without changing anything.
void check_writable(const std::filesystem::path& path);

}  // namespace drought
