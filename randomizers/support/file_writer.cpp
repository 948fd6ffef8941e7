#include "randomizers/support/file_writer.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "randomizers/support/text.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

bool written_in_place(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || path == "/dev/stdout" || path == "/dev/stderr";
}

}  // namespace

FileWriter::FileWriter(const fs::path& path) : name_(printable(path.string())) {
  if (written_in_place(path)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  std::error_code error;
  target_ = fs::weakly_canonical(path, error);  // a link keeps pointing at the new content
  if (error) target_ = path;
  struct stat old{};
  const bool exists = ::stat(target_.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail();
  if (target_.filename().empty() || (exists && S_ISDIR(old.st_mode))) {
    errno = EISDIR;
    fail();
  }
  if (exists && ::access(target_.c_str(), W_OK) != 0) fail();

  std::random_device unique;
  draft_ = target_.parent_path() / fmt::format(".drought-{:08x}{:08x}.tmp", unique(), unique());
  descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail();
  if (exists) ::fchmod(descriptor_, old.st_mode & 0777);
}

FileWriter::~FileWriter() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void FileWriter::fail() const {
  throw std::runtime_error(
      fmt::format("cannot write {}: {}", name_, std::generic_category().message(errno)));
}

void FileWriter::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void FileWriter::commit() {
  if (!draft_.empty() && ::fsync(descriptor_) != 0) fail();
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
  if (!draft_.empty() && ::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void write_file(const fs::path& path, std::string_view bytes) {
  FileWriter writer(path);
  writer.write(bytes);
  writer.commit();
}

void check_writable(const fs::path& path) {
  // Opening a pipe just to try it would tell its reader that the output had ended.
  if (!written_in_place(path)) const FileWriter trial(path);
}

}  // namespace drought
