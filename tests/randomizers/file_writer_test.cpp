#include <sys/resource.h>

#include <csignal>

#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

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
  CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("until a write is committed the old file stands, as it would after a kill") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  std::filesystem::create_symlink(file, scratch / "link");
  FileWriter writer(scratch / "link");
  writer.write("new");
  CHECK(read(file) == "old");
  writer.commit();
  CHECK(read(file) == "new");
}
