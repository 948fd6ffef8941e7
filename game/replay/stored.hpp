#pragma once

#include <string>

#include "game/rules/input.hpp"
#include "randomizers/support/document.hpp"
#include "randomizers/support/files.hpp"

// What the files that the game keeps have in common.
namespace drought {

inline constexpr int stored_format = 1;

/// The file is from a later release: not damaged, and not ours to change.
class NewerFormat : public Unreadable {
 public:
  using Unreadable::Unreadable;
};

/// Checks the `format` key, which must come before anything else is read.
inline void check_format(const Field& root) {
  const Field& format = root.at("format");
  if (format.integer(1, INT64_MAX) <= stored_format) return;
  throw NewerFormat(format.place() + ": this file is from a newer version of Drought");
}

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
