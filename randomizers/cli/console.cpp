#include "randomizers/cli/console.hpp"

#include <atomic>
#include <cstdio>
#include <string>

#include "randomizers/io/system.hpp"

namespace drought::console {

void say(std::string_view text) {
  show_status({});
  os::write_error(text);
}

void show_status(std::string_view line) {
  static std::atomic<bool> shown = false;
  static const bool terminal = os::is_terminal(stderr);
  if (!terminal) return;
  if (shown.exchange(!line.empty()) || !line.empty())
    os::write_error("\r\x1b[K" + std::string(line));
}

}  // namespace drought::console
