#include <algorithm>

#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought::audit {
namespace {

constexpr double nearly_certain = 0.995;
/// A smaller chance is given as odds, such as "1 in 49".
constexpr double least_as_percentage = 0.2;

/// Says how often one game under a randomizer has as long a wait for a piece.
std::string wait_in_a_game(const DroughtOdds& odds, const std::string& randomizer,
                           const std::string& piece) {
  if (odds.chance > nearly_certain)
    return tr("Under {randomizer}, nearly all games of this length wait that long for {piece}.",
              randomizer, piece);
  if (odds.chance > least_as_percentage) {
    const std::string share = percent(odds.chance, 0);
    return odds.estimated ? tr("Under {randomizer}, an estimated {share} of games of this length "
                               "wait that long for {piece}.",
                               randomizer, share, piece)
                          : tr("Under {randomizer}, {share} of games of this length wait that long "
                               "for {piece}.",
                               randomizer, share, piece);
  }
  const std::string chance = one_in(odds.chance);
  return odds.estimated
             // Translators: {chance} is like "1 in 49". Word the sentence so that no noun depends
             // on it.
             ? tr("Under {randomizer}, an estimated {chance} games of this length wait that long "
                  "for {piece}.",
                  randomizer, chance, piece)
             // Translators: {chance} is like "1 in 49". Word the sentence so that no noun depends
             // on it.
             : tr("Under {randomizer}, {chance} games of this length wait that long for {piece}.",
                  randomizer, chance, piece);
}

/// Says the same of a file of several games.
std::string wait_in_a_file(const DroughtOdds& odds, const std::string& randomizer,
                           const std::string& piece) {
  if (odds.chance > nearly_certain)
    return tr("Under {randomizer}, nearly all files like this one wait that long for {piece}.",
              randomizer, piece);
  if (odds.chance > least_as_percentage) {
    const std::string share = percent(odds.chance, 0);
    return odds.estimated ? tr("Under {randomizer}, an estimated {share} of files like this one "
                               "wait that long for {piece}.",
                               randomizer, share, piece)
                          : tr("Under {randomizer}, {share} of files like this one wait that long "
                               "for {piece}.",
                               randomizer, share, piece);
  }
  const std::string chance = one_in(odds.chance);
  return odds.estimated
             // Translators: {chance} is like "1 in 49". Word the sentence so that no noun depends
             // on it.
             ? tr("Under {randomizer}, an estimated {chance} files like this one wait that long "
                  "for {piece}.",
                  randomizer, chance, piece)
             // Translators: {chance} is like "1 in 49". Word the sentence so that no noun depends
             // on it.
             : tr("Under {randomizer}, {chance} files like this one wait that long for {piece}.",
                  randomizer, chance, piece);
}

std::string drought_length(const Findings& findings, const Verdict& verdict,
                           const Verdict::Luck& luck) {
  const bool placed = findings.order == Order::placed;
  if (&luck != verdict.luck.data()) {
    // Translators: "As placed" means in the order in which the player put the pieces down.
    return placed ? tr("The worst I drought was {length}, as placed.", luck.drought)
                  : tr("The worst I drought was {length}.", luck.drought);
  }
  const std::string piece = tetrominoes.name(luck.piece);
  const auto counts = std::span(findings.tally.counts).first(Tracker::pieces);
  if (counts[luck.piece] > 0 && std::ranges::count(counts, 0) > 0) {
    return placed ? tr_n(
                        "Of the pieces that came, the worst drought was {count} piece without "
                        "{piece}, as placed.",
                        "Of the pieces that came, the worst drought was {count} pieces without "
                        "{piece}, as placed.",
                        luck.drought, piece)
                  : tr_n(
                        "Of the pieces that came, the worst drought was {count} piece without "
                        "{piece}.",
                        "Of the pieces that came, the worst drought was {count} pieces without "
                        "{piece}.",
                        luck.drought, piece);
  }
  return placed
             ? tr_n("The worst drought was {count} piece without {piece}, as placed.",
                    "The worst drought was {count} pieces without {piece}, as placed.",
                    luck.drought, piece)
             : tr_n("The worst drought was {count} piece without {piece}.",
                    "The worst drought was {count} pieces without {piece}.", luck.drought, piece);
}

std::string drought_chance(const Findings& findings, const Verdict& verdict,
                           const Verdict::Luck& luck, const Audience& audience) {
  if (!luck.odds) return {};
  const std::string dealer = name_for(*verdict.subject->model, audience);
  const std::string piece = tetrominoes.name(luck.piece);
  if (luck.odds->chance > 0)
    return findings.lengths.size() > 1 ? wait_in_a_file(*luck.odds, dealer, piece)
                                       : wait_in_a_game(*luck.odds, dealer, piece);
  if (luck.odds->estimated) {
    return tr_n("No wait for {piece} is that long in a sample of {count} piece from {randomizer}.",
                "No wait for {piece} is that long in a sample of {count} pieces from {randomizer}.",
                verdict.subject->model->sample().size(), piece, dealer);
  }
  return verdict.subject->possible()
             ? tr("Under {randomizer}, only a game's opening can hold such a wait.", dealer)
             : tr("That is longer than {randomizer} deals, so a slip lies within it.", dealer);
}

}  // namespace

std::string luck_text(const Findings& findings, const Verdict& verdict, const Verdict::Luck& luck,
                      const Audience& audience) {
  std::vector<std::string> sentences{drought_length(findings, verdict, luck),
                                     drought_chance(findings, verdict, luck, audience)};
  if (luck.odds && luck.odds->chance > 0 && luck.odds->chance < 1e-3)
    sentences.push_back(tr("That is rare, but not enough by itself to accuse the dealer."));
  return prose(sentences);
}

}  // namespace drought::audit
