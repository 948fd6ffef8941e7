#include <map>

#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("an output never lands on an input or on another output, however it is spelled") {
  const Scratch folder;
  const std::map<std::string, std::string> inputs{{"g.txt", "IJLOSTZ"},
                                                  {"b.toml", "finish = 9"},
                                                  {"r.toml", "kind = 'bag'"},
                                                  {"w.toml", "holes = -1"}};
  for (const auto& [name, text] : inputs) folder.write(name, text);
  REQUIRE(
      run("ln -s g.txt soft && ln g.txt hard && ln -s new dangling && ln -s . here", folder.path())
          .status == 0);
  for (const char* command :
       {"audit g.txt -o g.txt", "audit g.txt -o soft", "audit soft --plot hard",
        "audit - -o here/g.txt <g.txt", "audit g.txt >>g.txt", "audit g.txt -o /dev/fd/3 3>>g.txt",
        "race b.toml --plot b.toml", "sequence -r r.toml -o ./r.toml", "exact -r r.toml -o r.toml",
        "bot --weights w.toml -o w.toml", "measure --pieces 1e15 -o new --plot ./new",
        "exact -o dangling --plot here/new", "exact --plot hard >>g.txt"}) {
    check_refused(command, 2, "are the same file", folder.path());
  }
  for (const auto& [name, text] : inputs) CHECK(read(folder / name) == text);
  CHECK(!std::filesystem::exists(folder / "new"));
  CHECK(run("drought-lab exact -r r.toml,./r.toml -o /dev/null --plot /dev/null", folder.path())
            .status == 0);
}

TEST_CASE("standard output inside a redirected script is added to") {
  const Scratch folder;
  run("ln -s /dev/stdout link; (echo a; for o in /dev/stdout link; do drought-lab sequence -r "
      "tetrio "
      "--seed 42 --count 3 -o $o; done; echo b) >log",
      folder.path());
  const std::string pieces = run("drought-lab sequence -r tetrio --seed 42 --count 3").out;
  CHECK(read(folder / "log") == "a\n" + pieces + pieces + "b\n");
}

TEST_CASE("the plot is written though the report's reader leaves early, and the other way round") {
  const Scratch folder;
  const Ran ran =
      run("drought-lab exact -r all --format json --plot p.svg | head -1", folder.path());
  CHECK(ran.out == "{\n");
  CHECK_THAT(ran.err, !Contains("cannot write"));
  CHECK_THAT(read(folder / "p.svg"), Contains("</svg>"));

  const Ran full = run("drought-lab exact --plot /dev/full");
  CHECK(full.status == 1);
  CHECK_THAT(full.out, Contains("bag7"));
}

TEST_CASE("a signal leaves the old file, and no litter") {
  const Scratch folder;
  folder.write("old", "IJL");
  for (const std::string signal : {"INT", "TERM", "HUP", "KILL"}) {
    CHECK(run("timeout --preserve-status -s " + signal +
                  " 0.3 drought-lab sequence -r tgm3 --count 1e15 -o old",
              folder.path())
              .status > 128);
    CHECK(read(folder / "old") == "IJL");
    CHECK(run("ls -A", folder.path()).out == "old\n");
  }
}

TEST_CASE("a signal stops the lab while it waits for a pipe") {
  const Scratch folder;
  for (const std::string job : {"sequence --count 1e15", "measure --pieces 1k"}) {
    CHECK(run("mkfifo pipe; timeout --preserve-status -k 20 1 drought-lab " + job + " -o pipe",
              folder.path())
              .status != 128 + 9);
  }
}
