#include "randomizers/io/destination.hpp"

#include <charconv>

namespace drought {
namespace fs = std::filesystem;
namespace {

fs::path real_folder(const fs::path& folder) {
  std::error_code error;
  const fs::path real = fs::canonical(folder.empty() ? "." : folder, error);
  return error ? folder : real;
}

std::optional<int> descriptor_named(const fs::path& path) {
  if (path == "/dev/stdout") return 1;
  const std::string name = path.filename().string();
  int number = -1;
  std::from_chars(name.data(), name.data() + name.size(), number);
  if (number < 0 || name != std::to_string(number)) return std::nullopt;
  for (const char* folder : {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"}) {
    if (path.parent_path() == real_folder(folder)) return number;
  }
  return std::nullopt;
}

}  // namespace

Destination::Destination(fs::path given) : path(std::move(given)) {
  struct stat found{};
  // A link at a time, since the last may dangle, or stand for a descriptor and not for a name.
  constexpr int most_links = 40;
  for (int links = 0; links < most_links; ++links) {
    path = real_folder(path.parent_path()) / path.filename();
    if (const auto number = descriptor_named(path)) {
      kind = Kind::descriptor;
      descriptor = *number;
      if (::fstat(descriptor, &found) == 0) status = found;
      return;
    }
    std::error_code no_link;
    const fs::path target = fs::read_symlink(path, no_link);
    if (path.string().starts_with("/proc/")) kind = Kind::stream;  // another program's descriptor
    if (no_link || kind == Kind::stream) break;
    path = path.parent_path() / target;
  }
  if (::stat(path.c_str(), &found) != 0) return;
  status = found;
  if (!S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode)) kind = Kind::stream;
}

}  // namespace drought
