#pragma once

#include <span>
#include <string_view>

namespace drought {

/// A file compiled into the program, named without its folder or extension.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace drought
