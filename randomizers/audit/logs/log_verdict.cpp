// These parts of a LogAudit decide which checks fail, and how unlucky the longest wait was.
#include <map>
#include <set>

#include "randomizers/audit/logs/log_audit.hpp"
#include "randomizers/exact/hit_chain.hpp"
#include "randomizers/exact/questions.hpp"
#include "randomizers/exact/solve.hpp"

namespace drought::audit {
namespace {

/// Returns the share of honest logs that the checks of a kind may accuse between them. With those
/// of single players, the shares add up to 0.5 %.
constexpr double risk_for(LogMisfit::Kind kind) {
  using enum LogMisfit::Kind;
  if (kind == count) return 0.002;
  return kind == base_rate || kind == raised_rate || kind == waits ? 0.0005 : 0.00025;
}
constexpr double risk_for_players = 0.0005;

}  // namespace

void LogAudit::end_player() {
  const LogWait& worst = findings_.players.back().worst;
  if (worst.length > findings_.worst.length) findings_.worst = worst;
  for (EventChecks& checks : checks_) {
    LogMisfit own = checks.end_player();
    own.player = findings_.players.size() - 1;
    if (own.chance < risk_for_players / static_cast<double>(2 * checks_.size()))
      players_checks_.push_back(own);
  }
}

void LogAudit::keep_misfits() {
  std::vector<LogMisfit> all;
  for (const EventChecks& checks : checks_)
    std::ranges::copy(checks.results(), std::back_inserter(all));
  std::map<LogMisfit::Kind, double> sides;
  for (const LogMisfit& one : all) sides[one.kind] += one.bounded ? 1 : 2;
  std::erase_if(all, [&](const LogMisfit& one) {
    return one.chance >= risk_for(one.kind) / sides[one.kind];
  });
  const auto players = static_cast<double>(findings_.players.size());
  std::ranges::copy_if(players_checks_, std::back_inserter(all), [&](const LogMisfit& one) {
    return players > 1 &&
           one.chance * players * static_cast<double>(2 * checks_.size()) < risk_for_players;
  });
  if (impossible_) all.push_back(*impossible_);
  all.insert(all.end(), findings_.misfits.begin(), findings_.misfits.end());

  // A plain count is the easiest to check by hand. Where the chances are too small for a double,
  // the size of the gap decides.
  std::ranges::stable_sort(all, {}, [&](const LogMisfit& one) {
    const bool of_all_draws =
        std::cmp_greater_equal(one.event.among.count(), findings_.figures.alphabet.size());
    const double weight =
        (of_all_draws ? 1.15 : 1) *
        (one.kind == LogMisfit::Kind::count && !one.bounded && !one.player ? 1.25 : 1);
    const double gap =
        std::abs(std::log((static_cast<double>(one.observed) + 1) / (one.expected + 1)));
    return std::tuple(one.kind != LogMisfit::Kind::impossible,
                      weight * std::log(one.chance + 1e-300), -gap);
  });
  findings_.misfits.clear();
  std::set<std::pair<unsigned long, bool>> named;
  for (const LogMisfit& one : all) {
    const bool impossible = one.kind == LogMisfit::Kind::impossible;
    // With two symbols, a finding about one is a finding about the other.
    const bool mirrored = findings_.figures.alphabet.size() == 2 && !impossible &&
                          (one.event.symbols & findings_.prize).none();
    if (!mirrored && named.emplace(one.event.symbols.to_ulong(), impossible).second)
      findings_.misfits.push_back(one);
  }
}

void LogAudit::weigh_luck() {
  const std::uint64_t length = findings_.worst.length;
  const std::optional<SetChain> source = SetChain::of(findings_.design, findings_.prize);
  if (length == 0 || !source) return;

  // If players stop when they win, the length of a log is no longer a fair measure of its chances
  // to go wrong. The number of waits is.
  const SetFigures set = solve(findings_.design, SetQuestion{findings_.prize}).value();
  const double one_wait = set.droughts && set.droughts->mean ? set.droughts->at_least(length) : 1;
  const double by_waits =
      -std::expm1(static_cast<double>(prize_waits_) * std::log1p(-std::min(one_wait, 1.0)));
  const double usual_ends = set.share.value_or(1) * static_cast<double>(stretches_.size());
  const bool stop_on_winning = static_cast<double>(stretches_ended_by_prize_) > 2 * usual_ends + 4;

  std::array<std::vector<std::uint64_t>, 2> lengths;
  for (const Stretch& stretch : stretches_)
    lengths[stretch.from_start ? 1 : 0].push_back(stretch.draws);
  double by_lengths = by_waits;
  try {
    const auto chance = [&](const std::vector<std::uint64_t>& draws, bool from_start) {
      return draws.empty() ? 0
                           : chance_in_recordings(source->chain(), source->wanted(), length, draws,
                                                  from_start);
    };
    by_lengths = chance(lengths[1], true);
    by_lengths += (1 - by_lengths) * std::max(chance(lengths[0], true), chance(lengths[0], false));
  } catch (const OutOfReach&) {  // NOLINT(bugprone-empty-catch): the number of waits then decides
  }
  findings_.worst_chance = stop_on_winning ? std::max(by_waits, by_lengths) : by_lengths;
  const double chance = std::max(by_waits, by_lengths);
  if (chance >= risk_for(LogMisfit::Kind::drought)) return;
  findings_.misfits.push_back({.kind = LogMisfit::Kind::drought,
                               .event = {findings_.prize, SymbolSet().set()},
                               .observed = length,
                               .expected = set.droughts ? set.droughts->mean.value_or(0) : 0,
                               .chance = chance,
                               .player = findings_.worst.player,
                               .position = findings_.worst.start});
}

}  // namespace drought::audit
