#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "randomizers/audit/fit.hpp"
#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::audit {
namespace {

std::string family_title(const Family& family) {
  using enum Family::Kind;
  switch (family.kind) {
    case nes: return "NES";
    case tgm: return "TGM";
    case bag: return tr_in("a family of randomizers", "A bag");
    case wait: return tr_in("a family of randomizers", "Weighted by wait");
    case optimal: break;
  }
  return tr_in("a family of randomizers", "Optimal");
}

std::string family_verdict(const Family& family) {
  using enum Family::Kind;
  switch (family.kind) {
    case nes: return tr("It is the NES; which model of it is uncertain.");
    case tgm: return tr("It is one of the TGM games; which one is uncertain.");
    case bag: return tr("It is a bag; what the bag holds is uncertain.");
    case wait:
      return tr("It favours the pieces that have waited longest; how strongly is uncertain.");
    case optimal: break;
  }
  return tr("It is one of the two optimal randomizers; which one is uncertain.");
}

std::string claimed_name(const Verdict& verdict, const Audience& audience) {
  return verdict.claimed ? name_for(*verdict.claimed->model, audience)
                         : shortened(verdict.claim.name, 40);
}

/// Words a lead of 2^bits over a rival. It keeps two digits, which are all that mean anything.
std::string lead_text(double bits, const std::string& rival, const Audience& audience) {
  const double digits = bits * std::log10(2);
  if (digits >= 9 && audience.brief)
    return tr("It makes these pieces over a billion times as likely as {rival} does.", rival);
  if (digits >= 9) {
    return tr("It makes these pieces 10^{power} times as likely as {rival} does.",
              std::to_string(static_cast<std::int64_t>(digits)), rival);
  }
  const double unit = std::pow(10, std::floor(digits) - 1);
  // Translators: "It" is the randomizer that the sentence before names, and {rival} is another.
  return tr_n("It makes these pieces {count} times as likely as {rival} does.",
              "It makes these pieces {count} times as likely as {rival} does.",
              std::llround(std::round(std::exp2(bits) / unit) * unit), rival);
}

std::string slip_text(const Slip& slip) {
  // Translators: This is an item in a list of slips, which are mistakes in a recording.
  if (slip.kind == Slip::Kind::wrong)
    return tr("a wrong piece near position {position}", slip.position);
  if (!slip.culprit()) return tr("a missing piece near position {position}", slip.position);
  const std::string piece = tetrominoes.name(*slip.culprit());
  return slip.kind == Slip::Kind::extra
             ? tr("an extra {piece} near position {position}", piece, slip.position)
             : tr("a missing {piece} near position {position}", piece, slip.position);
}

/// Names a randomizer with the many slips that it needs, as in "bag7 with 8 extra O pieces".
std::string with_many_slips(const std::string& randomizer, const std::vector<Slip>& slips) {
  const auto all_have_the_same = [&](auto field) {
    return std::ranges::adjacent_find(slips, std::not_equal_to{}, field) == slips.end();
  };
  const std::size_t count = slips.size();
  if (slips.empty() || !all_have_the_same(&Slip::kind)) {
    return tr_n("{randomizer} with {count} piece missing, extra or wrong",
                "{randomizer} with {count} pieces missing, extra or wrong", count, randomizer);
  }
  if (slips[0].kind == Slip::Kind::wrong)
    return tr_n("{randomizer} with {count} wrong piece", "{randomizer} with {count} wrong pieces",
                count, randomizer);
  const bool extra = slips[0].kind == Slip::Kind::extra;
  if (!slips[0].culprit() || !all_have_the_same(&Slip::culprit)) {
    return extra ? tr_n("{randomizer} with {count} extra piece",
                        "{randomizer} with {count} extra pieces", count, randomizer)
                 : tr_n("{randomizer} with {count} missing piece",
                        "{randomizer} with {count} missing pieces", count, randomizer);
  }
  const std::string piece = tetrominoes.name(*slips[0].culprit());
  return extra ? tr_n("{randomizer} with {count} extra {piece} piece",
                      "{randomizer} with {count} extra {piece} pieces", count, randomizer, piece)
               : tr_n("{randomizer} with {count} missing {piece} piece",
                      "{randomizer} with {count} missing {piece} pieces", count, randomizer, piece);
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
      case as_claimed: return true_claim();
      case each_as_claimed:
        return tr(
            "The file names more than one randomizer, and each part fits the one that it names.");
      case clear: return prose({best_fit(), slips(), clear_lead()});
      case family:
        return prose({family_verdict(*verdict_.family()),
                      tr_n("This {count} piece could well be from {randomizers}.",
                           "These {count} pieces could well be from {randomizers}.",
                           findings_.tally.pieces, or_list(close_names())),
                      many_slips_reach()});
      case misfit: return leading_misfit();
      case too_short: return prose({close_call(), many_slips_reach(), hold_is_likelier()});
      case all_ruled_out:
        return tr("Nothing fits: no randomizer that was scored could have dealt this.");
      case learner_wins:
        return tr(
            "Nothing fits well: the pieces have a pattern that even the nearest randomizer, "
            "{randomizer}, does not explain. They come from one that was not tried, from more than "
            "one, or from a person.",
            name(verdict_.favourite()));
      case hold_wins: return prose({tr("Nothing fits these pieces as dealt."), hold_is_likelier()});
      case many_slips_win:
        return prose({wrong_count(),
                      // Translators: {fit} is like "7-bag with 8 extra O pieces".
                      tr("Nothing fits well. The nearest is {fit}.", many_slips_fit()),
                      many_slips_reach()});
      case games_differ: break;
    }
    return tr("No one randomizer fits all these games: they have different dealers.");
  }

  std::string caveats() const {
    const std::string unseen = blind_spot();
    const bool passed = !unseen.empty() && verdict_.conclusion != Verdict::Conclusion::too_short;
    return prose({equally_good(), passed ? tr("That is not proof.") : "", unseen,
                  change_of_dealer(), only_in_mid_game(), false_claim()});
  }

 private:
  bool several() const { return findings_.lengths.size() > 1; }
  bool placed() const { return findings_.order == Order::placed; }
  std::string name(const Candidate* one) const { return name_for(*one->model, audience_); }
  double best_likelihood() const { return *verdict_.favourite()->log2_likelihood; }

  std::string true_claim() const {
    const std::string claimed = claimed_name(verdict_, audience_);
    return verdict_.claim.certain
               ? tr("Dealt by {randomizer}: the file names it, and holds the seed.", claimed)
               : tr("Best fit: {randomizer}. The file names it, and the pieces agree.", claimed);
  }

  std::string leading_misfit() const {
    const Misfit& first = verdict_.misfits[0];
    const std::string finding = misfit_text(first, several(), audience_);
    if (first.game != 0) return prose({tr("Nothing fits game {number}.", first.game), finding});
    return prose(
        {finding, tr("No randomizer that was tried fits these pieces; {randomizer} comes nearest.",
                     name_for(*first.model, audience_))});
  }

  std::string wrong_count() const {
    if (verdict_.misfits.empty()) return {};
    const Misfit& first = verdict_.misfits[0];
    if (first.kind != Misfit::Kind::count || first.game != 0) return {};
    return misfit_text(first, several(), audience_);
  }

  std::string best_fit() const {
    std::string fit = name(verdict_.favourite());
    // Translators: This label is the {fit} of "Best fit: {fit}". Hold has reordered the pieces.
    if (placed()) fit = tr("{randomizer}, seen through hold", fit);
    if (!verdict_.with_slips)
      return several() ? tr("Best fit for all the games: {fit}.", fit)
                       : tr("Best fit: {fit}.", fit);
    const std::size_t count = verdict_.with_slips->slips.size();
    if (several()) {
      return tr_n("Best fit for all the games: {fit}, allowing for {count} slip in the recording.",
                  "Best fit for all the games: {fit}, allowing for {count} slips in the recording.",
                  count, fit);
    }
    // Translators: A slip is a piece that the recording has left out, added or got wrong.
    return tr_n("Best fit: {fit}, allowing for {count} slip in the recording.",
                "Best fit: {fit}, allowing for {count} slips in the recording.", count, fit);
  }

  std::string slips() const {
    if (!verdict_.with_slips || several() || audience_.brief) return {};
    std::vector<std::string> each;
    std::ranges::transform(verdict_.with_slips->slips, std::back_inserter(each), slip_text);
    return tr("Slips: {slips}.", joined(each));
  }

  std::string clear_lead() const {
    const Candidate* next = verdict_.runner_up;
    if (findings_.candidates.size() == 1) return tr("But nothing else was tried.");
    if (!next) return tr("Nothing different that was tried could have dealt these pieces.");
    const std::string lead = lead_text(*verdict_.margin, name(next), audience_);
    const bool estimated = next->estimated || verdict_.favourite()->estimated;
    if (audience_.brief) return prose({lead, estimated ? tr("That is an estimate.") : ""});
    const std::string bits = decimal(*verdict_.margin, 1);
    return prose({lead, estimated ? tr("That is an estimated lead of {bits} bits.", bits)
                                  : tr("That is a lead of {bits} bits.", bits)});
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
    for (const Candidate* one : std::span(close).first(std::min(close.size(), most_named))) {
      names.push_back(one->possible()
                          ? name(one)
                          : tr_n("{randomizer} with {count} slip",
                                 "{randomizer} with {count} slips", one->slips.size(), name(one)));
    }
    if (close.size() > most_named)
      names.push_back(tr_n_in("ends a list of randomizers", "{count} more", "{count} more",
                              close.size() - most_named));
    if (verdict_.with_many_slips) names.push_back(many_slips_fit());
    return names;
  }

  std::string close_call() const {
    const std::vector<std::string> names = close_names();
    if (names.size() == 1 && verdict_.through_hold != nullptr)
      return tr("Too short to tell. As dealt, {fit} fits best.", names[0]);
    if (placed()) {
      return tr_n(
          "Too short to tell: {count} piece could well be from {randomizers}, through hold.",
          "Too short to tell: {count} pieces could well be from {randomizers}, through hold.",
          findings_.tally.pieces, or_list(names));
    }
    return tr_n("Too short to tell: {count} piece could well be from {randomizers}.",
                "Too short to tell: {count} pieces could well be from {randomizers}.",
                findings_.tally.pieces, or_list(names));
  }

  std::string hold_is_likelier() const {
    const Candidate* held = verdict_.through_hold;
    if (!held) return {};
    return prose(
        {tr("But {randomizer} seen through hold beats any dealer without hold.", name(held)),
         lead_text(*held->through_hold - best_likelihood(), name(verdict_.favourite()), audience_),
         tr("That is an estimate."), audience_.if_placed});
  }

  std::string many_slips_fit() const {
    return with_many_slips(name(verdict_.with_many_slips), verdict_.with_many_slips->many_slips);
  }

  std::string many_slips_reach() const {
    if (!verdict_.with_many_slips || std::ranges::max(findings_.lengths) <= Fit::opening) return {};
    return tr_n("Those slips are in the first {count} piece.",
                "Those slips are in the first {count} pieces.", Fit::opening);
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
    return names.empty() ? ""
                         : tr("These pieces cannot tell it from {randomizers}.", joined(names));
  }

  /// Says what a verdict that accuses nobody could not have seen.
  std::string blind_spot() const {
    if (verdict_.fits_nothing() || verdict_.claim.certain) return {};
    if (verdict_.conclusion == Verdict::Conclusion::each_as_claimed)
      return tr("Each part's own verdict says what it could not have seen.");
    if (placed())
      return tr(
          "Through hold only each piece's count can be checked, so a dealer that delayed a "
          "piece would go unnoticed.");
    if (verdict_.checked == 0 && verdict_.wants_checks())
      return tr(
          "So far into a file only each piece's count is checked, so a dealer that delayed a "
          "piece would go unnoticed.");
    if (!verdict_.blind_spot)
      return tr(
          "It leaves nothing to chance once it has begun, but its start could have been chosen "
          "for its pieces.");
    const double withheld = verdict_.blind_spot->share;
    const std::string piece = tetrominoes.name(verdict_.blind_spot->piece);
    if (withheld > 0.95)
      return tr(
          "With so few pieces, even a dealer that withheld the {piece} whenever it could might go "
          "unnoticed.",
          piece);
    const std::string share = percent(withheld, withheld < 0.03 ? 1 : 0);
    if (verdict_.checked < findings_.tally.pieces) {
      return tr_n(
          "A dealer that withheld the {piece} less than {share} of the time might go unnoticed, "
          "and after the first {count} piece only the counts were checked.",
          "A dealer that withheld the {piece} less than {share} of the time might go unnoticed, "
          "and after the first {count} pieces only the counts were checked.",
          verdict_.checked, piece, share);
    }
    return tr_n(
        "In {count} piece, a dealer that withheld the {piece} less than {share} of the time might "
        "go unnoticed.",
        "In {count} pieces, a dealer that withheld the {piece} less than {share} of the time might "
        "go unnoticed.",
        verdict_.checked, piece, share);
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
    return tr_n(
        "{randomizer} could have dealt the first {count} piece, but not the next. The dealer may "
        "have changed there.",
        "{randomizer} could have dealt the first {count} pieces, but not the next. The dealer may "
        "have changed there.",
        *smallest->first_impossible - 1, name(smallest));
  }

  std::string only_in_mid_game() const {
    const Candidate* subject = verdict_.subject;
    if (!verdict_.best_fit() || subject == nullptr || !subject->impossible_from_start) return {};
    return prose({tr("{randomizer} fits only if the recording began in mid-game: from a game's "
                     "start, piece {number} is impossible.",
                     name(subject), *subject->impossible_from_start),
                  audience_.if_from_start});
  }

  std::string false_claim() const {
    if (verdict_.claim.name.empty() || verdict_.conclusion == Verdict::Conclusion::as_claimed)
      return {};
    const std::string claimed = claimed_name(verdict_, audience_);
    if (!verdict_.claimed) return audience_.claim_not_tried(claimed);
    if (verdict_.claimed == verdict_.subject && !verdict_.fits_nothing()) return {};
    return tr("The file names {randomizer}, but the pieces do not bear that out.", claimed);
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
    return audience.brief ? tr("Several randomizers") : "as named";
  if (const Family* family = verdict.family())
    return audience.brief ? family_title(*family) : fmt::format("{} family", family->name);
  if (verdict.too_short()) return audience.brief ? tr("Too short to tell") : "too short to tell";
  if (verdict.conclusion == Verdict::Conclusion::hold_wins)
    return tr("{randomizer} through hold?", name_for(*verdict.through_hold->model, audience));
  if (verdict.fits_nothing()) return audience.brief ? tr("Nothing fits") : "nothing fits";
  const std::string favourite = name_for(*verdict.favourite()->model, audience);
  return verdict.with_slips ? tr("{randomizer} with slips", favourite) : favourite;
}

std::string prose(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return joined(sentences, " ");
}

std::string answer_text(const Findings& findings, const Verdict& verdict,
                        const Audience& audience) {
  return VerdictText(findings, verdict, audience).answer();
}

std::string caveats_text(const Findings& findings, const Verdict& verdict,
                         const Audience& audience) {
  return VerdictText(findings, verdict, audience).caveats();
}

std::vector<std::string> paragraphs(const Findings& findings, const Verdict& verdict,
                                    const Audience& audience) {
  const VerdictText text(findings, verdict, audience);
  std::vector<std::string> all{text.answer(), text.caveats()};
  std::erase(all, "");
  for (const Verdict::Luck& luck : verdict.luck)
    all.push_back(luck_text(findings, verdict, luck, audience));
  return all;
}

}  // namespace drought::audit
