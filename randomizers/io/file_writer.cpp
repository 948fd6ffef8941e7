#include "randomizers/io/file_writer.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <random>
#include <thread>

#include "randomizers/core/progress.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

/// A file with a name of its own in a folder, which is removed unless it has been renamed.
struct NamedDraft {
  explicit NamedDraft(const fs::path& folder) {
    std::random_device unique;
    path = folder / fmt::format(".drought-{:08x}{:08x}.tmp", unique(), unique());
  }
  NamedDraft(const NamedDraft&) = delete;
  NamedDraft& operator=(const NamedDraft&) = delete;
  ~NamedDraft() {
    const int error = errno;
    ::unlink(path.c_str());
    errno = error;
  }

  Descriptor create(mode_t mode) const {
    return Descriptor(::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  }

  fs::path path;
};

/// Holds signals back for the moment in which a draft has a name.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&held, signal);
    ::pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { ::pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

/// The draft of an existing file is private until it has been given that file's access.
mode_t mode_of_draft(const Destination& to) { return to.status ? 0600 : 0666; }

/// Gives a draft the access list of the file that it replaces. If that has none, the draft loses
/// the one that it may have inherited from its folder.
bool copy_access_list([[maybe_unused]] const fs::path& file, [[maybe_unused]] int draft) {
#ifdef __linux__
  for (const char* name : {"system.posix_acl_access", "system.nfs4_acl"}) {
    std::string list(1 << 16, '\0');
    const ssize_t size = ::getxattr(file.c_str(), name, list.data(), list.size());
    if (size >= 0 && ::fsetxattr(draft, name, list.data(), size, 0) != 0) return false;
    if (size >= 0 || errno == ENOTSUP) continue;
    if (errno != ENODATA || (::fremovexattr(draft, name) != 0 && errno != ENODATA)) return false;
  }
#endif
  return true;
}

/// Returns false if the draft cannot be given just the access that the old file has.
bool copy_access(const Destination& to, const Descriptor& draft) {
  if (!to.status) return true;
  if (::fchown(draft.get(), to.status->st_uid, to.status->st_gid) != 0 ||
      !copy_access_list(to.path, draft.get()))
    return false;
  ::fchmod(draft.get(), to.status->st_mode & 0777);
  return true;
}

Descriptor nameless_file_in(const fs::path& folder, mode_t mode) {
#ifdef O_TMPFILE
  if (Descriptor file{::open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode)}) return file;
#endif
  const SignalsHeld held;
  return NamedDraft(folder).create(mode);
}

/// How much can be written without blocking, once poll() has said that some can.
std::size_t room_in(const Descriptor& file, const Destination& to) {
  if (!to.status || !S_ISFIFO(to.status->st_mode)) return 1 << 20;
  int unread = 0;
  ::ioctl(file.get(), FIONREAD, &unread);
  return std::max(PIPE_BUF, 48 * 1024 - unread);  // a pipe holds 64 kB, in whole pages
}

/// The folder or the mount forbids a new file, where the old one may still be written.
bool forbidden(int error) {
  return error == EACCES || error == EPERM || error == EROFS || error == EBUSY || error == EINVAL;
}

}  // namespace

FileWriter::FileWriter(const fs::path& path)
    : name_(path == standard_output ? "standard output" : printable(path.string())), to_(path) {
  switch (to_.kind) {
    case Destination::Kind::file: open_draft(); break;
    case Destination::Kind::stream: open_stream(); break;
    case Destination::Kind::descriptor:
      open_ = Descriptor(::fcntl(to_.descriptor, F_DUPFD_CLOEXEC, 3));
      errno = EBADF;
      check(open_ && (::fcntl(open_.get(), F_GETFL) & O_ACCMODE) != O_RDONLY);
  }
}

void FileWriter::check(bool succeeded) const {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
}

void FileWriter::open_stream() {
  for (;;) {
    open_ = Descriptor(
        ::open(to_.path.c_str(), O_WRONLY | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    if (open_) return;
    check(errno == ENXIO && to_.status && S_ISFIFO(to_.status->st_mode));
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    report_progress({Activity::waiting_for_pipe});
  }
}

void FileWriter::open_draft() {
  errno = EISDIR;
  check(to_.path.has_filename() && (!to_.status || !S_ISDIR(to_.status->st_mode)));
  check(::access(to_.path.c_str(), W_OK) == 0 || errno == ENOENT);
  open_ = nameless_file_in(to_.path.parent_path(), mode_of_draft(to_));
  if (!open_ && to_.status && forbidden(errno))
    open_ = nameless_file_in(fs::temp_directory_path(), mode_of_draft(to_));
  check(static_cast<bool>(open_));
}

void FileWriter::write(std::string_view bytes) { write_to(open_, bytes); }

void FileWriter::write_to(const Descriptor& file, std::string_view bytes) const {
  while (!bytes.empty()) {
    pollfd room{file.get(), POLLOUT, 0};
    if (to_.kind != Destination::Kind::file && ::poll(&room, 1, 250) <= 0) {
      report_progress(
          {Activity::waiting_for_reader});  // in silence, since the reader may be a pager
      continue;
    }
    const ssize_t written =
        ::write(file.get(), bytes.data(), std::min(bytes.size(), room_in(file, to_)));
    check(written >= 0 || errno == EINTR || errno == EAGAIN);
    if (written > 0) bytes.remove_prefix(written);
  }
}

void FileWriter::copy_draft_to(const Descriptor& file) const {
  std::string chunk(1 << 16, '\0');
  for (off_t done = 0;;) {
    const ssize_t count = ::pread(open_.get(), chunk.data(), chunk.size(), done);
    check(count >= 0);
    if (count == 0) return;
    write_to(file, std::string_view(chunk).substr(0, count));
    done += count;
  }
}

/// Renames the draft over the file. Returns false if that is forbidden, or would change who may use
/// it.
bool FileWriter::replace() {
  const NamedDraft named(to_.path.parent_path());
  Descriptor copy;
  if (::linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", open_.get()).c_str(), AT_FDCWD,
               named.path.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    copy = named.create(mode_of_draft(to_));
    if (!copy) return false;
    copy_draft_to(copy);
    check(::fsync(copy.get()) == 0);
  }
  return copy_access(to_, copy ? copy : open_) &&
         ::rename(named.path.c_str(), to_.path.c_str()) == 0;
}

/// The room is taken first, so that a full disk still leaves the old content.
void FileWriter::overwrite() {
  const Descriptor file(::open(to_.path.c_str(), O_WRONLY | O_CLOEXEC));
  check(static_cast<bool>(file));
  const off_t old_size = ::lseek(file.get(), 0, SEEK_END);
  const off_t size = ::lseek(open_.get(), 0, SEEK_END);
  try {
    for (off_t left = size - old_size; left > 0; left -= 1 << 16)
      write_to(file, std::string(std::min<off_t>(left, 1 << 16), '\n'));
  } catch (const std::system_error&) {
    check(::ftruncate(file.get(), old_size) == 0);
    throw;
  }
  ::lseek(file.get(), 0, SEEK_SET);
  copy_draft_to(file);
  check(::ftruncate(file.get(), size) == 0 && ::fsync(file.get()) == 0);
}

void FileWriter::commit() {
  if (to_.kind == Destination::Kind::file) {
    check(::fsync(open_.get()) == 0);
    const SignalsHeld held;
    if (to_.status && to_.status->st_nlink > 1) {
      overwrite();
    } else if (replace()) {
      const Descriptor folder(::open(to_.path.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
      ::fsync(folder.get());  // so that the new name outlasts a power cut
    } else {
      check(to_.status && forbidden(errno));
      overwrite();
    }
  }
  check(::close(open_.release()) == 0);
}

void write_file(const fs::path& path, const Writing& writing) {
  FileWriter writer(path);
  writing(writer);
  writer.commit();
}

void write_file(const fs::path& path, std::string_view bytes) {
  write_file(path, [bytes](FileWriter& writer) { writer.write(bytes); });
}

void check_writable(const fs::path& path) {
  // Opening a pipe just to try it would tell its reader that the output had ended.
  if (Destination(path).kind != Destination::Kind::stream) {
    const FileWriter trial(path);
  } else if (::access(path.c_str(), W_OK) != 0) {
    throw std::system_error(errno, std::generic_category(),
                            "cannot write " + printable(path.string()));
  }
}

}  // namespace drought
