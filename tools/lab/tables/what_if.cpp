#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/numbers.hpp"
#include "tools/lab/tables/tables.hpp"

namespace drought::lab {
namespace {

std::vector<Cell> what_if_row(const race::Board& board, const race::WhatIf& one, bool draws) {
  const std::optional<Estimate>& mean = one.without.mean_rounds;
  std::vector<Cell> cells{std::to_string(one.square), board.describe(one.square),
                          mean ? decimal_text(mean->value, 3) : race::obstacle_text(one.obstacle)};
  if (draws) cells.emplace_back(one.raced() ? percent(one.without.draw_rate.value) : "");
  if (!one.change) return cells;
  const Ink signed_ink = one.change->value < 0 ? Ink::green : Ink::red;
  cells.emplace_back(fmt::format("{:+.3f}", one.change->value),
                     one.noise ? Ink::faint : signed_ink);
  if (const std::optional<Interval>& range = one.change->ci95)
    cells.emplace_back(fmt::format("{:+.3f} to {:+.3f}", range->low, range->high), Ink::faint);
  return cells;
}

}  // namespace

std::string what_if_table(const api::RaceAnalysis& analysis, bool name_the_board, const Pen& pen) {
  const std::string where = name_the_board ? " on " + plots::board_label(analysis) : "";
  const race::Board& board = analysis.race.board;
  if (board.special_squares().empty())
    return fmt::format("\nThere are no special squares to take away{}.\n", where);
  const bool draws = analysis.race.has_holds_for_all();
  std::vector<Cell> heading{"Square", "Effect", "Mean without it", "Change in mean",
                            analysis.exact() ? "" : "95 % interval"};
  if (draws) heading.insert(heading.begin() + 3, "Draws");

  std::string text =
      "\n" + pen(Ink::bold, fmt::format("What if one special square were plain{}?", where)) + "\n";
  const auto part = [&](const std::string& title, auto belongs) {
    if (std::ranges::none_of(analysis.what_if, belongs)) return false;
    Table table("rl");
    table.heading(heading);
    for (const race::WhatIf& one : analysis.what_if) {
      if (belongs(one)) table.row(what_if_row(board, one, draws));
    }
    text += "\n" + title + "\n" + table.text(pen);
    return true;
  };
  const bool any = part("These matter most:", [](const race::WhatIf& one) { return one.matters; });
  part(any ? "The others:" : "None stands out:",
       [](const race::WhatIf& one) { return !one.matters && !one.noise; });
  part(fmt::format("Too small to tell from noise in {}, so not ranked:",
                   counted(analysis.method.games, "game")),
       [](const race::WhatIf& one) { return !one.matters && one.noise; });
  return text;
}

}  // namespace drought::lab
