#pragma once

#include "tests/tools/lab.hpp"
#include "tools/race/board/board_file.hpp"
#include "tools/race/check.hpp"
#include "tools/race/simulate/simulate.hpp"
#include "tools/race/solve/exact.hpp"

namespace drought::test {

using namespace race;

inline Board board_of(const std::string& text) { return parse_board(text, "b.toml"); }

inline Board board_in(const std::string& file) {
  return parse_board(read(source_file(file)), file);
}

inline std::string numbers(int first, int last) {
  std::string list = "[";
  for (int number = first; number <= last; ++number) list += std::to_string(number) + ",";
  return list + "]\n";
}

/// Within four standard errors, of the two together.
inline void check_close(const std::optional<Estimate>& a, const std::optional<Estimate>& b) {
  REQUIRE(a.has_value() == b.has_value());
  if (!a) return;
  const auto error = [](const Estimate& one) {
    return one.ci95 ? (one.ci95->high - one.ci95->low) / 3.92 : 0;
  };
  CHECK(a->value == near(b->value, 4 * std::hypot(error(*a), error(*b)) + 1e-9));
}

inline void check_close(const Summary& a, const Summary& b) {
  check_close(a.mean_rounds, b.mean_rounds);
  for (std::size_t seat = 0; seat < a.win_rate.size(); ++seat)
    check_close(a.win_rate[seat], b.win_rate[seat]);
  check_close(a.draw_rate, b.draw_rate);
  check_close(a.any_trap_rate, b.any_trap_rate);
  check_close(a.unequal_traps_rate, b.unequal_traps_rate);
  check_close(a.more_traps_loses_rate, b.more_traps_loses_rate);
  check_close(a.instant_win_rate, b.instant_win_rate);
}

inline double mean_of(const Race& race) { return solve_key_figures(race)->mean_rounds->value; }

}  // namespace drought::test
