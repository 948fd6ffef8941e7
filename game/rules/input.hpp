#pragma once

#include <cstdint>

namespace drought {

enum class Action : std::uint8_t {
  left,
  right,
  soft_drop,
  hard_drop,
  rotate_right,
  rotate_left,
  rotate_180,
  hold
};
inline constexpr int action_count = 8;

/// A key going down or up. Every device, and the bot, speaks in these.
struct Input {
  Action action = Action::left;
  bool pressed = true;

  bool operator==(const Input&) const = default;
};

/// How held keys move the piece under modern rules. Times are in ticks.
struct Handling {
  static constexpr int max_das = 20;
  static constexpr int max_arr = 10;
  static constexpr int max_soft_drop = 40;
  static constexpr int max_das_cut = 20;
  static constexpr int instant = 0;

  int das = 10;
  /// An ARR of `instant` goes straight to the wall.
  int arr = 2;
  /// This is a multiple of gravity, or `instant`.
  int soft_drop = 20;
  /// If this is set, the older of two held directions is still charged when the newer is let go.
  bool keep_charge = true;
  /// A held direction rests for this long after a rotation or a new piece.
  int das_cut = 0;
  /// If this is set, a soft drop that is held goes on with the next piece.
  bool carry_soft_drop = true;

  bool operator==(const Handling&) const = default;
};

}  // namespace drought
