#include <fmt/format.h>

#include <algorithm>

#include "randomizers/audit/fit.hpp"
#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought::audit {
namespace {

/// Fills in a pattern, which need not use all the values.
template <class... Values>
std::string say(std::string_view pattern, const Values&... values) {
  return fmt::format(fmt::runtime(pattern), values...);
}

/// Puts whole sentences one after another, leaving out any that are empty.
std::string prose(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return joined(sentences, " ");
}

struct FamilyText {
  const char* title;
  const char* verdict;
};

FamilyText family_text(const Family& family) {
  using enum Family::Kind;
  switch (family.kind) {
    case nes: return {"NES", "It is the NES; which model of it is uncertain."};
    case tgm: return {"TGM", "It is one of the TGM games; which one is uncertain."};
    case bag: return {"A bag", "It is a bag; what the bag holds is uncertain."};
    case wait:
      return {"Weighted by wait",
              "It favours the pieces that have waited longest; how strongly is uncertain."};
    case optimal: break;
  }
  return {"Optimal", "It is one of the two optimal randomizers; which one is uncertain."};
}

std::string claimed_name(const Verdict& verdict, const Audience& audience) {
  return verdict.claimed ? name_for(*verdict.claimed->model, audience)
                         : shortened(verdict.claim.name, 40);
}

/// Returns 2^bits to two digits, which are all that mean anything.
std::string odds_text(double bits, const Audience& audience) {
  const double digits = bits * std::log10(2);
  if (digits >= 9) return audience.brief ? "over a billion" : say("10^{:.0f}", std::floor(digits));
  if (digits < 1) return say("{:.1f}", std::exp2(bits));
  const double unit = std::pow(10, std::floor(digits) - 1);
  return grouped(std::llround(std::round(std::exp2(bits) / unit) * unit));
}

std::string slip_text(const Slip& slip) {
  const std::string position = grouped(slip.position);
  if (slip.kind == Slip::Kind::wrong) return say("a wrong piece near position {}", position);
  if (!slip.culprit()) return say("a missing piece near position {}", position);
  return say(slip.kind == Slip::Kind::extra ? "an extra {} near position {}"
                                            : "a missing {} near position {}",
             tetrominoes.name(*slip.culprit()), position);
}

/// Sums up many slips, as in "8 extra O pieces".
std::string many_slips_text(const std::vector<Slip>& slips) {
  const auto all_have_the_same = [&](auto field) {
    return std::ranges::adjacent_find(slips, std::not_equal_to{}, field) == slips.end();
  };
  if (slips.empty() || !all_have_the_same(&Slip::kind))
    return say("{} missing, extra or wrong", counted(slips.size(), "piece"));
  if (slips[0].kind == Slip::Kind::wrong) return counted(slips.size(), "wrong piece");
  const bool extra = slips[0].kind == Slip::Kind::extra;
  if (!slips[0].culprit() || !all_have_the_same(&Slip::culprit))
    return counted(slips.size(), extra ? "extra piece" : "missing piece");
  return counted(slips.size(), say(extra ? "extra {} piece" : "missing {} piece",
                                   tetrominoes.name(*slips[0].culprit())));
}

/// A VerdictText has a method for each sentence about one verdict. Most return "" if they do not
/// apply.
class VerdictText {
 public:
  VerdictText(const Findings& findings, const Verdict& verdict, const Audience& audience)
      : findings_(findings), verdict_(verdict), audience_(audience) {}

  std::string answer() const {
    using enum Verdict::Conclusion;
    switch (verdict_.conclusion) {
      case as_claimed:
        return say(verdict_.claim.certain
                       ? "Dealt by {}: the file names it, and holds the seed."
                       : "Best fit: {}. The file names it, and the pieces agree.",
                   claimed_name(verdict_, audience_));
      case each_as_claimed:
        return "The file names more than one randomizer, and each part fits the one that it names.";
      case clear: return clear_lead();
      case family:
        return prose({family_text(*verdict_.family()).verdict,
                      say("These {} pieces could well be from {}.", grouped(findings_.tally.pieces),
                          any_of(close_names()))});
      case misfit: return leading_misfit();
      case too_short: return prose({close_call(), hold_is_likelier()});
      case all_ruled_out:
        return "Nothing fits: no randomizer that was scored could have dealt this.";
      case learner_wins:
        return say(
            "Nothing fits well: the pieces have a pattern that even the nearest randomizer, "
            "{}, does not explain. They come from one that was not tried, from more than "
            "one, or from a person.",
            name(verdict_.favourite()));
      case hold_wins: return prose({"Nothing fits these pieces as dealt.", hold_is_likelier()});
      case many_slips_win:
        return prose(
            {wrong_count(), say("Nothing fits well. The nearest is {}.", many_slips_fit())});
      case games_differ: break;
    }
    return "No one randomizer fits all these games: they have different dealers.";
  }

  std::string caveats() const {
    const std::string unseen = blind_spot();
    const bool passed = !unseen.empty() && verdict_.conclusion != Verdict::Conclusion::too_short;
    return prose({equally_good(), passed ? "That is not proof." : "", unseen, change_of_dealer(),
                  only_in_mid_game(), false_claim()});
  }

  std::string luck(const Verdict::Luck& luck) const {
    const bool rare = luck.odds && luck.odds->chance > 0 && luck.odds->chance < 1e-3;
    return prose({drought_length(luck), drought_chance(luck),
                  rare ? "That is rare, but not enough by itself to accuse the dealer." : ""});
  }

 private:
  bool several() const { return findings_.lengths.size() > 1; }
  bool placed() const { return findings_.order == Order::placed; }
  std::string name(const Candidate* one) const { return name_for(*one->model, audience_); }
  double best_likelihood() const { return *verdict_.favourite()->log2_likelihood; }

  static std::string any_of(std::span<const std::string> names) {
    if (names.size() == 1) return names[0];
    return say("{} or {}", joined(names.first(names.size() - 1)), names.back());
  }

  std::string leading_misfit() const {
    const Misfit& first = verdict_.misfits[0];
    const std::string finding = misfit_text(first, several(), audience_);
    if (first.game != 0) return prose({say("Nothing fits game {}.", grouped(first.game)), finding});
    return prose({finding, say("No randomizer that was tried fits these pieces; {} comes nearest.",
                               name_for(*first.model, audience_))});
  }

  std::string wrong_count() const {
    if (verdict_.misfits.empty()) return {};
    const Misfit& first = verdict_.misfits[0];
    if (first.kind != Misfit::Kind::count || first.game != 0) return {};
    return misfit_text(first, several(), audience_);
  }

  /// Returns the first clause of clear_lead()'s sentence.
  std::string best_fit() const {
    const std::string dealer =
        say(placed() ? "{}, seen through hold" : "{}", name(verdict_.favourite()));
    if (!verdict_.with_slips)
      return say(several() ? "Best fit for all the games: {}" : "Best fit: {}", dealer);
    const std::vector<Slip>& slips = verdict_.with_slips->slips;
    std::vector<std::string> each(slips.size());
    std::ranges::transform(slips, each.begin(), slip_text);
    const char* of_one_game = audience_.brief
                                  ? "Best fit: {}, allowing for {} in the recording"
                                  : "Best fit: {}, allowing for {} in the recording ({})";
    return say(several() ? "Best fit for all the games: {}, allowing for {} in the recording"
                         : of_one_game,
               dealer, counted(slips.size(), "slip"), joined(each));
  }

  std::string clear_lead() const {
    const Candidate* next = verdict_.runner_up;
    if (findings_.candidates.size() == 1) return say("{}, but nothing else was tried.", best_fit());
    if (!next) return say("{}; nothing different that was tried could have dealt it.", best_fit());
    const char* exact =
        audience_.brief ? "{}; it makes these pieces {} times as likely as {} does."
                        : "{}; it makes these pieces {} times as likely as {} does ({:.1f} bits).";
    const char* estimate =
        audience_.brief ? "{}; by an estimate, it makes these pieces {} times as likely as {} does."
                        : "{}; by an estimate, it makes these pieces {} times as likely as {} does "
                          "({:.1f} bits).";
    return say(next->estimated || verdict_.favourite()->estimated ? estimate : exact, best_fit(),
               odds_text(*verdict_.margin, audience_), name(next), *verdict_.margin);
  }

  /// Names the candidates that the favourite does not clearly beat, the favourite first.
  std::vector<std::string> close_names() const {
    constexpr std::size_t most_named = 3;
    std::vector<const Candidate*> close;
    for (const Candidate& one : findings_.candidates) {
      if (!one.duplicate &&
          one.log2_likelihood > best_likelihood() - Verdict::clear_margin(findings_.order))
        close.push_back(&one);
    }
    std::ranges::stable_sort(close, std::greater{}, &Candidate::log2_likelihood);
    std::vector<std::string> names;
    for (const Candidate* one : std::span(close).first(std::min(close.size(), most_named)))
      names.push_back(say(one->possible() ? "{}" : "{} with {}", name(one),
                          counted(one->slips.size(), "slip")));
    if (close.size() > most_named)
      names.push_back(say("{} more", grouped(close.size() - most_named)));
    if (verdict_.with_many_slips) names.push_back(many_slips_fit());
    return names;
  }

  std::string close_call() const {
    const std::vector<std::string> names = close_names();
    if (names.size() == 1 && verdict_.through_hold != nullptr)
      return say("Too short to tell. As dealt, {} fits best.", names[0]);
    return say(placed() ? "Too short to tell: {} could well be from {}, through hold."
                        : "Too short to tell: {} could well be from {}.",
               counted(findings_.tally.pieces, "piece"), any_of(names));
  }

  std::string hold_is_likelier() const {
    const Candidate* held = verdict_.through_hold;
    if (!held) return {};
    return prose({say("But {} seen through hold makes them, by an estimate, {} times as likely as "
                      "any dealer without it.",
                      name(held), odds_text(*held->through_hold - best_likelihood(), audience_)),
                  std::string(audience_.if_placed)});
  }

  std::string many_slips_fit() const {
    const bool cut = std::ranges::max(findings_.lengths) > Fit::opening;
    return say(cut ? "{} with {} in the first {}" : "{} with {}", name(verdict_.with_many_slips),
               many_slips_text(verdict_.with_many_slips->many_slips), grouped(Fit::opening));
  }

  /// Names the user's own randomizers that fit just as well as the best.
  std::string equally_good() const {
    if (verdict_.conclusion != Verdict::Conclusion::clear) return {};
    std::vector<std::string> names;
    for (const Candidate& one : findings_.candidates) {
      if (one.duplicate && one.listed() &&
          std::ranges::count(one.same_as, verdict_.favourite()->name()) > 0)
        names.push_back(name(&one));
    }
    return names.empty() ? "" : say("These pieces cannot tell it from {}.", joined(names));
  }

  /// Says what a verdict that accuses nobody could not have seen.
  std::string blind_spot() const {
    if (verdict_.fits_nothing() || verdict_.claim.certain) return {};
    if (verdict_.conclusion == Verdict::Conclusion::each_as_claimed)
      return "Each part's own verdict says what it could not have seen.";
    if (placed())
      return "Through hold only each piece's count can be checked, so a dealer that delayed a "
             "piece would go unnoticed.";
    if (verdict_.checked == 0 && verdict_.wants_checks())
      return "So far into a file only each piece's count is checked, so a dealer that delayed a "
             "piece would go unnoticed.";
    if (!verdict_.blind_spot)
      return "It leaves nothing to chance once it has begun, but its start could have been chosen "
             "for its pieces.";
    const auto [piece, share] = *verdict_.blind_spot;
    if (share > 0.95)
      return say(
          "With so few pieces, even a dealer that withheld the {} whenever it could might go "
          "unnoticed.",
          tetrominoes.name(piece));
    return say(
        verdict_.checked < findings_.tally.pieces
            ? "A dealer that withheld the {0} less than {1} of the time might go unnoticed, and "
              "after the first {2} pieces only the counts were checked."
            : "In {2} pieces, a dealer that withheld the {0} less than {1} of the time might go "
              "unnoticed.",
        tetrominoes.name(piece), percent(share, share < 0.03 ? 1 : 0), grouped(verdict_.checked));
  }

  /// Points out a game that was a bag for a long while, and then clearly was not.
  std::string change_of_dealer() const {
    constexpr std::uint64_t least_bags = 10;
    if (!verdict_.fits_nothing() || several() || verdict_.with_many_slips != nullptr) return {};
    const Candidate* smallest = nullptr;
    int least_size = 0;
    for (const Candidate& one : findings_.candidates) {
      const auto bag = one.model->tracker->bag();
      if (!bag || !one.listed()) continue;
      const bool lasted = one.possible() || *one.first_impossible > least_bags * bag->size;
      if (lasted && (smallest == nullptr || bag->size < least_size)) {
        smallest = &one;
        least_size = bag->size;
      }
    }
    if (smallest == nullptr || smallest->possible() || smallest->log2_likelihood) return {};
    return say(
        "{} could have dealt the first {} pieces, but not the next. The dealer may have "
        "changed there.",
        name(smallest), grouped(*smallest->first_impossible - 1));
  }

  std::string only_in_mid_game() const {
    const Candidate* subject = verdict_.subject;
    if (!verdict_.best_fit() || subject == nullptr || !subject->impossible_from_start) return {};
    return prose({say("{} fits only if the recording began in mid-game: from a game's start, piece "
                      "{} is impossible.",
                      name(subject), grouped(*subject->impossible_from_start)),
                  std::string(audience_.if_from_start)});
  }

  std::string false_claim() const {
    if (verdict_.claim.name.empty() || verdict_.conclusion == Verdict::Conclusion::as_claimed)
      return {};
    const std::string claimed = claimed_name(verdict_, audience_);
    if (!verdict_.claimed) return say(audience_.claim_not_tried, claimed);
    if (verdict_.claimed == verdict_.subject && !verdict_.fits_nothing()) return {};
    return say("The file names {}, but the pieces do not bear that out.", claimed);
  }

  std::string drought_length(const Verdict::Luck& luck) const {
    if (&luck != verdict_.luck.data())
      return say(
          placed() ? "The worst I drought was {}, as placed." : "The worst I drought was {}.",
          grouped(luck.drought));
    const char* of_all = placed() ? "The worst drought was {} without {}, as placed."
                                  : "The worst drought was {} without {}.";
    const char* of_some =
        placed() ? "Of the pieces that came, the worst drought was {} without {}, as placed."
                 : "Of the pieces that came, the worst drought was {} without {}.";
    const auto counts = std::span(findings_.tally.counts).first(Tracker::pieces);
    return say(counts[luck.piece] > 0 && std::ranges::count(counts, 0) > 0 ? of_some : of_all,
               counted(luck.drought, "piece"), tetrominoes.name(luck.piece));
  }

  std::string drought_chance(const Verdict::Luck& luck) const {
    if (!luck.odds) return {};
    const double chance = luck.odds->chance;
    const std::string dealer = name(verdict_.subject);
    const std::string piece = tetrominoes.name(luck.piece);
    if (chance == 0 && luck.odds->estimated)
      return say("No wait for {} is that long in a sample of {} pieces from {}.", piece,
                 grouped(verdict_.subject->model->sample().size()), dealer);
    if (chance == 0)
      return say(verdict_.subject->possible()
                     ? "Under {}, only a game's opening can hold such a wait."
                     : "That is longer than {} deals, so a slip lies within it.",
                 dealer);
    const std::string share = chance > 0.2 ? percent(chance, 0) : one_in(chance);
    const auto either = [&](const char* of_one_game, const char* of_several) {
      return say(several() ? of_several : of_one_game, dealer, share, piece);
    };
    if (chance > 0.995)
      return either("Under {0}, nearly all games of this length wait that long for {2}.",
                    "Under {0}, nearly all files like this one wait that long for {2}.");
    if (chance > 0.2 && luck.odds->estimated)
      return either("Under {}, an estimated {} of games of this length wait that long for {}.",
                    "Under {}, an estimated {} of files like this one wait that long for {}.");
    if (chance > 0.2)
      return either("Under {}, {} of games of this length wait that long for {}.",
                    "Under {}, {} of files like this one wait that long for {}.");
    if (luck.odds->estimated)
      return either("Under {}, an estimated {} games of this length wait that long for {}.",
                    "Under {}, an estimated {} files like this one wait that long for {}.");
    return either("Under {}, {} games of this length wait that long for {}.",
                  "Under {}, {} files like this one wait that long for {}.");
  }

  const Findings& findings_;
  const Verdict& verdict_;
  const Audience& audience_;
};

}  // namespace

std::string slip_name(Slip::Kind kind) {
  return std::array{"missing", "extra", "wrong"}[static_cast<int>(kind)];
}

std::string headline(const Verdict& verdict, const Audience& audience) {
  if (verdict.conclusion == Verdict::Conclusion::as_claimed) return claimed_name(verdict, audience);
  if (verdict.conclusion == Verdict::Conclusion::each_as_claimed)
    return audience.brief ? "Several randomizers" : "as named";
  if (const Family* family = verdict.family())
    return audience.brief ? family_text(*family).title : say("{} family", family->name);
  if (verdict.too_short()) return audience.brief ? "Too short to tell" : "too short to tell";
  if (verdict.conclusion == Verdict::Conclusion::hold_wins)
    return say("{} through hold?", name_for(*verdict.through_hold->model, audience));
  if (verdict.fits_nothing()) return audience.brief ? "Nothing fits" : "nothing fits";
  return say(verdict.with_slips ? "{} with slips" : "{}",
             name_for(*verdict.favourite()->model, audience));
}

std::string answer_text(const Findings& findings, const Verdict& verdict,
                        const Audience& audience) {
  return VerdictText(findings, verdict, audience).answer();
}

std::string caveats_text(const Findings& findings, const Verdict& verdict,
                         const Audience& audience) {
  return VerdictText(findings, verdict, audience).caveats();
}

std::string luck_text(const Findings& findings, const Verdict& verdict, const Verdict::Luck& luck,
                      const Audience& audience) {
  return VerdictText(findings, verdict, audience).luck(luck);
}

std::vector<std::string> paragraphs(const Findings& findings, const Verdict& verdict,
                                    const Audience& audience) {
  const VerdictText text(findings, verdict, audience);
  std::vector<std::string> all{text.answer(), text.caveats()};
  std::erase(all, "");
  for (const Verdict::Luck& luck : verdict.luck) all.push_back(text.luck(luck));
  return all;
}

}  // namespace drought::audit
