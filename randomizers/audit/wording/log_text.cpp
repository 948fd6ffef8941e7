#include "randomizers/audit/wording/log_text.hpp"

#include <algorithm>
#include <utility>

#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::audit {
namespace {

bool counts_pulls(const LogFindings& findings) {
  return noun_for_a_draw(findings.design.alphabet()) == "pull";
}

std::string player_name(const LogFindings& findings, std::size_t player) {
  return in_quotes(findings.players[player].name);
}

/// Gives the longest wait in the log of a lone player.
std::string lone_wait(bool pulls, std::uint64_t length, const std::string& symbol) {
  return pulls ? tr_n("At worst, the log goes {count} pull without {symbol}.",
                      "At worst, the log goes {count} pulls without {symbol}.", length, symbol)
               : tr_n("At worst, the log goes {count} draw without {symbol}.",
                      "At worst, the log goes {count} draws without {symbol}.", length, symbol);
}

/// A LogMisfitText has a method for each sentence about one misfit.
class LogMisfitText {
 public:
  LogMisfitText(const LogFindings& findings, const LogMisfit& misfit)
      : alphabet_(findings.design.alphabet()),
        misfit_(misfit),
        pulls_(counts_pulls(findings)),
        several_(findings.players.size() > 1),
        symbol_(any_of_text(alphabet_, misfit.event.symbols)),
        player_(player_name(findings, misfit.player.value_or(0))) {}

  /// Some of the sentences may be empty.
  std::vector<std::string> sentences() const {
    if (misfit_.kind == Kind::impossible)
      return {impossible_draw(), possible_draws(), others_like_it()};
    if (misfit_.kind == Kind::drought)
      return {drought(), tr("The mean wait is {expected}.", expected_text(misfit_.expected)),
              rarity()};
    return {part_of_log(), outcome(), toss_up() ? expected_share() : expected_count(), rarity()};
  }

 private:
  using Kind = LogMisfit::Kind;

  bool in_a_stretch() const {
    return misfit_.kind == Kind::opening || misfit_.kind == Kind::period;
  }
  bool of_one_player() const { return misfit_.kind == Kind::count && misfit_.player; }
  bool bounded() const { return misfit_.kind == Kind::count && !misfit_.player && misfit_.bounded; }
  /// Returns true if only the draws that gave one of a few symbols were counted.
  bool toss_up() const {
    return (misfit_.kind == Kind::count || in_a_stretch()) &&
           std::cmp_less(misfit_.event.among.count(), alphabet_.size());
  }

  std::string impossible_draw() const {
    if (several_) {
      return pulls_ ? tr("The design could not have dealt {symbol} to {player} at pull {number}.",
                         symbol_, player_, misfit_.position)
                    : tr("The design could not have dealt {symbol} to {player} at draw {number}.",
                         symbol_, player_, misfit_.position);
    }
    return pulls_ ? tr("The design could not have dealt {symbol} at pull {number}.", symbol_,
                       misfit_.position)
                  : tr("The design could not have dealt {symbol} at draw {number}.", symbol_,
                       misfit_.position);
  }

  std::string possible_draws() const {
    if (misfit_.possible.none()) return {};
    return tr("Only {symbols} could come there.", any_of_text(alphabet_, misfit_.possible));
  }

  std::string others_like_it() const {
    if (misfit_.observed == 1) return {};
    return tr_n("The log has {count} such draw in all.", "The log has {count} such draws in all.",
                misfit_.observed);
  }

  std::string drought() const {
    if (!several_) return lone_wait(pulls_, misfit_.observed, symbol_);
    return pulls_ ? tr_n("Player {player} went {count} pull without {symbol}.",
                         "Player {player} went {count} pulls without {symbol}.", misfit_.observed,
                         player_, symbol_)
                  : tr_n("Player {player} went {count} draw without {symbol}.",
                         "Player {player} went {count} draws without {symbol}.", misfit_.observed,
                         player_, symbol_);
  }

  std::string part_of_log() const {
    if (misfit_.kind == Kind::opening)
      return tr_n("Look at each player's first {count} draw.",
                  "Look at each player's first {count} draws.", misfit_.last);
    if (misfit_.kind == Kind::period)
      return tr("Look at draws {first} to {last}, counted player by player.", misfit_.position,
                misfit_.last);
    return of_one_player() ? tr("Look at the draws of player {player}.", player_) : "";
  }

  std::string outcome() const {
    switch (misfit_.kind) {
      case Kind::base_rate:
        return pulls_ ? tr_n("Of the {count} pull at its usual chance, {observed} gave {symbol}.",
                             "Of the {count} pulls at its usual chance, {observed} gave {symbol}.",
                             misfit_.trials, misfit_.observed, symbol_)
                      : tr_n("Of the {count} draw at its usual chance, {observed} gave {symbol}.",
                             "Of the {count} draws at its usual chance, {observed} gave {symbol}.",
                             misfit_.trials, misfit_.observed, symbol_);
      case Kind::raised_rate:
        return pulls_ ? tr_n("Of the {count} pull at a raised chance, {observed} gave {symbol}.",
                             "Of the {count} pulls at a raised chance, {observed} gave {symbol}.",
                             misfit_.trials, misfit_.observed, symbol_)
                      : tr_n("Of the {count} draw at a raised chance, {observed} gave {symbol}.",
                             "Of the {count} draws at a raised chance, {observed} gave {symbol}.",
                             misfit_.trials, misfit_.observed, symbol_);
      case Kind::waits:
        return pulls_ ? tr_n(
                            "Of the {count} pull after a wait of {wait} or more, {observed} gave "
                            "{symbol}.",
                            "Of the {count} pulls after a wait of {wait} or more, {observed} gave "
                            "{symbol}.",
                            misfit_.trials, misfit_.wait, misfit_.observed, symbol_)
                      : tr_n(
                            "Of the {count} draw after a wait of {wait} or more, {observed} gave "
                            "{symbol}.",
                            "Of the {count} draws after a wait of {wait} or more, {observed} gave "
                            "{symbol}.",
                            misfit_.trials, misfit_.wait, misfit_.observed, symbol_);
      case Kind::follows:
        return pulls_
                   ? tr_n(
                         "Of the {count} pull straight after {previous}, {observed} gave {symbol}.",
                         "Of the {count} pulls straight after {previous}, {observed} gave "
                         "{symbol}.",
                         misfit_.trials, alphabet_.name(misfit_.previous), misfit_.observed,
                         symbol_)
                   : tr_n(
                         "Of the {count} draw straight after {previous}, {observed} gave {symbol}.",
                         "Of the {count} draws straight after {previous}, {observed} gave "
                         "{symbol}.",
                         misfit_.trials, alphabet_.name(misfit_.previous), misfit_.observed,
                         symbol_);
      default: return plain_outcome();
    }
  }

  std::string plain_outcome() const {
    if (toss_up()) {
      const std::string among = all_of_text(alphabet_, misfit_.event.among);
      return pulls_ ? tr_n(
                          "Of the {count} pull that was a toss-up between {symbols}, {observed} "
                          "gave {symbol}.",
                          "Of the {count} pulls that were a toss-up between {symbols}, {observed} "
                          "gave {symbol}.",
                          misfit_.trials, among, misfit_.observed, symbol_)
                    : tr_n(
                          "Of the {count} draw that was a toss-up between {symbols}, {observed} "
                          "gave {symbol}.",
                          "Of the {count} draws that were a toss-up between {symbols}, {observed} "
                          "gave {symbol}.",
                          misfit_.trials, among, misfit_.observed, symbol_);
    }
    if (in_a_stretch() || of_one_player() || bounded()) {
      return pulls_ ? tr_n("Of the {count} pull that was checked, {observed} gave {symbol}.",
                           "Of the {count} pulls that were checked, {observed} gave {symbol}.",
                           misfit_.trials, misfit_.observed, symbol_)
                    : tr_n("Of the {count} draw that was checked, {observed} gave {symbol}.",
                           "Of the {count} draws that were checked, {observed} gave {symbol}.",
                           misfit_.trials, misfit_.observed, symbol_);
    }
    return pulls_ ? tr_n(
                        "Of the {count} pull where {symbol} was possible but not guaranteed, "
                        "{observed} gave it.",
                        "Of the {count} pulls where {symbol} was possible but not guaranteed, "
                        "{observed} gave it.",
                        misfit_.trials, symbol_, misfit_.observed)
                  : tr_n(
                        "Of the {count} draw where {symbol} was possible but not guaranteed, "
                        "{observed} gave it.",
                        "Of the {count} draws where {symbol} was possible but not guaranteed, "
                        "{observed} gave it.",
                        misfit_.trials, symbol_, misfit_.observed);
  }

  std::string expected_count() const {
    const std::string expected = expected_text(misfit_.expected);
    if (!bounded()) return tr("The design predicts {expected}.", expected);
    return misfit_.too_few() ? tr("The design predicts at least {expected}.", expected)
                             : tr("The design predicts at most {expected}.", expected);
  }

  std::string expected_share() const {
    const double trials = std::max(static_cast<double>(misfit_.trials), 1.0);
    const std::string share = percent(static_cast<double>(misfit_.observed) / trials, 1);
    const std::string expected = percent(misfit_.expected / trials, 1);
    if (!bounded())
      return tr("That is {share}, where the design gives {expected}.", share, expected);
    return misfit_.too_few()
               ? tr("That is {share}, where the design gives at least {expected}.", share, expected)
               : tr("That is {share}, where the design gives at most {expected}.", share, expected);
  }

  std::string rarity() const {
    if (misfit_.chance < 1e-9) return tr("Luck does that less than once in a billion.");
    return tr("The chance of that is {chance}.", one_in(misfit_.chance));
  }

  const Alphabet& alphabet_;
  const LogMisfit& misfit_;
  bool pulls_;
  bool several_;
  std::string symbol_;
  std::string player_;
};

std::string worst_wait(const LogFindings& findings) {
  const bool pulls = counts_pulls(findings);
  const std::uint64_t length = findings.worst.length;
  const std::string prize = any_of_text(findings.design.alphabet(), findings.prize);
  if (findings.players.size() == 1) return lone_wait(pulls, length, prize);
  const std::string player = player_name(findings, findings.worst.player);
  return pulls ? tr_n("The unluckiest player, {player}, went {count} pull without {symbol}.",
                      "The unluckiest player, {player}, went {count} pulls without {symbol}.",
                      length, player, prize)
               : tr_n("The unluckiest player, {player}, went {count} draw without {symbol}.",
                      "The unluckiest player, {player}, went {count} draws without {symbol}.",
                      length, player, prize);
}

std::string worst_wait_odds(const LogFindings& findings) {
  const std::size_t players = findings.players.size();
  const double odds = findings.worst_chance;
  if (odds == 0) return tr("The design does not allow so long a wait.");
  if (odds > 0.95) {
    return players == 1 ? tr("In a log of this length, a wait as long is to be expected.")
                        : tr_n("With {count} player, a wait as long is to be expected.",
                               "With {count} players, a wait as long is to be expected.", players);
  }
  const std::string chance = odds > 0.1 ? percent(odds, 0) : one_in(odds);
  return players == 1
             ? tr("In a log of this length, the chance of so long a wait is {chance}.", chance)
             : tr_n("With {count} player, the chance that someone waits as long is {chance}.",
                    "With {count} players, the chance that someone waits as long is {chance}.",
                    players, chance);
}

/// Returns a fault of the log itself that could explain why it does not fit, if there may be one.
std::string doubt_text(const LogFindings& findings, const Audience& audience) {
  const Alphabet& alphabet = findings.design.alphabet();
  const PerSymbol<double>& shares = findings.figures.frequency;
  const auto commonest = static_cast<int>(std::ranges::max_element(shares) - shares.begin());
  if (findings.symbols[commonest].came == 0)
    return tr(
        "The log has no {symbol} at all. If it leaves out the common drops, it cannot be audited.",
        alphabet.name(commonest));
  if (findings.changes > 0 && findings.changes < findings.players.size() * alphabet.size() &&
      findings.figures.repeat_rate < 0.9 && findings.draws > 20 * findings.changes)
    return tr(
        "The log looks as if it has been sorted by its drops. It must be in the order in which "
        "they came.");
  if (findings.misfits[0].kind != LogMisfit::Kind::impossible &&
      findings.misfits[0].kind != LogMisfit::Kind::opening && !findings.any_from_start)
    return {};
  if (std::cmp_less(findings.misfits[0].event.among.count(), alphabet.size())) return {};
  return prose({tr("Check first that the log has every draw, once, and in order."),
                findings.any_from_start ? audience.if_not_from_start : ""});
}

}  // namespace

std::string misfit_text(const LogFindings& findings, const LogMisfit& misfit) {
  return prose(LogMisfitText(findings, misfit).sentences());
}

std::string answer_text(const LogFindings& findings) {
  const std::string design = shortened(shown_name(findings.design), 40);
  if (findings.too_short() && 2 * findings.unknown_draws > findings.draws)
    // Translators: {design} names the randomizer that is meant to have dealt the log's drops.
    return tr(
        "Nothing in the log is at odds with {design}, but it has too few draws from each player to "
        "show where their timers stand.",
        design);
  if (findings.too_short())
    return tr("Nothing in the log is at odds with {design}, but it is too short to tell much.",
              design);
  if (findings.fits()) return tr("The log fits {design}.", design);
  return tr("The log does not fit {design}.", design) + " " +
         misfit_text(findings, findings.misfits[0]);
}

std::string caveats_text(const LogFindings& findings, const Audience& audience) {
  if (!findings.fits()) return doubt_text(findings, audience);
  std::vector<std::string> sentences;
  if (!findings.too_short()) {
    sentences.push_back(
        tr("That is not proof: if the game gave {symbol} up to {share} less often than the design "
           "says, a log of this size might not show it.",
           findings.design.alphabet().name(findings.blind_spot.piece),
           percent(findings.blind_spot.share, 0)));
  }
  if (10 * findings.unknown_draws > findings.draws) {
    sentences.push_back(counts_pulls(findings)
                            ? tr_n("For {count} pull, the chances depend on what came before the "
                                   "log began, so only their limits were checked.",
                                   "For {count} pulls, the chances depend on what came before the "
                                   "log began, so only their limits were checked.",
                                   findings.unknown_draws)
                            : tr_n("For {count} draw, the chances depend on what came before the "
                                   "log began, so only their limits were checked.",
                                   "For {count} draws, the chances depend on what came before the "
                                   "log began, so only their limits were checked.",
                                   findings.unknown_draws));
    sentences.push_back(audience.if_from_start);
  }
  return prose(sentences);
}

std::string luck_text(const LogFindings& findings) {
  return findings.worst.length == 0 ? "" : worst_wait(findings) + " " + worst_wait_odds(findings);
}

std::string_view kind_name(LogMisfit::Kind kind) {
  return std::array{"impossible", "count",   "base_rate", "raised_rate", "waits",
                    "follows",    "opening", "period",    "drought"}[static_cast<int>(kind)];
}

}  // namespace drought::audit
