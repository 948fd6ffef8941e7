#pragma once

#include <stdexcept>

namespace drought {

/// Something the user gave is wrong. The message is one line that names the cause.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace drought
