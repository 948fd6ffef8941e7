#include "tools/lab/tables/race.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "randomizers/io/text.hpp"
#include "tools/lab/tables/figure_rows.hpp"
#include "tools/lab/tables/histograms.hpp"
#include "tools/lab/tables/what_if.hpp"
#include "tools/plots/length_bins.hpp"
#include "tools/race/solve/exact.hpp"

namespace drought::lab {
namespace {

/// A figure as text, and its interval if it has one.
struct Shown {
  std::string value;
  std::string interval;
};

Shown shown_rate(const std::optional<Estimate>& rate) {
  if (!rate) return {"-"};
  return {percent(rate->value, 3), rate->ci95 ? interval_text(*rate->ci95) : ""};
}

Shown shown_mean(const race::Study& study) {
  const std::optional<Estimate>& mean = study.summary->mean_rounds;
  if (!mean) return {"-"};
  return {decimal_text(mean->value, 3),
          mean->ci95 ? fmt::format("{:.3f}-{:.3f}", mean->ci95->low, mean->ci95->high) : ""};
}

/// As odds, unless it is common. Only what cannot happen is "never".
Shown shown_tail(const race::Study& study) {
  if (!study.tail) return {"-"};
  const auto& [chance, interval] = *study.tail;
  if (chance >= 0.1 && chance <= 0.999) return shown_rate(study.tail);
  if (interval && chance == 0) return {"none seen", "at most " + one_in(interval->high)};
  if (interval)
    return {chance < 1 ? one_in(chance) : "all seen",
            one_in(interval->low) + " to " + one_in(interval->high)};
  const bool possible = study.summary->max_rounds.value_or(UINT64_MAX) >= study.asked.at_least;
  return {chance < race::least_tail && possible ? "under " + one_in(race::least_tail)
                                                : one_in(chance)};
}

/// A column for each study, and another for its intervals if it was simulated.
class RaceColumns {
 public:
  explicit RaceColumns(std::span<const race::Study> studies) : studies_(studies) {
    if (studies.size() == 1 && studies[0].exact()) return;
    table_.heading(cells("", [&](const race::Study& study) {
      return Shown{studies.size() > 1 ? study.label() : "", "95 % interval"};
    }));
  }

  template <class Test>
  bool any(Test test) const {
    return std::ranges::any_of(studies_, test);
  }

  void row(const std::string& label, const std::function<Shown(const race::Study&)>& show) {
    table_.row(cells(label, show));
  }
  void length(const std::string& label,
              const std::function<std::string(const race::Summary&)>& text) {
    row(label, [&](const race::Study& study) {
      return Shown{study.summary->mean_rounds ? text(*study.summary) : "-"};
    });
  }
  template <class Pick>
  void rate(const std::string& label, Pick pick) {
    row(label,
        [&](const race::Study& study) { return shown_rate(std::invoke(pick, *study.summary)); });
  }
  std::string text(const Pen& pen) const { return table_.text(pen); }

 private:
  std::vector<Cell> cells(const std::string& label,
                          const std::function<Shown(const race::Study&)>& show) const {
    std::vector<Cell> all{label};
    for (const race::Study& study : studies_) {
      const Shown shown = show(study);
      all.emplace_back(shown.value);
      if (!study.exact()) all.emplace_back(shown.interval, Ink::faint);
    }
    return all;
  }

  std::span<const race::Study> studies_;
  Table table_;
};

/// It leaves out the figures that no board has the squares for.
std::string race_figures(std::span<const race::Study> studies, const Pen& pen) {
  using race::Study;
  using race::Summary;
  RaceColumns columns(studies);
  std::string seen = columns.any(&Study::exact) ? " possible" : "";
  if (columns.any(std::not_fn(&Study::exact))) seen += seen.empty() ? " seen" : ", or seen";

  columns.row("Mean length, in rounds", shown_mean);
  columns.length("Median",
                 [](const Summary& summary) { return grouped(summary.rounds_quantile(0.5)); });
  columns.length("99 % end within",
                 [](const Summary& summary) { return grouped(summary.rounds_quantile(0.99)); });
  columns.length("Shortest" + seen,
                 [](const Summary& summary) { return grouped(summary.min_rounds); });
  columns.length("Longest" + seen,
                 [](const Summary& summary) { return bound_text(summary.max_rounds); });
  if (const std::uint64_t rounds = studies[0].asked.at_least; rounds != 0)
    columns.row("Games of " + counted(rounds, "round") + " or more", shown_tail);
  for (int seat = 0; seat < studies[0].race.players; ++seat)
    columns.rate(fmt::format("Player {} wins", seat + 1),
                 [&](const Summary& summary) { return summary.win_rate[seat]; });
  if (columns.any([](const Study& study) { return study.race.has_holds_for_all(); }))
    columns.rate("Draws: everyone is held", &Summary::draw_rate);
  if (columns.any([](const Study& study) { return study.race.board.has_traps(); })) {
    columns.rate("Games with a trap", &Summary::any_trap_rate);
    columns.rate("Games with unequal traps", &Summary::unequal_traps_rate);
    columns.rate("  the more trapped player loses", &Summary::more_traps_loses_rate);
  }
  if (columns.any(
          [](const Study& study) { return study.race.board.count(race::Effect::instant_win) > 0; }))
    columns.rate("Instant wins", &Summary::instant_win_rate);
  const bool draws =
      columns.any([](const Study& study) { return study.summary->draw_rate.value > 0; });
  return columns.text(pen) +
         (draws ? pen(Ink::faint, "Lengths are of the games that someone wins.") + "\n" : "");
}

/// Too small for a histogram, but not none. The solver's shares stop long before its games do.
bool is_slight(const race::Study& study, double share, std::uint64_t length) {
  const race::Summary& summary = *study.summary;
  const bool beyond = study.exact() && summary.mean_rounds && length >= summary.rounds.size() &&
                      length <= summary.max_rounds.value_or(length);
  return share < 1e-4 && (share > 0 || beyond);
}

std::string lengths_histogram(std::span<const race::Study> studies, const Pen& pen) {
  const LengthBins bins(studies, 20);
  if (bins.size() == 0) return {};
  std::vector<std::vector<double>> shares;
  std::vector<Cell> heading{"Rounds"};
  std::string alignment = "r";
  double most = 0;
  for (const race::Study& study : studies) {
    most = std::max(most, std::ranges::max(shares.emplace_back(bins.shares(*study.summary))));
    heading.insert(heading.end(), {"Games", studies.size() > 1 ? study.label() : ""});
    alignment += "rl";
  }
  Table table(alignment);
  table.heading(heading);
  const int width = std::max(6, 54 / static_cast<int>(studies.size()) - 10);
  for (std::size_t bin = 0; bin <= bins.size(); ++bin) {
    const bool longer = bin == bins.size();
    if (longer && std::ranges::none_of(shares, [](const auto& one) { return one.back() > 0; }))
      break;
    const std::string last = bins.width() > 1 ? "-" + grouped(bins.first(bin + 1) - 1) : "";
    std::vector<Cell> cells{longer ? "longer" : grouped(bins.first(bin)) + last};
    for (std::size_t i = 0; i < studies.size(); ++i) {
      const double share = shares[i][bin];
      const bool slight = is_slight(studies[i], share, bins.first(bin));
      cells.emplace_back(slight ? "<0.01 %" : percent(share));
      cells.emplace_back(slight ? "" : bar(share, most, width), longer ? Ink::red : Ink::green);
    }
    table.row(cells);
  }
  return "\n" + table.text(pen);
}

/// The rules that no square shows, so that one can see that they were read.
std::string house_rules(const race::Board& board) {
  std::vector<std::string> rules;
  if (board.again_on != 0)
    rules.push_back(fmt::format("A roll of {} earns another.", board.again_on));
  if (board.restart_after != 0)
    rules.push_back(fmt::format("{} in a turn: go to 0.", board.restart_after));
  if (board.occupied != race::Occupied::share)
    rules.push_back(fmt::format("On an occupied square: {}.",
                                race::occupied_names[static_cast<int>(board.occupied)]));
  return joined(rules, " ");
}

}  // namespace

std::string race_title(std::span<const race::Study> studies) {
  return studies.size() == 1 ? shortened(studies[0].race.board.name, 80)
                             : fmt::format("{} boards side by side", studies.size());
}

std::string race_method(const race::Study& study) {
  return fmt::format("{}, {} rules, {}. {}", counted(study.race.players, "player"),
                     study.race.rules_name(), shortened(study.race.dice_name(), 30),
                     study.exact()
                         ? "Exact."
                         : fmt::format("Simulated: {}, seed {}",
                                       counted(study.summary->games, "game"), study.method.seed));
}

std::string race_table(std::span<const race::Study> studies, const Pen& pen) {
  const bool several = studies.size() > 1;
  Table methods("ll");
  for (const race::Study& study : studies) {
    std::string label = study.label();
    for (const std::string& line : {race_method(study), house_rules(study.race.board)}) {
      if (line.empty()) continue;
      methods.row(several ? std::vector<Cell>{std::exchange(label, ""), line}
                          : std::vector<Cell>{line});
    }
  }
  std::string text = pen(Ink::bold, race_title(studies)) + "\n" + methods.text(pen) + "\n" +
                     race_figures(studies, pen);
  if (!studies[0].asked.what_if) return text + lengths_histogram(studies, pen);
  for (const race::Study& study : studies)
    text += what_if_table(study, several ? " on " + study.label() : "", pen);
  return text;
}

}  // namespace drought::lab
