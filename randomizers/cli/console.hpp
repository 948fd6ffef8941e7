#pragma once

#include <string_view>

// These write to standard error. They never fail, since a remark that cannot be shown must not stop
// the work.
namespace drought::console {

/// Writes text, in place of any status line.
void say(std::string_view text);
/// Shows one line until the next call, if standard error is a terminal. An empty one removes it.
void show_status(std::string_view line);

}  // namespace drought::console
