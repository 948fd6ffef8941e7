#include <fmt/format.h>

#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/tables.hpp"
#include "tools/plots/until_text.hpp"

namespace drought::lab {
namespace {

using api::UntilAnswer;

constexpr std::array percentiles{0.5, 0.9, 0.99};

std::string mean_of_draws(double draws) {
  return draws < 1000 ? decimal_text(draws) : whole_text(draws);
}

std::vector<Cell> figure_cells(const UntilAnswer& answer) {
  const auto& [draws, min, max, states] = answer.figures;
  const std::string none = answer.exact() && min ? tr("unbounded") : "-";
  const auto seen = [&](const std::optional<std::uint64_t>& count) {
    if (!count) return std::string(none);
    // Translators: This is the fewest or the most draws that any player of a sample needed.
    return answer.exact() ? grouped(*count) : tr("{draws} seen", *count);
  };
  std::vector<Cell> cells{shortened(shown_name(answer.randomizer), 24), seen(min)};
  for (const double share : percentiles) {
    const auto count = draws.percentile(share);
    cells.emplace_back(count ? grouped(*count) : "-");
  }
  cells.emplace_back(seen(max));
  cells.emplace_back(draws.mean() ? mean_of_draws(*draws.mean()) : none);
  cells.emplace_back(draws.mean() ? mean_of_draws(*draws.deviation()) : "-");
  return cells;
}

std::vector<Cell> interval_cells(const UntilAnswer& answer, std::uint64_t within) {
  const auto interval = [](const std::optional<Estimate>& figure, const auto& text) {
    return Cell(
        figure && figure->ci95 ? text(figure->ci95->low) + "-" + text(figure->ci95->high) : "",
        Ink::faint);
  };
  std::vector<Cell> cells{{"  " + tr("95 % interval"), Ink::faint}, ""};
  for (const double share : percentiles)
    cells.push_back(interval(answer.percentile(share), whole_text));
  cells.insert(cells.end(), {"", interval(answer.mean(), mean_of_draws), ""});
  if (within == 0) return cells;
  cells.push_back(interval(answer.chance_within(within),
                           [](double share) { return decimal_text(100 * share); }));
  if (!cells.back().text.empty()) cells.back().text = with_percent_sign(cells.back().text);
  return cells;
}

std::string curve_table(const api::UntilResult& result, const Pen& pen) {
  const std::uint64_t reach = plots::reach_of(result);
  std::uint64_t start = reach;
  std::vector<Cell> headings{plots::draws_heading(result)};
  for (const UntilAnswer& answer : result.answers) {
    headings.insert(headings.end(), {shortened(answer.randomizer.name(), 16), ""});
    start = std::min(start, answer.figures.draws.percentile(0.001).value_or(reach));
  }
  if (start == reach) return {};
  const auto step = static_cast<std::uint64_t>(
      std::max(1.0, round_step(static_cast<double>(reach - start) / 16)));
  Table table("rrlrlrl");
  table.heading(headings);
  for (std::uint64_t draws = (start + step - 1) / step * step; draws < reach + step;
       draws += step) {
    std::vector<Cell> cells{grouped(draws)};
    for (const UntilAnswer& answer : result.answers) {
      cells.emplace_back(plots::share_within_text(answer, draws));
      cells.emplace_back(
          bar(answer.figures.draws.within(draws), 1, result.answers.size() == 3 ? 14 : 24),
          Ink::green);
    }
    table.row(cells);
  }
  return "\nThe share of players who have got there\n" + table.text(pen);
}

}  // namespace

Table figures_table(const api::UntilResult& result) {
  const bool any_never = std::ranges::any_of(result.answers, [](const UntilAnswer& answer) {
    return answer.exact() && answer.figures.draws.never() > 0;
  });
  std::vector<Cell> headings{plots::draws_heading(result),     tr_in("draws needed", "Fewest"),
                             tr_in("of players", "Half"),      tr_in("of players", "9 in 10"),
                             tr_in("of players", "99 in 100"), tr_in("draws needed", "Most"),
                             tr_in("draws needed", "Mean"),    tr("Spread (sd)")};
  // Translators: This heads the share of players who get there within so many draws.
  if (result.within > 0) headings.emplace_back(tr("Within {draws}", result.within));
  if (any_never) headings.emplace_back(tr_in("players who never get there", "Never"));
  Table table;
  table.heading(headings);
  for (const UntilAnswer& answer : result.answers) {
    std::vector<Cell> cells = figure_cells(answer);
    if (result.within > 0) cells.emplace_back(plots::share_within_text(answer, result.within));
    if (any_never) cells.emplace_back(answer.exact() ? percent(answer.figures.draws.never()) : "-");
    table.row(cells);
    if (!answer.exact() && answer.figures.min) table.row(interval_cells(answer, result.within));
  }
  return table;
}

std::string table_of(const api::UntilResult& result, const Pen& pen) {
  constexpr std::size_t most_told = 6;
  constexpr std::size_t most_drawn = 3;
  const std::size_t count = result.answers.size();
  std::string text;
  for (const UntilAnswer& answer :
       std::span(result.answers).first(count <= most_told ? count : 0)) {
    const std::string headline = plots::headline(answer);
    text += count == 1 ? pen(Ink::bold, headline)
                       : fmt::format("{}: {}", shortened(answer.randomizer.name(), 24), headline);
    text += "\n";
  }
  if (count == 1 && result.within > 0)
    text += plots::within_text(result.answers[0], result.within) + "\n";
  if (!text.empty()) text += "\n";
  text += plots::question_text(result) + "\n" + plots::paragraph(plots::method_text(result)) + "\n";
  return text + figures_table(result).text(pen) +
         (count <= most_drawn ? curve_table(result, pen) : "");
}

}  // namespace drought::lab
