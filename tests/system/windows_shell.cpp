#include <fmt/format.h>
#include <process.h>

#include <thread>

#include "tests/support.hpp"
#include "tests/system/shell.hpp"

namespace drought::test {

std::string temporary_folder() { return "/tmp"; }  // The tests run on drive Z, the host's root.

int shell_status(const std::string& command) {
  // Wine starts a program of the host, but cannot wait for it. The shell leaves its status in a
  // file.
  const Scratch folder;
  const Path script = folder.write(
      "script",
      fmt::format("exec </dev/null\n({1}\n)\necho $? >{0}/draft\nmv {0}/draft {0}/status\n",
                  folder.path().string(), command));
  // Wine runs at fixed addresses. setarch gives the shell random ones again, since Lua takes its
  // seed from them.
  REQUIRE(_spawnl(_P_DETACH, R"(Z:\usr\bin\setarch.)", "setarch", "linux64", "sh",
                  script.string().c_str(), nullptr) != -1);
  while (!std::filesystem::exists(folder / "status"))
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  return std::stoi(read(folder / "status"));
}

}  // namespace drought::test
