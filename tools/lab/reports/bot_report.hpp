#pragma once

#include "randomizers/report/json.hpp"
#include "tools/lab/tables/table.hpp"
#include "tools/studies/bot_study.hpp"

namespace drought::lab {

struct BotRow {
  std::string name;
  studies::BotResults results;
};

Json bot_json(const BotRow& row, const studies::BotStudy& study, const std::string& weights);
// For these, every row needs at least one game.
std::string bot_table(const std::vector<BotRow>& rows, const Pen& pen);
std::string bot_plot(const std::vector<BotRow>& rows, const std::string& method);

}  // namespace drought::lab
