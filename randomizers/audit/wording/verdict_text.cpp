#include <fmt/format.h>

#include <algorithm>

#include "randomizers/audit/fit.hpp"
#include "randomizers/audit/wording.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought::audit {
namespace {

std::string name_for(const Candidate& one, Reader reader) { return name_for(*one.suspect, reader); }

std::string claimed_name(const Verdict& verdict, Reader reader) {
  return verdict.claimed ? name_for(*verdict.claimed, reader) : shortened(verdict.claim.name, 40);
}

std::string odds_text(double bits, Reader reader) {
  const double digits = bits * std::log10(2);
  if (digits >= 9 && reader == Reader::game) return "over a billion";
  if (digits >= 9) return fmt::format("10^{:.0f}", std::floor(digits));
  if (digits < 1) return fmt::format("{:.1f}", std::exp2(bits));
  const double unit =
      std::pow(10, std::floor(digits) - 1);  // two digits are all that mean anything
  return grouped(std::llround(std::round(std::exp2(bits) / unit) * unit));
}

std::string few_slips_text(const std::vector<Slip>& slips) {
  std::vector<std::string> words(slips.size());
  std::ranges::transform(slips, words.begin(), [](const Slip& slip) {
    const char* pattern =
        std::array{"a missing {0} near position {1}", "an extra {0} near position {1}",
                   "a wrong piece near position {1}"}[static_cast<int>(slip.kind)];
    return fmt::format(fmt::runtime(pattern),
                       slip.culprit() ? tetrominoes.name(*slip.culprit()) : "piece",
                       grouped(slip.position));
  });
  return joined(words);
}

/// "8 extra O pieces"
std::string many_slips_text(const std::vector<Slip>& slips) {
  const auto all_have_the_same = [&](auto field) {
    return std::ranges::adjacent_find(slips, std::not_equal_to{}, field) == slips.end();
  };
  if (slips.empty() || !all_have_the_same(&Slip::kind))
    return counted(slips.size(), "piece") + " missing, extra or wrong";
  const std::optional<Symbol> culprit = slips[0].culprit();
  const bool named =
      culprit && slips[0].kind != Slip::Kind::wrong && all_have_the_same(&Slip::culprit);
  return counted(slips.size(), fmt::format("{} {}piece", slip_name(slips[0].kind),
                                           named ? tetrominoes.name(*culprit) + " " : ""));
}

class Answer {
 public:
  Answer(const Findings& findings, const Verdict& verdict, Reader reader)
      : findings_(findings), verdict_(verdict), reader_(reader) {}

  std::string text() const {
    using enum Verdict::Call;
    switch (verdict_.call) {
      case as_claimed: return claim_holds();
      case each_as_claimed:
        return "The file names more than one randomizer, and each part fits the one that it names.";
      case clear: return best_fit();
      case family:
        return fmt::format("{} These {} pieces could well be from {}.", verdict_.family()->verdict,
                           grouped(findings_.tally.pieces), close_list());
      case misfit: return leading_misfit();
      case too_short: return close_call();
      case all_ruled_out:
        return "Nothing fits: no randomizer that was scored could have dealt this.";
      case learner_wins: return unknown_dealer();
      case hold_wins: return "Nothing fits these pieces as dealt. But " + hold_remark();
      case many_slips_win:
        return count_first() + "Nothing fits well. The nearest is " + loose_fit() + ".";
      case games_differ: break;
    }
    return "No one randomizer fits all these games: they have different dealers.";
  }

 private:
  bool several() const { return findings_.lengths.size() > 1; }
  std::string name(const Candidate* one) const { return name_for(*one, reader_); }
  double favourite() const { return *verdict_.favourite()->log2_likelihood; }

  std::string claim_holds() const {
    if (verdict_.claim.certain)
      return fmt::format("Dealt by {}: the file names it, and holds the seed.",
                         claimed_name(verdict_, reader_));
    return fmt::format("Best fit: {}. The file names it, and the pieces agree.",
                       claimed_name(verdict_, reader_));
  }

  std::string leading_misfit() const {
    const Misfit& first = verdict_.misfits[0];
    const std::string finding = misfit_text(first, several(), reader_);
    if (first.game != 0)
      return fmt::format("Nothing fits game {}. {}", grouped(first.game), finding);
    return fmt::format("{} No randomizer that was tried fits these pieces; {} comes nearest.",
                       finding, name_for(*first.suspect, reader_));
  }

  std::string count_first() const {
    const bool telling = !verdict_.misfits.empty() &&
                         verdict_.misfits[0].kind == Misfit::Kind::count &&
                         verdict_.misfits[0].game == 0;
    return telling ? misfit_text(verdict_.misfits[0], several(), reader_) + " " : "";
  }

  std::string best_fit() const {
    std::string words = fmt::format("Best fit{}: {}{}", several() ? " for all the games" : "",
                                    name(verdict_.favourite()),
                                    findings_.order == Order::placed ? ", seen through hold" : "");
    if (const Candidate* slipped = verdict_.with_slips) {
      words +=
          fmt::format(", allowing for {} in the recording", counted(slipped->slips.size(), "slip"));
      if (!several() && reader_ == Reader::lab)
        words += " (" + few_slips_text(slipped->slips) + ")";
    }
    const Candidate* next = verdict_.runner_up;
    if (findings_.candidates.size() == 1) return words + ", but nothing else was tried.";
    if (!next) return words + "; nothing different that was tried could have dealt it.";
    const bool estimated = next->estimated || verdict_.favourite()->estimated;
    return fmt::format(
        "{}; {}it makes these pieces {} times as likely as {} does{}.", words,
        estimated ? "by an estimate, " : "", odds_text(*verdict_.margin, reader_), name(next),
        reader_ == Reader::lab ? fmt::format(" ({:.1f} bits)", *verdict_.margin) : "");
  }

  std::vector<std::string> close_names() const {
    constexpr std::size_t most_named = 3;
    std::vector<const Candidate*> close;
    for (const Candidate& one : findings_.candidates) {
      if (!one.stood_for &&
          one.log2_likelihood > favourite() - Verdict::clear_margin(findings_.order))
        close.push_back(&one);
    }
    std::ranges::stable_sort(close, std::greater{}, &Candidate::log2_likelihood);
    std::vector<std::string> names;
    for (const Candidate* one : std::span(close).first(std::min(close.size(), most_named)))
      names.push_back(name(one) +
                      (one->possible() ? "" : " with " + counted(one->slips.size(), "slip")));
    if (close.size() > most_named) names.push_back(grouped(close.size() - most_named) + " more");
    if (verdict_.loosely) names.push_back(loose_fit());
    return names;
  }

  std::string close_list() const {
    const std::vector<std::string> names = close_names();
    if (names.size() == 1) return names[0];
    return joined(std::span(names).first(names.size() - 1)) + " or " + names.back();
  }

  std::string close_call() const {
    if (close_names().size() == 1 && verdict_.through_hold != nullptr)
      return fmt::format("Too short to tell. As dealt, {} fits best. But {}", close_list(),
                         hold_remark());
    return fmt::format("Too short to tell: {} could well be from {}{}.{}",
                       counted(findings_.tally.pieces, "piece"), close_list(),
                       findings_.order == Order::placed ? ", through hold" : "",
                       verdict_.through_hold ? " But " + hold_remark() : "");
  }

  std::string unknown_dealer() const {
    return fmt::format(
        "Nothing fits well: the pieces have a pattern that even the nearest randomizer, {}, does "
        "not explain. They come from one that was not tried, from more than one, or from a person.",
        name(verdict_.favourite()));
  }

  std::string hold_remark() const {
    return fmt::format(
        "{} seen through hold makes them, by an estimate, {} times as likely as any dealer without "
        "it. If they were noted as they were placed, {}.",
        name(verdict_.through_hold),
        odds_text(*verdict_.through_hold->through_hold - favourite(), reader_),
        reader_ == Reader::lab ? "add --placed" : "change the order below");
  }

  std::string loose_fit() const {
    const bool cut = std::ranges::max(findings_.lengths) > Fit::opening;
    return fmt::format("{} with {}{}", name(verdict_.loosely),
                       many_slips_text(verdict_.loosely->loose_slips),
                       cut ? " in the first " + grouped(Fit::opening) : "");
  }

  const Findings& findings_;
  const Verdict& verdict_;
  Reader reader_;
};

/// Returns what is to be said of a randomizer that the file names in vain.
std::string claim_text(const Verdict& verdict, Reader reader) {
  if (verdict.claim.name.empty() || verdict.call == Verdict::Call::as_claimed) return {};
  const std::string name = claimed_name(verdict, reader);
  if (!verdict.claimed) {
    return reader == Reader::lab
               ? fmt::format("The file names {}, which was not tried; -r adds a randomizer's file.",
                             name)
               : fmt::format("The file names {}, which was not tried.", name);
  }
  if (verdict.claimed == verdict.subject && !verdict.fits_nothing()) return {};
  return fmt::format("The file names {}, but the pieces do not bear that out.", name);
}

/// Returns the sentence for the user's own randomizers that fit just as well as the best.
std::string twins_text(const Findings& findings, const Verdict& verdict, Reader reader) {
  if (verdict.call != Verdict::Call::clear) return {};
  std::vector<std::string> names;
  for (const Candidate& one : findings.candidates) {
    if (one.stood_for && one.listed() &&
        std::ranges::count(one.same_as, verdict.favourite()->name()) > 0)
      names.push_back(name_for(one, reader));
  }
  return names.empty() ? "" : fmt::format("These pieces cannot tell it from {}.", joined(names));
}

/// Returns the sentence for a randomizer that fits a recording only if that began in mid-game.
std::string opening_text(const Verdict& verdict, Reader reader) {
  const Candidate* subject = verdict.subject;
  if (!verdict.best_fit() || subject == nullptr || !subject->impossible_from_start) return {};
  const std::string fact = fmt::format(
      "{} fits only if the recording began in mid-game: from a game's start, piece {} is "
      "impossible.",
      name_for(*subject, reader), grouped(*subject->impossible_from_start));
  return reader == Reader::lab ? fact + " If it did begin at the start, add --from-start." : fact;
}

/// Returns the sentence for a game that was a bag for a long while, and then clearly was not.
std::string change_text(const Findings& findings, const Verdict& verdict, Reader reader) {
  constexpr std::uint64_t no_coincidence = 10;
  if (!verdict.fits_nothing() || findings.lengths.size() > 1 || verdict.loosely != nullptr)
    return {};
  const Candidate* smallest = nullptr;
  int least_size = 0;
  for (const Candidate& one : findings.candidates) {
    const auto bag = one.suspect->tracker->bag();
    if (!bag || !one.listed()) continue;
    const bool lasted = one.possible() || *one.first_impossible > no_coincidence * bag->size;
    if (lasted && (smallest == nullptr || bag->size < least_size)) {
      smallest = &one;
      least_size = bag->size;
    }
  }
  if (smallest == nullptr || smallest->possible() || smallest->log2_likelihood) return {};
  return fmt::format(
      "{} could have dealt the first {} pieces, but not the next. The dealer may have changed "
      "there.",
      name_for(*smallest, reader), grouped(*smallest->first_impossible - 1));
}

/// Returns what a verdict that accuses nobody could not have seen.
std::string blind_spot_text(const Findings& findings, const Verdict& verdict) {
  if (verdict.fits_nothing() || verdict.claim.certain) return {};
  if (verdict.call == Verdict::Call::each_as_claimed)
    return "Each part's own verdict says what it could not have seen.";
  if (findings.order == Order::placed)
    return "Through hold only each piece's count can be checked, so a dealer "
           "that delayed a piece would go unnoticed.";
  if (verdict.checked == 0 && verdict.wants_checks())
    return "So far into a file only each piece's count is checked, so a dealer "
           "that delayed a piece would go unnoticed.";
  if (!verdict.blind_spot)
    return "It leaves nothing to chance once it has begun, but its start could "
           "have been chosen for its pieces.";
  const auto [piece, share] = *verdict.blind_spot;
  const char letter = tetrominoes.letter(piece);
  if (share > 0.95) {
    return fmt::format(
        "With so few pieces, even a dealer that withheld the {} whenever it "
        "could might go unnoticed.",
        letter);
  }
  const std::string most = percent(share, share < 0.03 ? 1 : 0);
  if (verdict.checked < findings.tally.pieces) {
    return fmt::format(
        "A dealer that withheld the {} less than {} of the time might go "
        "unnoticed, and after the first {} pieces only the counts were checked.",
        letter, most, grouped(verdict.checked));
  }
  return fmt::format(
      "In {} pieces, a dealer that withheld the {} less than {} of the time "
      "might go unnoticed.",
      grouped(verdict.checked), letter, most);
}

const char* drought_pattern(const Findings& findings, const Verdict& verdict,
                            const Verdict::Luck& luck) {
  if (&luck != verdict.luck.data()) return "The worst I drought was {length}{order}.";
  const auto counts = std::span(findings.tally.counts).first(Tracker::pieces);
  return counts[luck.piece] > 0 && std::ranges::count(counts, 0) > 0
             ? "Of the pieces that came, the worst drought was {pieces} without {piece}{order}."
             : "The worst drought was {pieces} without {piece}{order}.";
}

}  // namespace

std::string caveats_text(const Findings& findings, const Verdict& verdict, Reader reader) {
  const std::string blind_spot = blind_spot_text(findings, verdict);
  const bool passed = !blind_spot.empty() && verdict.call != Verdict::Call::too_short;
  std::vector<std::string> sentences{twins_text(findings, verdict, reader),
                                     passed ? "That is not proof." : "",
                                     blind_spot,
                                     change_text(findings, verdict, reader),
                                     opening_text(verdict, reader),
                                     claim_text(verdict, reader)};
  std::erase(sentences, "");
  return joined(sentences, " ");
}

std::string slip_name(Slip::Kind kind) {
  return std::array{"missing", "extra", "wrong"}[static_cast<int>(kind)];
}

std::string headline(const Verdict& verdict, Reader reader) {
  const bool lab = reader == Reader::lab;
  if (verdict.call == Verdict::Call::as_claimed) return claimed_name(verdict, reader);
  if (verdict.call == Verdict::Call::each_as_claimed)
    return lab ? "as named" : "Several randomizers";
  if (const Family* family = verdict.family())
    return lab ? fmt::format("{} family", family->name) : std::string(family->title);
  if (verdict.too_short()) return lab ? "too short to tell" : "Too short to tell";
  if (verdict.call == Verdict::Call::hold_wins)
    return name_for(*verdict.through_hold, reader) + " through hold?";
  if (verdict.fits_nothing()) return lab ? "nothing fits" : "Nothing fits";
  return name_for(*verdict.favourite(), reader) + (verdict.with_slips ? " with slips" : "");
}

std::string answer_text(const Findings& findings, const Verdict& verdict, Reader reader) {
  return Answer(findings, verdict, reader).text();
}

std::string luck_text(const Findings& findings, const Verdict& verdict, const Verdict::Luck& luck,
                      Reader reader) {
  const char letter = tetrominoes.letter(luck.piece);
  std::string words =
      fmt::format(fmt::runtime(drought_pattern(findings, verdict, luck)),
                  fmt::arg("pieces", counted(luck.drought, "piece")), fmt::arg("piece", letter),
                  fmt::arg("length", grouped(luck.drought)),
                  fmt::arg("order", findings.order == Order::placed ? ", as placed" : ""));
  if (!luck.odds) return words;
  const auto [chance, estimated] = *luck.odds;
  const std::string under = name_for(*verdict.subject, reader);
  if (chance == 0 && estimated) {
    return fmt::format("{} No wait for {} is that long in a sample of {} pieces from {}.", words,
                       letter, grouped(verdict.subject->suspect->sample().size()), under);
  }
  if (chance == 0) {
    if (verdict.subject->possible())
      return fmt::format("{} Under {}, only a game's opening can hold such a wait.", words, under);
    return fmt::format("{} That is longer than {} deals, so a slip lies within it.", words, under);
  }
  std::string share = chance > 0.2 ? percent(chance, 0) + " of" : one_in(chance);
  if (estimated) share.insert(0, "an estimated ");
  if (chance > 0.995) share = "nearly all";
  words += fmt::format(" Under {}, {} {} wait that long for {}.", under, share,
                       findings.lengths.size() > 1 ? "files like this one" : "games of this length",
                       letter);
  return chance < 1e-3 ? words + " That is rare, but not enough by itself to accuse the dealer."
                       : words;
}

std::vector<std::string> paragraphs(const Findings& findings, const Verdict& verdict) {
  std::vector<std::string> all{answer_text(findings, verdict, Reader::lab)};
  if (std::string caveats = caveats_text(findings, verdict, Reader::lab); !caveats.empty())
    all.push_back(std::move(caveats));
  for (const Verdict::Luck& luck : verdict.luck)
    all.push_back(luck_text(findings, verdict, luck, Reader::lab));
  return all;
}

}  // namespace drought::audit
