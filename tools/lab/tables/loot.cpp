#include <fmt/format.h>

#include "randomizers/figures/rarity.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/tables.hpp"

// Loot is shown a symbol at a time, the rarest first, and with no figure that pools the symbols.
namespace drought::lab {
namespace {

std::string once_in_text(double share) {
  if (share <= 0) return "-";
  return share > 1e-3 ? decimal_text(1 / share, 1) : whole_text(1 / share);
}

std::string prize_sentence(const api::RandomizerAnalysis& one) {
  const Figures& figures = *one.figures();
  const Symbol prize = prize_of(*one.best_figures());
  const std::optional<std::uint64_t>& most = figures.droughts[prize].max;
  const char* pattern =
      "In {name}, {symbol} comes once in {every} draws, and there is no limit to how long a "
      "player can go without it.";
  if (most)
    pattern =
        "In {name}, {symbol} comes once in {every} draws, and nobody goes more than {most} without "
        "it.";
  if (one.sampled)
    pattern =
        "In {name}, {symbol} came once in {every} draws, and the longest run without it was "
        "{most}.";
  if (figures.frequency[prize] == 0) pattern = "In {name}, {symbol} never came.";
  return fmt::format(fmt::runtime(pattern), fmt::arg("name", plots::short_name(one)),
                     fmt::arg("symbol", in_quotes(figures.alphabet.name(prize))),
                     fmt::arg("every", once_in_text(figures.frequency[prize])),
                     fmt::arg("most", counted(most.value_or(0), "draw")));
}

}  // namespace

Table symbol_table(const api::RandomizerAnalysis& one) {
  const std::array labels{
      tr_in("of all draws", "Share"),
      // Translators: This heads a column of numbers: the symbol comes once in so many draws.
      tr("1 in"), tr("Most misses in a row")};
  const auto texts_of = [](const Figures& figures, Symbol symbol) {
    return std::array{percent(figures.frequency[symbol]), once_in_text(figures.frequency[symbol]),
                      bound_text(figures.droughts[symbol].max)};
  };
  const bool beside_exact = one.sampled && one.exact;
  std::vector<Cell> headings{plots::short_name(one)};
  for (const std::string& label : labels) {
    headings.emplace_back(label);
    if (beside_exact) headings.emplace_back(tr_in("heading of a column", "exact"));
  }
  Table table;
  table.heading(headings);
  for (const Symbol symbol : rarest_first(*one.best_figures())) {
    std::vector<Cell> cells{one.randomizer.alphabet().name(symbol)};
    for (std::size_t n = 0; n < labels.size(); ++n) {
      cells.emplace_back(texts_of(*one.figures(), symbol)[n]);
      if (beside_exact) cells.emplace_back(texts_of(*one.exact, symbol)[n], Ink::faint);
    }
    table.row(cells);
  }
  return table;
}

std::string loot_text(const api::Comparison& comparison, const std::string& method,
                      const Pen& pen) {
  std::string sentences;
  std::string tables;
  for (const api::RandomizerAnalysis& one : comparison.analyses) {
    if (!one.figures()) continue;
    sentences += prize_sentence(one) + "\n";
    tables += "\n" + symbol_table(one).text(pen);
  }
  return fmt::format(
      "{}\n{}\n{}{}\n{}", sentences, method, tables, answers_text(comparison, pen),
      plots::paragraph("The shares and the waits are those of a long-time player, and ignore how a "
                       "game opens. For a new player's waits, use drought-lab until."));
}

}  // namespace drought::lab
