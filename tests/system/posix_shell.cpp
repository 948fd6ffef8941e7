#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>

#include "tests/system/shell.hpp"

namespace drought::test {

std::string temporary_folder() { return std::filesystem::temp_directory_path(); }

int shell_status(const std::string& command) {
  const int status =
      std::system(command.c_str());  // NOLINT(bugprone-command-processor): as a user would
  return WEXITSTATUS(status);
}

}  // namespace drought::test
