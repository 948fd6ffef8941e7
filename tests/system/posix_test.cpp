#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "randomizers/core/progress.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
namespace fs = std::filesystem;

namespace {

auto entries_in(const Scratch& scratch) {
  return std::distance(fs::directory_iterator(scratch.path()), {});
}

struct stat status_of(const Path& file) {
  struct stat status{};
  REQUIRE(::stat(file.c_str(), &status) == 0);
  return status;
}

}  // namespace

TEST_CASE("a write that fails leaves the old file and no litter") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  rlimit before{};
  ::getrlimit(RLIMIT_FSIZE, &before);
  const rlimit full_disk{10, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &full_disk);
  bool failed = false;
  try {
    write_file(file, std::string(100, 'x'));
  } catch (const std::runtime_error&) {
    failed = true;
  }
  ::setrlimit(RLIMIT_FSIZE, &before);
  CHECK(failed);
  CHECK(read(file) == "old");
  CHECK(entries_in(scratch) == 1);
}

TEST_CASE("until a write is committed the old file stands, as it would after a kill") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  std::filesystem::create_symlink(file, scratch / "link");
  FileWriter writer(scratch / "link");
  writer.write("new");
  CHECK(read(file) == "old");
  CHECK(entries_in(scratch) == 2);
  writer.commit();
  CHECK(read(file) == "new");
}

TEST_CASE("a link is followed, even if it dangles, and a loop of them is refused") {
  const Scratch scratch;
  fs::create_directory(scratch / "folder");
  fs::create_symlink("folder/second", scratch / "first");
  fs::create_symlink("../made", scratch / "folder/second");
  write_file(scratch / "first", "new");
  CHECK(fs::is_symlink(scratch / "first"));
  CHECK(read(scratch / "made") == "new");

  fs::create_symlink("loop", scratch / "loop");
  CHECK_THROWS_WITH(write_file(scratch / "loop", ""), Contains("symbolic links"));
  CHECK_THROWS_WITH(write_file(scratch / "folder", ""), Contains("directory"));
  CHECK_THROWS_WITH(write_file(scratch / "none/", ""), Contains("directory"));
}

TEST_CASE("a file keeps its permissions and its owner") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  ::chmod(file.c_str(), 0640);
  const uid_t owner = ::chown(file.c_str(), 1234, 1234) == 0 ? 1234 : ::geteuid();
  write_file(file, "new");
  CHECK((status_of(file).st_mode & 0777) == 0640);
  CHECK(status_of(file).st_uid == owner);
}

TEST_CASE("the host hears before anything is written that could reach a terminal") {
  const Scratch scratch;
  int heard = 0;
  const ProgressListener listener([&](const Progress& progress) {
    heard += progress.activity == Activity::writing && !progress.share ? 1 : 0;
  });
  write_file(scratch / "file", "text");
  CHECK(heard == 0);
  write_file("/dev/null", "text");
  CHECK(heard == 1);
}

TEST_CASE("a descriptor is written through, under any of its names") {
  const Scratch scratch;
  const Descriptor log(::open(scratch.write("log", "a").c_str(), O_WRONLY | O_APPEND));
  const std::string number = std::to_string(log.get());
  fs::create_symlink("/dev/fd/" + number, scratch / "link");
  write_file("/dev/fd/" + number, "b");
  write_file("/proc/self/fd/" + number, "c");
  write_file(scratch / "link", "d");
  CHECK(read(scratch / "log") == "abcd");

  const Descriptor input(::open((scratch / "log").c_str(), O_RDONLY));
  CHECK_THROWS(check_writable("/dev/fd/" + std::to_string(input.get())));
  CHECK_THROWS(check_writable("/dev/fd/999"));
}

TEST_CASE("a pipe gets everything, and the wait for its reader can be stopped") {
  const Scratch scratch;
  const Path pipe = scratch / "pipe";
  REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
  check_writable(pipe);
  const std::string text(megabyte, 'x');
  {
    const ProgressListener impatient([](const Progress& progress) {
      if (progress.waiting()) throw Cancelled();
    });
    CHECK_THROWS_AS(write_file(pipe, text), Cancelled);
    const Descriptor idle_reader(::open(pipe.c_str(), O_RDONLY | O_NONBLOCK));
    CHECK_THROWS_AS(write_file(pipe, text), Cancelled);

    std::array<int, 2> ends{};
    REQUIRE(::pipe(ends.data()) == 0);
    const Descriptor unread(ends[0]);
    const Descriptor inherited(ends[1]);
    write_file("/dev/fd/" + std::to_string(ends[1]), "a little");
    CHECK_THROWS_AS(write_file("/dev/fd/" + std::to_string(ends[1]), text), Cancelled);
  }
  auto received = std::async(std::launch::async, [&] { return read(pipe); });
  write_file(pipe, text);
  CHECK(received.get() == text);
}

TEST_CASE("replacing a file never widens its access") {
  const Scratch scratch;
  scratch.write("listed", "old");
  scratch.write("plain", "old");
  const Ran set =
      run("chmod 600 listed && chmod 640 plain && setfacl -m u:4242:rw listed && "
          "setfacl -d -m u:4343:rwx . && getfacl listed plain",
          scratch.path());
  if (set.status != 0) {
    WARN("SKIPPED: this file system has no access lists");
    return;
  }
  for (const char* name : {"listed", "plain"}) write_file(scratch / name, "new");
  CHECK(run("getfacl listed plain", scratch.path()).out == set.out);
  CHECK(read(scratch / "listed") + read(scratch / "plain") == "newnew");
}
