#include "randomizers/audit/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/exact/questions.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought::audit {
namespace {

/// Odds of 20 to 1.
constexpr double clear_margin = 4.32;
/// The true randomizer loses to the learner by this much at most once in a thousand.
constexpr double misfit_margin = 10;

std::string odds_text(double bits) {
  const double digits = bits * std::log10(2);
  if (digits >= 9) return fmt::format("10^{:.0f}", std::floor(digits));
  return digits < 1 ? fmt::format("{:.1f}", std::exp2(bits))
                    : grouped(std::llround(std::exp2(bits)));
}

/// The likeliest other candidate that a recording could tell from this one.
const Candidate* runner_up(const Findings& findings, const Candidate& leader) {
  const Candidate* next = nullptr;
  for (const Candidate& other : findings.candidates) {
    const bool distinct =
        &other != &leader && std::ranges::count(leader.suspect->same_as, other.name()) == 0;
    const bool comparable = other.log2_likelihood && (other.possible() || !leader.possible());
    if (distinct && comparable && (!next || other.log2_likelihood > next->log2_likelihood))
      next = &other;
  }
  return next;
}

std::string lead_text(const Findings& findings, const Candidate& leader) {
  const Candidate* next = runner_up(findings, leader);
  if (!next) return "nothing else that was tried could have dealt it";
  const double bits = *leader.log2_likelihood - *next->log2_likelihood;
  return fmt::format("it makes these pieces {} times as likely as {} does ({:.1f} bits)",
                     odds_text(bits), next->name(), bits);
}

std::string slips_text(const std::vector<Slip>& slips) {
  std::vector<std::string> words(slips.size());
  std::ranges::transform(slips, words.begin(), [](const Slip& slip) {
    return fmt::format("{} {} piece near position {}", slip.kind == Slip::Kind::extra ? "an" : "a",
                       slip_name(slip.kind), grouped(slip.position));
  });
  return joined(words);
}

std::optional<double> chance_of(const Findings& findings, const Candidate& favourite,
                                Symbol piece) {
  const std::uint64_t length = findings.tally.droughts[piece].max;
  if (length > histogram_limit) return std::nullopt;
  try {
    return chance_in_recording(*favourite.suspect->randomizer.chain(), piece, length,
                               findings.tally.pieces);
  } catch (const BadInput&) {
    return std::nullopt;  // too much work for a remark
  }
}

void rate_droughts(const Findings& findings, const Candidate& favourite, Verdict& verdict) {
  const auto remark = [&](Symbol piece, std::string_view which) {
    const auto chance = chance_of(findings, favourite, piece);
    if (!chance) return chance;
    const std::string share = *chance > 0.2 ? percent(*chance, 0) + " of" : one_in(*chance);
    verdict.sentences.push_back(fmt::format(
        "{} was {} without {}. Under {}, {} games of this length wait that long for {}.", which,
        counted(findings.tally.droughts[piece].max, "piece"), tetrominoes.letter(piece),
        favourite.name(), *chance > 0 ? share : "no", tetrominoes.letter(piece)));
    return chance;
  };
  const Symbol worst = findings.worst.front().piece;
  verdict.worst_drought_chance = remark(worst, "The worst drought");
  if (const Symbol i = *tetrominoes.find('I'); worst != i) remark(i, "The worst I drought");
}

}  // namespace

std::string slip_name(Slip::Kind kind) {
  return std::array{"missing", "extra", "wrong"}[static_cast<int>(kind)];
}

Verdict judge(const Findings& findings) {
  Verdict verdict;
  const Candidate* favourite = nullptr;
  for (const Candidate& one : findings.candidates) {
    if (one.possible() && !verdict.best) favourite = verdict.best = &one;
    if (!one.possible() && one.log2_likelihood &&
        (!favourite || one.log2_likelihood > favourite->log2_likelihood)) {
      favourite = verdict.with_slips = &one;
    }
  }
  std::vector<std::string>& says = verdict.sentences;
  says.push_back(verdict.best ? fmt::format("Best fit: {}; {}.", verdict.best->name(),
                                            lead_text(findings, *verdict.best))
                              : "None of the randomizers that were scored could have dealt this.");
  if (const Candidate* slipped = verdict.with_slips) {
    says.push_back(fmt::format("But allowing for {} in the recording ({}), the best fit is {}; {}.",
                               counted(slipped->slips.size(), "slip"), slips_text(slipped->slips),
                               slipped->name(), lead_text(findings, *slipped)));
  }
  verdict.fits_nothing = favourite == nullptr || findings.learner_log2_likelihood >
                                                     *favourite->log2_likelihood + misfit_margin;
  if (!favourite) return verdict;

  if (const Candidate* next = runner_up(findings, *favourite))
    verdict.margin = *favourite->log2_likelihood - *next->log2_likelihood;
  verdict.too_short = !verdict.fits_nothing && verdict.margin && *verdict.margin < clear_margin;
  if (verdict.fits_nothing) {
    says.push_back(fmt::format(
        "Even so, it fits nothing well: simply learning from the pieces themselves predicts them "
        "{:.0f} bits better. "
        "They come from a randomizer that was not scored, from more than one, or from a person.",
        findings.learner_log2_likelihood - *favourite->log2_likelihood));
  } else if (verdict.too_short) {
    says.push_back(fmt::format("That is too close to call: a recording of {} is too short to tell.",
                               counted(findings.tally.pieces, "piece")));
  }
  rate_droughts(findings, *favourite, verdict);
  return verdict;
}

}  // namespace drought::audit
