#include <fmt/format.h>

#include <fstream>
#include <future>
#include <thread>

#include "game/profile/backup.hpp"
#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;
namespace fs = std::filesystem;

TEST_CASE("a file that another program has open is replaced once that lets go") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  std::ifstream other(file);
  const auto letting_go = std::async(std::launch::async, [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    other.close();
  });
  write_file(file, "new");
  letting_go.wait();
  CHECK(read(file) == "new");
}

TEST_CASE("a file that another program keeps open is left whole, and the message says why") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  const std::ifstream other(file);
  CHECK_THROWS_WITH(write_file(file, "new"), Contains("Another program is using it"));
  CHECK(read(file) == "old");
  CHECK(std::distance(fs::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("a file that is being read can still be removed") {
  const Scratch scratch;
  const Path file = scratch.write("going", "text");
  FileReader reader(file, megabyte);
  CHECK(fs::remove(file));
  CHECK(reader.next_chunk() == "text");
}

TEST_CASE("names that differ only in case are one file") {
  const Scratch scratch;
  scratch.write("игра.txt", "IJLOSTZ");
  check_refused("audit игра.txt -o ИГРА.txt", 2, "the same file", scratch.path());
  check_refused("exact -o новый --plot НОВЫЙ", 2, "the same file", scratch.path());
}

TEST_CASE("a backup from another system keeps every file, whatever its name") {
  const Scratch scratch;
  const Store store(scratch.path(), [](const std::string&) {});
  Change files;
  for (const std::string name : {"мой", "МОЙ", "a:b", "a?b", "con", R"(..\up)"})
    files.push_back({Edit::Kind::put, "randomizers/" + name + ".toml", "kind = 'bag' # " + name});
  store.apply(plan_merge(store, {}, {.name = "b", .content = change_text(files)}).change);
  CHECK(store.files(Store::Folder::randomizers).size() == files.size());
}

TEST_CASE("the lab takes the paths, patterns and devices of Windows") {
  const Scratch scratch;
  for (const char* name : {"games/a.replay", "games/b.replay"})
    scratch.write(name, read(source_file("tests/fixtures/format-1/modern.replay")));
  CHECK(results_of(R"(review 'games\*.replay')", scratch.path()).size() == 2);
  CHECK(run("drought-lab exact -o NUL --plot nul", scratch.path()).status == 0);
  CHECK(std::distance(fs::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("an input is not lost to a redirection at the command prompt") {
  const Scratch scratch;
  scratch.write("g.txt", "IJLOSTZ");
  const std::string lab = lab_file().make_preferred().string();
  for (const std::string command : {"audit g.txt >>g.txt", "audit - -o g.txt <g.txt"}) {
    scratch.write("job.cmd", fmt::format("@Z:{} {}\r\n", lab, command));
    CHECK_THAT(run("wine cmd /c job.cmd", scratch.path()).err, StartsWith("drought-lab: "));
    CHECK(read(scratch / "g.txt") == "IJLOSTZ");
  }
}
