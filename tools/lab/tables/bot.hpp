#pragma once

#include "tools/lab/reports/bot_report.hpp"

// The stacking study: scores, and what droughts cost. Every row needs at least one game.
namespace drought::lab {

std::string stack_table(const std::vector<BotRow>& rows, const Pen& pen);
std::string stack_plot(const std::vector<BotRow>& rows, const std::string& method);

}  // namespace drought::lab
