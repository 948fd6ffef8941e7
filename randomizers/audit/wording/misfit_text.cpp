#include <fmt/format.h>

#include <algorithm>

#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::audit {
namespace {

using Kind = Misfit::Kind;

/// These are the values that most of a misfit's sentences name.
struct MisfitWords {
  std::string piece;
  std::string dealer;
  std::string expected;
};

std::string place_text(const Misfit& misfit, const MisfitWords& words) {
  const auto& [piece, dealer, expected] = words;
  const bool at_end = std::cmp_equal(misfit.last, misfit.model->tracker->bag()->size);
  const std::uint64_t places = misfit.last - misfit.first + 1;
  if (places == 1 && misfit.first == 1)
    return tr_n(
        "The {piece} was the first of its bag {count} time, where {randomizer} gives {expected}.",
        "The {piece} was the first of its bag {count} times, where {randomizer} gives {expected}.",
        misfit.observed, piece, dealer, expected);
  if (places == 1 && at_end)
    return tr_n(
        "The {piece} was the last of its bag {count} time, where {randomizer} gives {expected}.",
        "The {piece} was the last of its bag {count} times, where {randomizer} gives {expected}.",
        misfit.observed, piece, dealer, expected);
  if (places == 1)
    return tr_n(
        "The {piece} was piece {place} of its bag {count} time, where {randomizer} gives "
        "{expected}.",
        "The {piece} was piece {place} of its bag {count} times, where {randomizer} gives "
        "{expected}.",
        misfit.observed, piece, misfit.first, dealer, expected);
  if (misfit.first == 1) {
    // Translators: Word this so that no noun depends on {places}.
    return tr_n(
        "The {piece} was among the first {places} pieces of its bag {count} time, where "
        "{randomizer} gives {expected}.",
        "The {piece} was among the first {places} pieces of its bag {count} times, where "
        "{randomizer} gives {expected}.",
        misfit.observed, piece, places, dealer, expected);
  }
  if (at_end) {
    // Translators: Word this so that no noun depends on {places}.
    return tr_n(
        "The {piece} was among the last {places} pieces of its bag {count} time, where "
        "{randomizer} gives {expected}.",
        "The {piece} was among the last {places} pieces of its bag {count} times, where "
        "{randomizer} gives {expected}.",
        misfit.observed, piece, places, dealer, expected);
  }
  return tr_n(
      "The {piece} was among pieces {first} to {last} of its bag {count} time, where {randomizer} "
      "gives {expected}.",
      "The {piece} was among pieces {first} to {last} of its bag {count} times, where {randomizer} "
      "gives {expected}.",
      misfit.observed, piece, misfit.first, misfit.last, dealer, expected);
}

std::string waits_text(const Misfit& misfit, const MisfitWords& words) {
  const auto& [piece, dealer, expected] = words;
  if (!misfit.piece) {
    return misfit.too_few() ? tr_n(
                                  "Droughts ran too long: a piece came {count} time after a wait "
                                  "of {wait} or more, where {randomizer} gives {expected}.",
                                  "Droughts ran too long: a piece came {count} times after a wait "
                                  "of {wait} or more, where {randomizer} gives {expected}.",
                                  misfit.observed, misfit.first, dealer, expected)
                            : tr_n(
                                  "Droughts ended too soon: a piece came {count} time after a wait "
                                  "of {wait} or more, where {randomizer} gives {expected}.",
                                  "Droughts ended too soon: a piece came {count} times after a "
                                  "wait of {wait} or more, where {randomizer} gives {expected}.",
                                  misfit.observed, misfit.first, dealer, expected);
  }
  return misfit.too_few()
             ? tr_n(
                   "The {piece} droughts ran too long: after a wait of {wait} or more, it came "
                   "next {count} time out of {trials}, where {randomizer} gives {expected}.",
                   "The {piece} droughts ran too long: after a wait of {wait} or more, it came "
                   "next {count} times out of {trials}, where {randomizer} gives {expected}.",
                   misfit.observed, piece, misfit.first, misfit.trials, dealer, expected)
             : tr_n(
                   "The {piece} droughts ended too soon: after a wait of {wait} or more, it came "
                   "next {count} time out of {trials}, where {randomizer} gives {expected}.",
                   "The {piece} droughts ended too soon: after a wait of {wait} or more, it came "
                   "next {count} times out of {trials}, where {randomizer} gives {expected}.",
                   misfit.observed, piece, misfit.first, misfit.trials, dealer, expected);
}

std::string finding_text(const Misfit& misfit, const MisfitWords& words) {
  const auto& [piece, dealer, expected] = words;
  switch (misfit.kind) {
    case Kind::count:
      if (misfit.observed == 0)
        return tr("The {piece} never came, where {randomizer} gives {expected} of them.", piece,
                  dealer, expected);
      // Translators: {expected} is how many the randomizer gives on average. It may have decimals.
      return tr_n("The {piece} came {count} time, where {randomizer} gives {expected}.",
                  "The {piece} came {count} times, where {randomizer} gives {expected}.",
                  misfit.observed, piece, dealer, expected);
    case Kind::repeats:
      if (misfit.observed == 0)
        return tr(
            "No piece ever came twice running, where {randomizer} gives {expected} such repeats.",
            dealer, expected);
      return tr_n("A piece came twice running {count} time, where {randomizer} gives {expected}.",
                  "A piece came twice running {count} times, where {randomizer} gives {expected}.",
                  misfit.observed, dealer, expected);
    case Kind::place: return place_text(misfit, words);
    case Kind::drought:
      return tr_n(
          "The {piece} once stayed away for {count} piece, where the mean wait under {randomizer} "
          "is {expected}.",
          "The {piece} once stayed away for {count} pieces, where the mean wait under {randomizer} "
          "is {expected}.",
          misfit.observed, piece, dealer, expected);
    case Kind::waits: return waits_text(misfit, words);
    case Kind::follows:
      if (misfit.previous == misfit.piece)
        return tr_n(
            "The {piece} came twice running {count} time, where {randomizer} gives {expected}.",
            "The {piece} came twice running {count} times, where {randomizer} gives {expected}.",
            misfit.observed, piece, dealer, expected);
      return tr_n(
          "The {piece} came straight after the {previous} {count} time, where {randomizer} gives "
          "{expected}.",
          "The {piece} came straight after the {previous} {count} times, where {randomizer} gives "
          "{expected}.",
          misfit.observed, piece, tetrominoes.name(misfit.previous), dealer, expected);
    case Kind::lost:
      // Translators: Word this so that no noun depends on {slips}, which counts all the slips.
      return tr_n(
          "The {piece} went missing {count} time in {slips} slips, where slips made by chance give "
          "{expected}.",
          "The {piece} went missing {count} times in {slips} slips, where slips made by chance "
          "give {expected}.",
          misfit.observed, piece, misfit.trials, expected);
    case Kind::added:
      // Translators: Word this so that no noun depends on {slips}, which counts all the slips.
      return tr_n(
          "An extra {piece} came {count} time in {slips} slips, where slips made by chance give "
          "{expected}.",
          "An extra {piece} came {count} times in {slips} slips, where slips made by chance give "
          "{expected}.",
          misfit.observed, piece, misfit.trials, expected);
    case Kind::timing: break;
  }
  return misfit.too_few() ? tr_n(
                                "The {piece} kept coming late: it came {count} time, where "
                                "{expected} were due under {randomizer}.",
                                "The {piece} kept coming late: it came {count} times, where "
                                "{expected} were due under {randomizer}.",
                                misfit.observed, piece, expected, dealer)
                          : tr_n(
                                "The {piece} kept coming early: it came {count} time, where only "
                                "{expected} were due under {randomizer}.",
                                "The {piece} kept coming early: it came {count} times, where only "
                                "{expected} were due under {randomizer}.",
                                misfit.observed, piece, expected, dealer);
}

/// Gives the greatest power of ten that the odds pass, up to a trillion.
std::string how_rare(double chance, bool of_files) {
  const int zeros = static_cast<int>(std::clamp(-std::log10(chance + 1e-300), 0.0, 12.0));
  const std::int64_t count = std::llround(std::pow(10, zeros < 6 ? zeros : zeros % 3));
  if (zeros < 6) {
    return of_files ? tr_n("That happens less than once in {count} file like this one.",
                           "That happens less than once in {count} files like this one.", count)
                    : tr_n("That happens less than once in {count} game.",
                           "That happens less than once in {count} games.", count);
  }
  if (zeros < 9) {
    return of_files
               ? tr_n("That happens less than once in {count} million files like this one.",
                      "That happens less than once in {count} million files like this one.", count)
               : tr_n("That happens less than once in {count} million games.",
                      "That happens less than once in {count} million games.", count);
  }
  if (zeros < 12) {
    return of_files
               ? tr_n("That happens less than once in {count} billion files like this one.",
                      "That happens less than once in {count} billion files like this one.", count)
               : tr_n("That happens less than once in {count} billion games.",
                      "That happens less than once in {count} billion games.", count);
  }
  return of_files ? tr("That happens less than once in a trillion files like this one.")
                  : tr("That happens less than once in a trillion games.");
}

}  // namespace

std::string expected_text(double count) {
  return count < 9.5 ? with_decimal_mark(fmt::format("{:.2g}", count))
                     : grouped(std::llround(count));
}

std::string name_for(const Model& model, const Audience& audience) {
  return shortened(
      audience.brief ? tr_asset(model.randomizer.info().title) : shown_name(model.randomizer), 40);
}

std::string misfit_text(const Misfit& misfit, bool several, const Audience& audience) {
  const Model& model = *misfit.model;
  const bool die = model.builtin && model.randomizer.name() == "uniform";
  const MisfitWords words{
      tetrominoes.name(misfit.piece.value_or(0)),
      die ? tr_in("in place of a randomizer's title", "a fair die") : name_for(model, audience),
      expected_text(misfit.expected)};
  return finding_text(misfit, words) + " " + how_rare(misfit.chance, several && misfit.game == 0);
}

std::string_view kind_name(Misfit::Kind kind) {
  return std::array{"count",   "repeats", "place", "drought", "waits",
                    "follows", "timing",  "lost",  "added"}[static_cast<int>(kind)];
}

}  // namespace drought::audit
