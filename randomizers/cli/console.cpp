#include "randomizers/cli/console.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <string>

namespace drought::console {

void say(std::string_view text) {
  show_status({});
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void show_status(std::string_view line) {
  static std::atomic<bool> shown = false;
  static const bool terminal = ::isatty(STDERR_FILENO) != 0;
  if (!terminal) return;
  if (shown.exchange(!line.empty()) || !line.empty())
    std::fputs(("\r\x1b[K" + std::string(line)).c_str(), stderr);
}

}  // namespace drought::console
