#include "randomizers/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "randomizers/core/headway.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

std::string last_error() { return std::generic_category().message(errno); }

int leave_open(std::FILE* /*file*/) { return 0; }
int close_file(std::FILE* file) { return std::fclose(file); }

bool written_in_place(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || path == "/dev/stdout" || path == "/dev/stderr";
}

}  // namespace

FileReader::FileReader(const fs::path& path, std::size_t limit)
    : name_(printable(path.string())), limit_(limit), file_(stdin, leave_open) {
  if (path == "-") {
    name_ = "standard input";
    return;
  }
  file_ = {std::fopen(path.c_str(), "rb"), close_file};
  if (!file_) throw Unreadable(fmt::format("cannot read {}: {}", name_, last_error()));
  std::error_code unknown;
  const auto size = fs::file_size(path, unknown);
  if (!unknown && size > limit) refuse_size();
  if (!unknown) size_ = size;
}

void FileReader::refuse_size() const {
  throw Unreadable(fmt::format("{} is larger than the limit of {} MB", name_, limit_ / megabyte));
}

std::string FileReader::next_chunk() {
  std::string chunk(1 << 16, '\0');
  chunk.resize(std::fread(chunk.data(), 1, chunk.size(), file_.get()));
  if (std::ferror(file_.get()) != 0) {
    throw Unreadable(fmt::format("cannot read {}: {}", name_, last_error()));
  }
  read_ += chunk.size();
  if (read_ > limit_) refuse_size();
  report({"Reading", 0,
          read_ < size_ ? std::optional(static_cast<double>(read_) / size_) : std::nullopt});
  return chunk;
}

bool is_file_among(std::string_view argument, const std::vector<std::string>& names) {
  if (std::ranges::count(names, lower_case(argument)) != 0) return false;
  std::error_code ignored;
  return argument.find_first_of("./") != std::string_view::npos ||
         fs::is_regular_file(argument, ignored);
}

std::string read_file(const fs::path& path, std::size_t limit) {
  FileReader reader(path, limit);
  std::string bytes;
  for (auto chunk = reader.next_chunk(); !chunk.empty(); chunk = reader.next_chunk())
    bytes += chunk;
  return bytes;
}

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
  throw std::runtime_error(fmt::format("cannot write {}: {}", name_, last_error()));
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
