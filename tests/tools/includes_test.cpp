#include "tests/support.hpp"

using namespace drought::test;

TEST_CASE("the include check sees an upward include in any folder, and a folder it does not know") {
  const auto checked = [](const std::string& file, const std::string& text) {
    const Scratch tree;
    tree.write(file, text + "\n");
    return run("'" + source_file("tools/checks/includes.sh").string() + "' .", tree.path());
  };
  CHECK(checked("randomizers/dealing/a.cpp", R"(#include "randomizers/core/b.hpp")").status == 0);
  for (const auto& [file, text, complaint] : std::vector<std::array<std::string, 3>>{
           {"randomizers/core/a.cpp", R"(#include "randomizers/dealing/b.hpp")",
            "a.cpp:1: randomizers/core may not include randomizers/dealing"},
           {"randomizers/io/a.hpp", "#include <randomizers/cli/b.hpp>",
            "may not include randomizers/cli"},
           {"game/rules/a.cpp", R"(#include "../play/b.hpp")", "may not include ../play"},
           {"tools/lab/a.cpp", "#include <SDL.h>", "may not include SDL"},
           {"game/new/a.cpp", "", "game/new is not listed"}}) {
    const Ran ran = checked(file, text);
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, Contains(complaint));
  }
}
