#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/figure_rows.hpp"
#include "tools/lab/tables/tables.hpp"
#include "tools/plots/length_bins.hpp"
#include "tools/race/solve/exact.hpp"

namespace drought::lab {
namespace {

using api::RaceAnalysis;
using plots::board_label;

/// A figure as text, and its interval if it has one.
struct Shown {
  std::string value;
  std::string interval;
};

Shown shown_rate(const std::optional<Estimate>& rate) {
  if (!rate) return {"-"};
  return {percent(rate->value, 3), rate->ci95 ? interval_text(*rate->ci95) : ""};
}

Shown shown_mean(const RaceAnalysis& analysis) {
  const std::optional<Estimate>& mean = analysis.summary.mean_rounds;
  if (!mean) return {"-"};
  return {decimal_text(mean->value, 3),
          mean->ci95 ? decimal(mean->ci95->low, 3) + "-" + decimal(mean->ci95->high, 3) : ""};
}

/// Shows the tail as odds, unless it is common. Only what cannot happen is "never".
Shown shown_tail(const RaceAnalysis& analysis) {
  if (!analysis.tail) return {"-"};
  const auto& [chance, interval] = *analysis.tail;
  if (chance >= 0.1 && chance <= 0.999) return shown_rate(analysis.tail);
  if (interval && chance == 0) return {"none seen", "at most " + one_in(interval->high)};
  if (interval)
    return {chance < 1 ? one_in(chance) : "all seen",
            one_in(interval->low) + " to " + one_in(interval->high)};
  const bool possible = analysis.summary.max_rounds.value_or(UINT64_MAX) >= analysis.asked.at_least;
  return {chance < race::least_tail && possible ? "under " + one_in(race::least_tail)
                                                : one_in(chance)};
}

/// This table has a column for each race, and another for its intervals if it was simulated.
class RaceColumns {
 public:
  explicit RaceColumns(std::span<const RaceAnalysis> analyses) : analyses_(analyses) {
    if (analyses.size() == 1 && analyses[0].exact()) return;
    table_.heading(cells("", [&](const RaceAnalysis& analysis) {
      return Shown{analyses.size() > 1 ? board_label(analysis) : "", tr("95 % interval")};
    }));
  }

  template <class Test>
  bool any(Test test) const {
    return std::ranges::any_of(analyses_, test);
  }

  void row(const std::string& label, const std::function<Shown(const RaceAnalysis&)>& show) {
    table_.row(cells(label, show));
  }
  void length(const std::string& label,
              const std::function<std::string(const race::Summary&)>& text) {
    row(label, [&](const RaceAnalysis& analysis) {
      return Shown{analysis.summary.mean_rounds ? text(analysis.summary) : "-"};
    });
  }
  template <class Pick>
  void rate(const std::string& label, Pick pick) {
    row(label, [&](const RaceAnalysis& analysis) {
      return shown_rate(std::invoke(pick, analysis.summary));
    });
  }
  const Table& table() const { return table_; }

 private:
  std::vector<Cell> cells(const std::string& label,
                          const std::function<Shown(const RaceAnalysis&)>& show) const {
    std::vector<Cell> all{label};
    for (const RaceAnalysis& analysis : analyses_) {
      const Shown shown = show(analysis);
      all.emplace_back(shown.value);
      if (!analysis.exact()) all.emplace_back(shown.interval, Ink::faint);
    }
    return all;
  }

  std::span<const RaceAnalysis> analyses_;
  Table table_;
};

/// Returns true if a share is too small for a histogram, but is not zero. The solver's shares stop
/// long before its games do.
bool is_slight(const RaceAnalysis& analysis, double share, std::uint64_t length) {
  const race::Summary& summary = analysis.summary;
  const bool beyond = analysis.exact() && summary.mean_rounds && length >= summary.rounds.size() &&
                      length <= summary.max_rounds.value_or(length);
  return share < 1e-4 && (share > 0 || beyond);
}

std::string lengths_histogram(std::span<const RaceAnalysis> analyses, const Pen& pen) {
  const plots::LengthBins bins(analyses, 20);
  if (bins.size() == 0) return {};
  std::vector<std::vector<double>> shares;
  std::vector<Cell> heading{"Rounds"};
  std::string alignment = "r";
  double most = 0;
  for (const RaceAnalysis& analysis : analyses) {
    most = std::max(most, std::ranges::max(shares.emplace_back(bins.shares(analysis.summary))));
    heading.insert(heading.end(), {"Games", analyses.size() > 1 ? board_label(analysis) : ""});
    alignment += "rl";
  }
  Table table(alignment);
  table.heading(heading);
  const int width = std::max(6, 54 / static_cast<int>(analyses.size()) - 10);
  for (std::size_t bin = 0; bin <= bins.size(); ++bin) {
    const bool longer = bin == bins.size();
    if (longer && std::ranges::none_of(shares, [](const auto& one) { return one.back() > 0; }))
      break;
    const std::string last = bins.width() > 1 ? "-" + grouped(bins.first(bin + 1) - 1) : "";
    std::vector<Cell> cells{longer ? "longer" : grouped(bins.first(bin)) + last};
    for (std::size_t i = 0; i < analyses.size(); ++i) {
      const double share = shares[i][bin];
      const bool slight = is_slight(analyses[i], share, bins.first(bin));
      cells.emplace_back(slight ? "<0.01 %" : percent(share));
      cells.emplace_back(slight ? "" : bar(share, most, width), longer ? Ink::red : Ink::green);
    }
    table.row(cells);
  }
  return "\n" + table.text(pen);
}

/// Lists the rules that no square shows, so that the user can see that they were read.
std::string house_rules(const race::Board& board) {
  std::vector<std::string> rules;
  if (board.start != 0) rules.push_back(fmt::format("Players start on {}.", board.start));
  if (board.enter_on != 0)
    rules.push_back(fmt::format("A player must roll {} to enter.", board.enter_on));
  if (board.again_on != 0)
    rules.push_back(fmt::format("A roll of {} earns another.", board.again_on));
  if (board.restart_after != 0)
    rules.push_back(fmt::format("{} in a turn: go to {}.", board.restart_after, board.start));
  if (board.occupied != race::Occupied::share)
    rules.push_back(fmt::format("On an occupied square: {}.",
                                race::occupied_names[static_cast<int>(board.occupied)]));
  return joined(rules, " ");
}

/// Returns the labels of the shortest and the longest game, which only a solution knows for sure.
std::pair<std::string, std::string> labels_of_extremes(const RaceColumns& columns) {
  if (!columns.any(&RaceAnalysis::exact))
    return {tr_in("length of a game", "Shortest seen"), tr_in("length of a game", "Longest seen")};
  if (!columns.any(std::not_fn(&RaceAnalysis::exact)))
    return {tr_in("length of a game", "Shortest possible"),
            tr_in("length of a game", "Longest possible")};
  return {tr_in("length of a game", "Shortest possible, or seen"),
          tr_in("length of a game", "Longest possible, or seen")};
}

}  // namespace

Table figures_table(std::span<const RaceAnalysis> analyses) {
  using race::Summary;
  RaceColumns columns(analyses);
  const auto [shortest, longest] = labels_of_extremes(columns);

  columns.row(tr("Mean length, in rounds"), shown_mean);
  columns.length(tr("Median"),
                 [](const Summary& summary) { return grouped(summary.rounds_quantile(0.5)); });
  columns.length(tr_in("length of a game", "99 % end within"),
                 [](const Summary& summary) { return grouped(summary.rounds_quantile(0.99)); });
  columns.length(shortest, [](const Summary& summary) { return grouped(summary.min_rounds); });
  columns.length(longest, [](const Summary& summary) { return bound_text(summary.max_rounds); });
  if (const std::uint64_t rounds = analyses[0].asked.at_least; rounds != 0)
    columns.row("Games of " + counted(rounds, "round") + " or more", shown_tail);
  for (int seat = 0; seat < analyses[0].race.players; ++seat)
    columns.rate(tr("Player {player} wins", seat + 1),
                 [&](const Summary& summary) { return summary.win_rate[seat]; });
  if (columns.any([](const RaceAnalysis& analysis) { return analysis.race.has_holds_for_all(); }))
    columns.rate(tr("Draws: everyone is held"), &Summary::draw_rate);
  if (columns.any([](const RaceAnalysis& analysis) { return analysis.race.board.has_traps(); })) {
    columns.rate(tr("Games with a trap"), &Summary::any_trap_rate);
    columns.rate(tr("Games with unequal traps"), &Summary::unequal_traps_rate);
    columns.rate("  " + tr("the more trapped player loses"), &Summary::more_traps_loses_rate);
  }
  if (columns.any([](const RaceAnalysis& analysis) {
        return analysis.race.board.count(race::Effect::instant_win) > 0;
      }))
    columns.rate(tr("Instant wins"), &Summary::instant_win_rate);
  return columns.table();
}

std::string table_of(const api::RaceResult& result, const Pen& pen) {
  const std::span analyses(result.analyses);
  const bool several = analyses.size() > 1;
  Table methods("ll");
  for (const RaceAnalysis& analysis : analyses) {
    std::string label = board_label(analysis);
    for (const std::string& line :
         {plots::method_text(analysis), house_rules(analysis.race.board)}) {
      if (line.empty()) continue;
      methods.row(several ? std::vector<Cell>{std::exchange(label, ""), line}
                          : std::vector<Cell>{line});
    }
  }
  std::string text = pen(Ink::bold, plots::race_title(analyses)) + "\n" + methods.text(pen) + "\n" +
                     figures_table(analyses).text(pen);
  const auto has_draws = [](const RaceAnalysis& one) { return one.summary.draw_rate.value > 0; };
  if (std::ranges::any_of(analyses, has_draws))
    text += pen(Ink::faint, "Lengths are of the games that someone wins.") + "\n";
  if (!analyses[0].asked.what_if) return text + lengths_histogram(analyses, pen);
  for (const RaceAnalysis& analysis : analyses) text += what_if_table(analysis, several, pen);
  return text;
}

}  // namespace drought::lab
