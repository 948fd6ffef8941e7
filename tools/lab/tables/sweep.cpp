#include <fmt/format.h>

#include "randomizers/io/text.hpp"
#include "tools/lab/tables/tables.hpp"
#include "tools/plots/until_text.hpp"

namespace drought::lab {
namespace {

std::string swept_text(const std::string& field, const std::optional<double>& figure,
                       bool simulated) {
  if (!figure) return !simulated && field.find("max") != std::string::npos ? "unbounded" : "-";
  if (plots::is_a_share(field)) return percent(*figure);
  const bool whole = *figure == std::floor(*figure) && field.find("mean") == std::string::npos;
  return whole || *figure >= 1e5 ? whole_text(*figure) : decimal_text(figure, 3);
}

}  // namespace

std::string table_of(const api::SweepResult& result, const Pen& pen) {
  double top = 0;
  for (const api::SweepResult::Series& series : result.series) {
    for (const api::SweepResult::Point& point : series.points)
      top = std::max(top, point.figures.empty() ? 0 : point.figures[0].value_or(0));
  }
  std::vector<Cell> headings{shortened(result.param, 24)};
  for (const std::string& field : result.fields) headings.emplace_back(plots::field_heading(field));
  // The first figure has its bar beside it.
  headings.insert(headings.begin() + 2, "");
  std::string text;
  for (const api::SweepResult::Series& series : result.series) {
    Table table("rrl");
    table.heading(headings);
    for (const auto& [value, json, figures] : series.points) {
      const bool simulated = json.value("method", "") == "simulated";
      std::vector<Cell> cells{fmt::format("{:.7g}", value)};
      for (std::size_t n = 0; n < figures.size(); ++n) {
        cells.emplace_back(swept_text(result.fields[n], figures[n], simulated));
        if (n == 0) cells.emplace_back(bar(figures[0].value_or(0), top, 20), Ink::green);
      }
      if (figures.empty()) cells.emplace_back("failed", Ink::faint);
      if (simulated) cells.emplace_back("simulated", Ink::faint);
      table.row(cells);
    }
    text += fmt::format("\n{}\n{}", shortened(series.randomizer, 60), table.text(pen));
  }
  return text;
}

}  // namespace drought::lab
