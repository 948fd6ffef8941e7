#include <fmt/format.h>

#include <numeric>

#include "randomizers/figures/rarity.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/tables.hpp"

namespace drought::lab {
namespace {

using audit::LogFindings;

/// Lists the players with the longest waits first.
Table players_table(const LogFindings& findings) {
  std::vector<std::size_t> order(findings.players.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t n) { return findings.players[n].worst.length; });
  Table table("rlrrrl");
  table.heading({"Number", "Player", "Draws",
                 any_of_text(findings.design.alphabet(), findings.prize), "Most misses in a row"});
  for (const std::size_t n : order) {
    const auto& [name, draws, prizes, worst] = findings.players[n];
    table.row({grouped(n + 1),
               shortened(name, 30),
               grouped(draws),
               grouped(prizes),
               grouped(worst.length),
               {worst.open ? "still waiting" : "", Ink::faint}});
  }
  return table;
}

}  // namespace

Table counts_table(const LogFindings& findings) {
  const bool partly = findings.unknown_draws > 0;
  const bool several = findings.players.size() > 1;
  std::vector<Cell> headings{tr("Symbol"), tr_in("how often a symbol came", "Came"),
                             tr_in("how often a symbol came", "Expected"),
                             tr("Most misses in a row")};
  if (partly) headings.insert(headings.begin() + 2, tr_in("how often a symbol came", "Checked"));
  if (several) headings.emplace_back(tr("Player"));
  Table table(partly ? "lrrrrl" : "lrrrl");
  table.heading(headings);
  for (const Symbol symbol : rarest_first(findings.figures)) {
    const auto& [came, checked, expected, deviation, worst] = findings.symbols[symbol];
    std::vector<Cell> cells{findings.design.alphabet().name(symbol), grouped(came),
                            expected < 100 ? decimal_text(expected, 1) : whole_text(expected),
                            grouped(worst.length)};
    if (partly) cells.insert(cells.begin() + 2, grouped(checked));
    if (several) cells.emplace_back(shortened(findings.players[worst.player].name, 20));
    table.row(cells);
  }
  return table;
}

std::string table_of(const api::LogAuditResult& result, const std::string& name, bool details,
                     const Pen& pen) {
  const LogFindings& findings = *result.findings;
  std::string text = pen(Ink::bold, plots::paragraph(audit::answer_text(findings), screen_width));
  for (const std::string& more :
       {audit::caveats_text(findings, command_line_designer), audit::luck_text(findings)}) {
    if (!more.empty()) text += plots::paragraph(more, screen_width);
  }
  text += fmt::format("\n{}\n{}", plots::log_size_text(findings, name),
                      counts_table(findings).text(pen));
  text += "Expected adds up each draw's chance, given the drops that came before it.\n";
  if (findings.unknown_draws > 0)
    text += plots::paragraph(
        "Checked and Expected leave out the draws whose chances the log does not show.",
        screen_width);
  if (findings.misfits.size() > 1) {
    text += "\nThese are off too, perhaps for the same cause:\n";
    for (std::size_t n = 1; n < (details ? findings.misfits.size()
                                         : std::min<std::size_t>(findings.misfits.size(), 3));
         ++n)
      text += plots::paragraph(audit::misfit_text(findings, findings.misfits[n]), screen_width);
  }
  if (!result.remarks.empty()) text += "\n";
  for (const std::string& remark : result.remarks)
    text += pen(Ink::faint, plots::paragraph(remark, screen_width));
  return details ? text + "\n" + players_table(findings).text(pen) : text;
}

}  // namespace drought::lab
