#include <fmt/format.h>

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
  REQUIRE(run("ln -s g.txt soft && ln g.txt hard && ln -s . here", folder.path()).status == 0);
  for (const char* command :
       {"audit g.txt -o g.txt", "audit g.txt -o soft", "audit soft --plot hard",
        "audit g.txt -o here/g.txt", "race b.toml --plot b.toml", "sequence -r r.toml -o ./r.toml",
        "exact -r r.toml -o r.toml", "bot --weights w.toml -o w.toml",
        "measure --pieces 1e15 -o new --plot ./new", "exact -o new --plot here/new"}) {
    check_refused(command, 2, "are the same file", folder.path());
  }
  for (const auto& [name, text] : inputs) CHECK(read(folder / name) == text);
  CHECK(!std::filesystem::exists(folder / "new"));
  run("rm here soft", folder.path());  // Under wine, removing a folder with links may never end.
}

TEST_CASE("an output is known through a descriptor or a dangling link, and a device may be shared",
          "[posix]") {
  const Scratch folder;
  folder.write("g.txt", "IJLOSTZ");
  folder.write("r.toml", "kind = 'bag'");
  REQUIRE(run("ln -s new dangling", folder.path()).status == 0);
  for (const char* command :
       {"audit - -o ./g.txt <g.txt", "audit g.txt >>g.txt", "exact --plot g.txt >>g.txt",
        "audit g.txt -o /dev/fd/3 3>>g.txt", "exact -o dangling --plot new"})
    check_refused(command, 2, "are the same file", folder.path());
  CHECK(read(folder / "g.txt") == "IJLOSTZ");
  CHECK(run("drought-lab exact -r r.toml,./r.toml -o /dev/null --plot /dev/null", folder.path())
            .status == 0);
}

TEST_CASE("standard output inside a redirected script is added to", "[posix]") {
  const Scratch folder;
  run("ln -s /dev/stdout link; (echo a; for o in /dev/stdout link; do drought-lab sequence -r "
      "tetrio "
      "--seed 42 --count 3 -o $o; done; echo b) >log",
      folder.path());
  const std::string pieces = run("drought-lab sequence -r tetrio --seed 42 --count 3").out;
  CHECK(read(folder / "log") == "a\n" + pieces + pieces + "b\n");
}

TEST_CASE("the plot is written though the report's reader leaves early") {
  const Scratch folder;
  const Ran ran =
      run("drought-lab exact -r all --format json --plot p.svg | head -1", folder.path());
  CHECK(ran.out == "{\n");
  CHECK_THAT(ran.err, !Contains("cannot write"));
  CHECK_THAT(read(folder / "p.svg"), Contains("</svg>"));
}

TEST_CASE("the report is written though the plot cannot be", "[posix]") {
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

TEST_CASE("a signal stops the lab while it waits for a pipe", "[posix]") {
  const Scratch folder;
  for (const std::string job : {"sequence --count 1e15", "measure --pieces 1k"}) {
    CHECK(run("mkfifo pipe; timeout --preserve-status -k 20 1 drought-lab " + job + " -o pipe",
              folder.path())
              .status != 128 + 9);
  }
}

TEST_CASE("no output replaces a board, a randomizer or a script without --force") {
  const Scratch folder;
  const std::map<std::string, std::string> work{{"board.toml", "finish = 9\n[arrows"},
                                                {"board.txt", as_utf16("# Mine\r\nFinish=9")},
                                                {"bag", "kind = 'bag'"},
                                                {"script.lua", "local half_written"},
                                                {"script.lua.txt", "function step() end"}};
  for (const auto& [name, text] : work) {
    folder.write(name, text);
    for (const std::string command : {"race goose --print-board -o ", "export -r bag7 --to lua -o ",
                                      "sequence -o ", "list -o ", "exact -r bag7 --plot "})
      check_refused(command + name, 2, "--force", folder.path());
    CHECK(read(folder / name) == text);
    CHECK(run("drought-lab sequence --force -o " + name, folder.path()).status == 0);
    CHECK(read(folder / name) != text);
  }
  folder.write("b.toml", "finish = 9");
  check_refused("race b.toml --print-board -o b.toml --force", 2, "same file", folder.path());
  CHECK(run("drought-lab list -o list.txt && drought-lab exact -r bag7 -o list.txt", folder.path())
            .status == 0);
}

TEST_CASE("an export may be replaced until it has been edited") {
  const Scratch folder;
  for (const std::string name : {"r.lua", "r.js", "r.cs", "r.json"}) {
    const auto exported = [&](const std::string& randomizer) {
      return run(fmt::format("drought-lab export -r {} -o {}", randomizer, name), folder.path())
          .status;
    };
    CHECK((exported("bag7") == 0 && exported("nes") == 0));
    folder.write(name, replaced(read(folder / name), "\n", "\r\n"));
    CHECK(exported("bag14") == 0);
    folder.write(name, replaced(read(folder / name), "bag14", "mine"));
    check_refused("export -r bag7 -o " + name, 2, "has been edited", folder.path());
  }
}

TEST_CASE("an output's ending chooses its format, and one that cannot be written is refused") {
  const Scratch folder;
  REQUIRE(run("drought-lab exact -r bag7 -o a.JSON && drought-lab exact -r bag7 --rows pieces -o "
              "a.csv && "
              "drought-lab sequence -o s.csv && drought-lab list -o a.txt --format csv",
              folder.path())
              .status == 0);
  CHECK(Json::parse(read(folder / "a.JSON"))["results"][0]["max_drought"] == 12);
  for (const char* name : {"a.csv", "s.csv", "a.txt"})
    CHECK_THAT(read(folder / name), StartsWith("randomizer,"));
  for (const char* command :
       {"exact --plot x.png", "race goose --plot x.pdf", "measure -o x.xlsx", "sequence -o x.svg",
        "race goose --print-board -o x.json", "export -r nes -o x.csv"})
    check_refused(command, 2, "cannot write 'x.", folder.path());
  for (const char* command : {"exact --format csv -o x.json", "sequence --format table -o x.csv",
                              "export -r nes --to js -o x.lua"})
    check_refused(command, 2, "contradicts the name", folder.path());
  CHECK(run("ls x.*", folder.path()).out.empty());
}
