#include "randomizers/audit/wording/log_text.hpp"

#include <fmt/format.h>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"

namespace drought::audit {
namespace {

std::string mean_count_text(double count) {
  return count < 10 ? fmt::format("{:.2g}", count) : grouped(std::llround(count));
}

const char* pattern_for(const LogMisfit& misfit, bool conditional, bool several) {
  using enum LogMisfit::Kind;
  switch (misfit.kind) {
    case impossible:
      if (misfit.possible.none())
        return "The design could not have dealt {symbol} to {player} at {draw} {position}.";
      return several ? "The design could not have dealt {symbol} to {player} at {draw} {position}, "
                       "where only {possible} could come."
                     : "The design could not have dealt {symbol} at {draw} {position}, where only "
                       "{possible} could come.";
    case drought:
      return several ? "Player {player} went {misses} without {symbol}, where the mean wait is "
                       "{expected}."
                     : "The log goes {misses} without {symbol}, where the mean wait is {expected}.";
    case base_rate:
      return "In the {draws} at its usual chance, {symbol} came {times}, where the design gives "
             "{expected}.";
    case raised_rate:
      return "In the {draws} at a raised chance, {symbol} came {times}, where the design gives "
             "{expected}.";
    case waits:
      return "In the {draws} that came after {wait} or more misses, {symbol} came {times}, where "
             "the design gives {expected}.";
    case follows:
      return "In the {draws} straight after {previous}, {symbol} came {times}, where the design "
             "gives {expected}.";
    case opening:
      return conditional
                 ? "In each player's first {last} draws, {symbol} came in {share} of the {draws} "
                   "that were a toss-up with {rivals}, where the design gives {expected_share}."
                 : "In each player's first {last} draws, {symbol} came {times} in all, where the "
                   "design gives {expected}.";
    case period:
      return conditional ? "In draws {position} to {last}, counted player by player, {symbol} came "
                           "in {share} of the {draws} that were a toss-up with {rivals}, where the "
                           "design gives {expected_share}."
                         : "In draws {position} to {last}, counted player by player, {symbol} came "
                           "{times}, where the design gives {expected}.";
    case count: break;
  }
  if (misfit.player) {
    return conditional ? "For player {player}, {symbol} came in {observed} of the {draws} that "
                         "were a toss-up with {rivals}, where the design gives {expected}."
                       : "For player {player}, {symbol} came {times} in {draws}, where the design "
                         "gives {expected}.";
  }
  if (misfit.bounded && misfit.too_few()) {
    return conditional
               ? "Of the {draws} that were a toss-up between {among}, {observed} gave {symbol}. "
                 "That is {share}, where the design gives at least {expected_share}."
               : "In {draws}, {symbol} came {times}, where the design gives at least {expected}.";
  }
  if (misfit.bounded) {
    return conditional
               ? "Of the {draws} that were a toss-up between {among}, {observed} gave {symbol}. "
                 "That is {share}, where the design gives at most {expected_share}."
               : "In {draws}, {symbol} came {times}, where the design gives at most {expected}.";
  }
  return conditional ? "Of the {draws} that were a toss-up between {among}, {observed} gave "
                       "{symbol}. That is {share}, where the design gives {expected_share}."
                     : "In the {draws} where it was possible but not guaranteed, {symbol} came "
                       "{times}, where the design gives {expected}.";
}

std::string rarity_text(const LogMisfit& misfit) {
  if (misfit.kind == LogMisfit::Kind::impossible) {
    return misfit.observed == 1
               ? ""
               : fmt::format("The log has {} such draws in all.", grouped(misfit.observed));
  }
  if (misfit.chance < 1e-9) return "Luck does that less than once in a billion.";
  return fmt::format("The chance of that is {}.", one_in(misfit.chance));
}

/// Returns a fault of the log itself that could explain why it does not fit, if there may be one.
std::string doubt_text(const LogFindings& findings, const Audience& audience) {
  const Alphabet& alphabet = findings.design.alphabet();
  const PerSymbol<double>& shares = findings.figures.frequency;
  const auto commonest = static_cast<int>(std::ranges::max_element(shares) - shares.begin());
  if (findings.symbols[commonest].came == 0)
    return fmt::format(
        "The log has no {} at all. If it leaves out the common drops, it cannot be audited.",
        alphabet.name(commonest));
  if (findings.changes > 0 && findings.changes < findings.players.size() * alphabet.size() &&
      findings.figures.repeat_rate < 0.9 && findings.draws > 20 * findings.changes)
    return "The log looks as if it has been sorted by its drops. It must be in the order in which "
           "they came.";
  if (findings.misfits[0].kind != LogMisfit::Kind::impossible &&
      findings.misfits[0].kind != LogMisfit::Kind::opening && !findings.any_from_start)
    return {};
  if (std::cmp_less(findings.misfits[0].event.among.count(), alphabet.size())) return {};
  const std::string whole = "Check first that the log has every draw, once, and in order.";
  return findings.any_from_start && !audience.if_not_from_start.empty()
             ? fmt::format("{} {}", whole, audience.if_not_from_start)
             : whole;
}

}  // namespace

std::string misfit_text(const LogFindings& findings, const LogMisfit& misfit) {
  const Alphabet& alphabet = findings.design.alphabet();
  const std::string_view noun = noun_for_a_draw(alphabet);
  const auto& [symbols, among] = misfit.event;
  const double trials = std::max(static_cast<double>(misfit.trials), 1.0);
  const std::string finding = fmt::format(
      fmt::runtime(pattern_for(misfit, std::cmp_less(among.count(), alphabet.size()),
                               findings.players.size() > 1)),
      fmt::arg("symbol", any_of_text(alphabet, symbols)),
      fmt::arg("rivals", all_of_text(alphabet, among & ~symbols)),
      fmt::arg("player", in_quotes(findings.players[misfit.player.value_or(0)].name)),
      fmt::arg("draw", noun), fmt::arg("position", grouped(misfit.position)),
      fmt::arg("draws", counted(misfit.trials, noun)),
      fmt::arg("among", all_of_text(alphabet, among)), fmt::arg("last", grouped(misfit.last)),
      fmt::arg("possible", any_of_text(alphabet, misfit.possible)),
      fmt::arg("times", counted(misfit.observed, "time")),
      fmt::arg("misses", counted(misfit.observed, noun)),
      fmt::arg("observed", grouped(misfit.observed)),
      fmt::arg("expected", mean_count_text(misfit.expected)),
      fmt::arg("share", percent(static_cast<double>(misfit.observed) / trials, 1)),
      fmt::arg("expected_share", percent(misfit.expected / trials, 1)),
      fmt::arg("wait", grouped(misfit.wait)), fmt::arg("previous", alphabet.name(misfit.previous)));
  return std::string(trimmed(finding + " " + rarity_text(misfit)));
}

std::string answer_text(const LogFindings& findings) {
  const std::string design = shortened(findings.design.name(), 40);
  if (findings.too_short() && 2 * findings.unknown_draws > findings.draws)
    return fmt::format(
        "Nothing in the log is at odds with {}, but it has too few draws from each player to show "
        "where their timers stand.",
        design);
  if (findings.too_short())
    return fmt::format("Nothing in the log is at odds with {}, but it is too short to tell much.",
                       design);
  if (findings.fits()) return fmt::format("The log fits {}.", design);
  return fmt::format("The log does not fit {}. {}", design,
                     misfit_text(findings, findings.misfits[0]));
}

std::string caveats_text(const LogFindings& findings, const Audience& audience) {
  if (!findings.fits()) return doubt_text(findings, audience);
  std::vector<std::string> sentences;
  const Alphabet& alphabet = findings.design.alphabet();
  if (!findings.too_short()) {
    sentences.push_back(fmt::format(
        "That is not proof: if the game gave {} up to {} less often than the design says, a log of "
        "this size might not show it.",
        alphabet.name(findings.blind_spot.piece), percent(findings.blind_spot.share, 0)));
  }
  if (10 * findings.unknown_draws > findings.draws) {
    sentences.push_back(
        fmt::format("For {}, the chances depend on what came before the log began, so only their "
                    "limits were checked.",
                    counted(findings.unknown_draws, noun_for_a_draw(alphabet))));
    if (!audience.if_from_start.empty()) sentences.emplace_back(audience.if_from_start);
  }
  return joined(sentences, " ");
}

std::string luck_text(const LogFindings& findings) {
  const LogWait& worst = findings.worst;
  const bool several = findings.players.size() > 1;
  if (worst.length == 0) return {};
  const char* wait =
      several ? "The unluckiest of the {players} players, {player}, went {draws} without {prize}."
              : "At worst, the log goes {draws} without {prize}.";
  const char* odds =
      several ? "With so many players, the chance that someone waits as long is {chance}."
              : "In a log of this length, the chance of so long a wait is {chance}.";
  if (findings.worst_chance > 0.95)
    odds = several ? "With so many players, a wait as long is to be expected."
                   : "In a log of this length, a wait as long is to be expected.";
  if (findings.worst_chance == 0) odds = "The design does not allow so long a wait.";
  const auto worded = [&](const char* pattern) {
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("players", grouped(findings.players.size())),
        fmt::arg("player", in_quotes(findings.players[worst.player].name)),
        fmt::arg("prize", any_of_text(findings.design.alphabet(), findings.prize)),
        fmt::arg("draws", counted(worst.length, noun_for_a_draw(findings.design.alphabet()))),
        fmt::arg("chance", findings.worst_chance > 0.1 ? percent(findings.worst_chance, 0)
                                                       : one_in(findings.worst_chance)));
  };
  return worded(wait) + " " + worded(odds);
}

std::string_view kind_name(LogMisfit::Kind kind) {
  return std::array{"impossible", "count",   "base_rate", "raised_rate", "waits",
                    "follows",    "opening", "period",    "drought"}[static_cast<int>(kind)];
}

}  // namespace drought::audit
