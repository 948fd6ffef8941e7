#include "game/rules/garbage_rules.hpp"

#include <algorithm>
#include <array>

namespace drought {

int dig_refill(int lines, int dug, int standing, int to_dig) {
  constexpr int kept_in_a_combo = 3;
  const int owed = to_dig - standing;
  if (lines == 0) return std::min(owed, dig_depth - standing);
  return dug > 0 && standing < kept_in_a_combo ? std::min(owed, 1) : 0;
}

int attack_of(const Lock& lock) {
  constexpr int perfect_clear = 10;
  constexpr std::array<std::array<int, 5>, 3> by_spin_and_lines{{
      {0, 0, 1, 2, 4},
      {0, 0, 1, 6, 0},  // These are for mini T-spins. Three rows count as a full one.
      {0, 2, 4, 6, 0},
  }};
  constexpr std::array by_combo{0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  if (lock.perfect) return perfect_clear;
  return by_spin_and_lines[static_cast<int>(lock.spin)][lock.lines()] +
         (lock.back_to_back ? 1 : 0) +
         by_combo[std::min<std::size_t>(lock.combo, by_combo.size() - 1)];
}

}  // namespace drought
