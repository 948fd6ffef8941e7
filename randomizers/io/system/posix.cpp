// This is io/system.hpp for Linux, and for a page.
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <limits>
#include <system_error>
#include <thread>

#include "randomizers/io/system.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

fs::path real_folder(const fs::path& folder) {
  std::error_code error;
  const fs::path real = fs::canonical(folder.empty() ? "." : folder, error);
  return error ? folder : real;
}

/// Returns the number of the descriptor that a path stands for, or -1.
int descriptor_named(const fs::path& path) {
  if (path == standard_output) return STDOUT_FILENO;
  const std::string name = path.filename().string();
  int number = -1;
  std::from_chars(name.data(), name.data() + name.size(), number);
  if (name != std::to_string(number)) return -1;
  for (const char* folder : {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"}) {
    if (path.parent_path() == real_folder(folder)) return number;
  }
  return -1;
}

/// Gives a draft exactly the access that the old file has, if there is an old file.
void copy_access(const fs::path& file, int draft) {
  struct stat old{};
  struct stat fresh{};
  if (::stat(file.c_str(), &old) != 0) return;
  require(::fstat(draft, &fresh) == 0);
  if (old.st_uid != fresh.st_uid || old.st_gid != fresh.st_gid)
    require(::fchown(draft, old.st_uid, old.st_gid) == 0);
#ifdef __linux__
  for (const char* name : {"system.posix_acl_access", "system.nfs4_acl"}) {
    std::string list(1 << 16, '\0');
    const ssize_t size = ::getxattr(file.c_str(), name, list.data(), list.size());
    if (size >= 0) {
      require(::fsetxattr(draft, name, list.data(), size, 0) == 0);
    } else if (errno != ENOTSUP) {
      // The old file has no list, so the draft must lose any that it has from its folder.
      require(errno == ENODATA && (::fremovexattr(draft, name) == 0 || errno == ENODATA));
    }
  }
#endif
  ::fchmod(draft, old.st_mode & 0777);  // This fails where files have no permissions, as on FAT.
}

Descriptor open_folder(const fs::path& folder) {
  return Descriptor(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
}

/// A number is locked as one byte of its folder.
struct flock byte_for(std::uint64_t number, short type) {
  struct flock range{};
  range.l_type = type;
  range.l_start = static_cast<off_t>(number % std::numeric_limits<off_t>::max());
  range.l_len = 1;
  return range;
}

bool locked_by_another(const Descriptor& folder, std::uint64_t number) {
  struct flock range = byte_for(number, F_WRLCK);
  return ::fcntl(folder.get(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

fs::path home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : ".";
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Destination::Destination(fs::path given) : path(std::move(given)) {
  // Links are followed one at a time, since the last may dangle, or stand for a descriptor.
  constexpr int most_links = 40;
  for (int links = 0; links < most_links; ++links) {
    path = real_folder(path.parent_path()) / path.filename();
    descriptor = descriptor_named(path);
    if (path.string().starts_with("/proc/")) kind = Kind::stream;  // It is another program's.
    if (descriptor >= 0) kind = Kind::descriptor;
    std::error_code no_link;
    const fs::path target = fs::read_symlink(path, no_link);
    if (no_link || kind != Kind::file) break;
    path = path.parent_path() / target;
  }
  struct stat found{};
  if ((descriptor >= 0 ? ::fstat(descriptor, &found) : ::stat(path.c_str(), &found)) != 0) return;
  identity = {found.st_dev, found.st_ino};
  switch (found.st_mode & S_IFMT) {
    case S_IFREG: type = fs::file_type::regular; return;
    case S_IFDIR: type = fs::file_type::directory; return;
    case S_IFIFO: type = fs::file_type::fifo; break;
    default: type = fs::file_type::unknown;
  }
  if (kind == Kind::file) kind = Kind::stream;
}

std::FILE* os::open_to_read(const fs::path& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  require(file != nullptr);
  return file;
}

void os::require_write_access(const fs::path& path) {
  require(::access(path.c_str(), W_OK) == 0 || errno == ENOENT);
}

Descriptor os::open_to_append(const Destination& to) {
  if (to.kind == Destination::Kind::descriptor) {
    Descriptor copy(::fcntl(to.descriptor, F_DUPFD_CLOEXEC, 3));
    errno = EBADF;
    require(copy && (::fcntl(copy.get(), F_GETFL) & O_ACCMODE) != O_RDONLY);
    return copy;
  }
  Descriptor file(::open(to.path.c_str(), O_WRONLY | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  require(file || (errno == ENXIO && to.type == fs::file_type::fifo));
  return file;
}

Descriptor os::create_draft(const Destination& to, const fs::path& draft_name) {
  // The draft of an existing file is private until it has been given that file's access.
  const mode_t mode = to.type == fs::file_type::not_found ? 0666 : 0600;
  Descriptor draft;
#ifdef __linux__
  if (::access("/proc/self/fd", F_OK) == 0)
    draft =
        Descriptor(::open(to.path.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
#endif
  if (!draft)
    draft = Descriptor(::open(draft_name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
  require(draft.get() >= 0);
  copy_access(to.path, draft.get());
  return draft;
}

std::size_t os::write_some(const Descriptor& file, const Destination& to, std::string_view bytes) {
  pollfd room{file.get(), POLLOUT, 0};
  if (to.kind != Destination::Kind::file && ::poll(&room, 1, 250) <= 0) return 0;
  if (to.type == fs::file_type::fifo) {
    // A write of more than the pipe has room for would block. It holds 64 kB, in whole pages.
    int unread = 0;
    ::ioctl(file.get(), FIONREAD, &unread);
    bytes = bytes.substr(0, std::max(PIPE_BUF, 48 * 1024 - unread));
  }
  const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
  require(written >= 0 || errno == EINTR || errno == EAGAIN);
  return std::max<ssize_t>(written, 0);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the draft is closed on return
void os::replace_with_draft(const Destination& to, Descriptor draft, const fs::path& draft_name) {
  require(::fsync(draft.get()) == 0);
  if (::access(draft_name.c_str(), F_OK) != 0) {
    const std::string nameless = "/proc/self/fd/" + std::to_string(draft.get());
    require(::linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, draft_name.c_str(), AT_SYMLINK_FOLLOW) ==
            0);
  }
  require(::rename(draft_name.c_str(), to.path.c_str()) == 0);
  ::fsync(open_folder(to.path.parent_path()).get());  // This makes the name outlast a power cut.
}

std::string os::name_key(const std::string& name) { return name; }

os::Lock os::try_lock(const fs::path& folder) {
  const auto held = std::make_shared<Descriptor>(open_folder(folder));
  return ::flock(held->get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK ? nullptr : held;
}

os::Lock os::try_lock(const fs::path& folder, std::uint64_t number) {
  // The bytes of a folder take only shared locks, so this locks first, and then looks for others.
  const auto held = std::make_shared<Descriptor>(open_folder(folder));
  struct flock range = byte_for(number, F_RDLCK);
  ::fcntl(held->get(), F_OFD_SETLK, &range);
  return locked_by_another(*held, number) ? nullptr : held;
}

bool os::is_locked(const fs::path& folder, std::uint64_t number) {
  return locked_by_another(open_folder(folder), number);
}

std::vector<std::string> os::start_program(int argc, char** argv) {
  // A size limit or a closed pipe should fail one write, not kill the program.
  for (const int signal : {SIGXFSZ, SIGPIPE}) std::signal(signal, SIG_IGN);
  return {argv + std::min(argc, 1), argv + argc};
}

void os::on_request_to_stop(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
}

void os::on_terminal_closed(void (*handler)(int)) { std::signal(SIGHUP, handler); }

void os::end_for_closed_pipe() {
  std::signal(SIGPIPE, SIG_DFL);
  std::raise(SIGPIPE);
  std::_Exit(EXIT_FAILURE);
}

bool os::is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

void os::write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void os::show_unseen_error(const std::string& /*title*/, const std::string& /*message*/) {}

std::shared_ptr<const void> os::mute_errors() {
  const auto unmute = [](const Descriptor* saved) {
    ::dup2(saved->get(), STDERR_FILENO);
    delete saved;
  };
  std::shared_ptr<const void> muted(new Descriptor(::dup(STDERR_FILENO)), unmute);
  ::dup2(Descriptor(::open("/dev/null", O_WRONLY | O_CLOEXEC)).get(), STDERR_FILENO);
  return muted;
}

int os::usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

fs::path os::data_folder() { return home_folder() / ".local/share"; }
fs::path os::downloads_folder() { return home_folder() / "Downloads"; }

}  // namespace drought
