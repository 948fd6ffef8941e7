#pragma once

#include <string>

// The tests run the programs from a POSIX shell. Under wine, that is the shell of the host.
namespace drought::test {

/// Returns a folder that both the tests and the shell know by this name.
std::string temporary_folder();
/// Runs a command, and returns its exit status.
int shell_status(const std::string& command);

}  // namespace drought::test
