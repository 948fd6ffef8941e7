#pragma once

#include <any>
#include <functional>
#include <string>

namespace drought::web {

/// What the page's script sends back: bytes, or why there are none.
struct Reply {
  std::string bytes;
  std::string failure;
};

/// Waits for the page's script, from within a Task. The first time, it calls `ask` with the task's
/// number, and unwinds the work. When the work next gets here the reply has come, and what `read`
/// makes of it is kept for every later run.
const std::any& await(const std::function<void(int task)>& ask,
                      const std::function<std::any(Reply&)>& read);

}  // namespace drought::web
