#include "randomizers/io/system.hpp"

#include <future>

#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
namespace fs = std::filesystem;

TEST_CASE("a file is never changed in place, so its other names keep the old content") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  fs::create_hard_link(file, scratch / "twin");
  CHECK(Destination(file).identity == Destination(scratch / "twin").identity);
  write_file(file, "new");
  CHECK(read(file) == "new");
  CHECK(read(scratch / "twin") == "old");
  CHECK(Destination(file).identity != Destination(scratch / "twin").identity);
  CHECK(std::distance(fs::directory_iterator(scratch.path()), {}) == 2);
}

TEST_CASE("a write that is given up leaves the old file and no draft") {
  const Scratch scratch;
  const Path file = scratch.write("kept", "old");
  FileWriter(file).write("new");
  CHECK(read(file) == "old");
  CHECK(std::distance(fs::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("a file that is being replaced is always read whole") {
  const Scratch scratch;
  const std::string text(100'000, 'x');
  const Path file = scratch.write("shared", text);
  auto writer = std::async(std::launch::async, [&] {
    for (int i = 0; i < 30; ++i) write_file(file, text);
  });
  while (writer.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready)
    REQUIRE(read(file).size() == text.size());
  CHECK_NOTHROW(writer.get());
}

TEST_CASE("a folder, and each number in it, is locked by one holder at a time") {
  const Scratch scratch;
  const Scratch other;
  {
    const os::Lock whole = os::try_lock(scratch.path());
    const os::Lock seven = os::try_lock(scratch.path(), 7);
    REQUIRE((whole && seven));
    CHECK(!os::try_lock(scratch / "."));
    CHECK(!os::try_lock(scratch.path(), 7));
    CHECK(os::is_locked(scratch.path(), 7));
    CHECK(!os::is_locked(scratch.path(), 8));
    CHECK((os::try_lock(other.path()) && os::try_lock(other.path(), 7)));
  }
  CHECK(!os::is_locked(scratch.path(), 7));
  CHECK((os::try_lock(scratch.path()) && os::try_lock(scratch.path(), 7)));
}

TEST_CASE("paths, arguments and output may be in any script") {
  const Scratch scratch;
  scratch.write("Засуха 日本/мешок 🎲.toml", "kind = 'bag'\nsymbols = ['редкий', '普通']\n");
  const Ran ran = run("drought-lab until -r 'мешок 🎲.toml' --piece 普通 --plot 'график ação.svg'",
                      scratch / "Засуха 日本");
  INFO(ran.err);
  CHECK_THAT(ran.out, Contains("мешок 🎲") && Contains("普通"));
  CHECK_THAT(read(scratch / "Засуха 日本/график ação.svg"), Contains("普通"));
  CHECK_THAT(run("drought-lab audit нет.txt").err, Contains("нет.txt: No such file"));
}

TEST_CASE("a name is made fit for any system") {
  CHECK(portable_name(R"(..\a:b*?"<>|.lua)") == "..-a-b------.lua");
  CHECK(portable_name("Con.toml") == "Con-.toml");
  CHECK(portable_name("com1.a.replay") == "com1-.a.replay");
  CHECK(portable_name("conga мешок.toml") == "conga мешок.toml");
  CHECK(stem_for("nul") == "nul-");
}
