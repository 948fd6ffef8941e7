#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "randomizers/io/bad_input.hpp"

namespace drought {

inline constexpr std::size_t megabyte = 1 << 20;
/// Definitions, boards and settings may be this large.
inline constexpr std::size_t small_file_limit = megabyte;
/// Recordings and replays may be this large.
inline constexpr std::size_t large_file_limit = 256 * megabyte;

/// The file cannot be used here and now, but may well be sound: leave it as it is.
class Unreadable : public BadInput {
 public:
  using BadInput::BadInput;
};

/// Returns a system's error with a message() that is translated, if the cause is a common one. It
/// still compares equal to its std::errc.
std::error_code with_translated_cause(std::error_code code);

/// Reads a file, or standard input for "-", a chunk at a time. Throws Unreadable if it cannot be
/// read or passes the limit.
class FileReader {
 public:
  FileReader(const std::filesystem::path& path, std::size_t limit);
  /// Returns an empty chunk at the end.
  std::string next_chunk();

 private:
  [[noreturn]] void refuse_size() const;

  std::string name_;
  std::size_t limit_;
  /// The file's size is 0 if it is not known, as for a pipe.
  std::size_t size_ = 0;
  std::size_t read_ = 0;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Returns true if an argument is meant as a file, and not as one of these lower-case names.
bool is_file_among(std::string_view argument, const std::vector<std::string>& names);

std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Returns a file's name, with a hyphen for whatever some system would refuse or take as a path.
std::string portable_name(std::string_view name);
/// Returns a stem that any system accepts for a file, made from the user's own words.
std::string stem_for(const std::string& words);

}  // namespace drought
