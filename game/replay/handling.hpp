#pragma once

#include "game/rules/input.hpp"
#include "randomizers/support/document.hpp"

namespace drought {

/// As both the settings and a replay store it. A missing key keeps its default.
inline Handling read_handling(const Field& table) {
  Handling handling;
  handling.das = table.integer_or("das", handling.das, 0, Handling::max_das);
  handling.arr = table.integer_or("arr", handling.arr, 0, Handling::max_arr);
  handling.soft_drop =
      table.integer_or("soft_drop", handling.soft_drop, 0, Handling::max_soft_drop);
  handling.keep_charge = table.flag_or("keep_charge", handling.keep_charge);
  return handling;
}

}  // namespace drought
