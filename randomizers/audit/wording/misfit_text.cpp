#include <fmt/format.h>

#include <algorithm>

#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought::audit {
namespace {

using Kind = Misfit::Kind;

const char* place_pattern(const Misfit& misfit) {
  const bool at_end = std::cmp_equal(misfit.last, misfit.model->tracker->bag()->size);
  if (misfit.first == misfit.last) {
    if (misfit.first == 1)
      return "The {piece} was the first of its bag {times}, where {dealer} gives {expected}.";
    return at_end ? "The {piece} was the last of its bag {times}, where {dealer} gives {expected}."
                  : "The {piece} was piece {first} of its bag {times}, where {dealer} gives "
                    "{expected}.";
  }
  if (misfit.first == 1)
    return "The {piece} was among the first {places} pieces of its bag {times}, where {dealer} "
           "gives {expected}.";
  return at_end ? "The {piece} was among the last {places} pieces of its bag {times}, where "
                  "{dealer} gives {expected}."
                : "The {piece} was among pieces {first} to {last} of its bag {times}, where "
                  "{dealer} gives {expected}.";
}

const char* waits_pattern(const Misfit& misfit) {
  if (!misfit.piece) {
    return misfit.too_few()
               ? "Droughts ran too long: a piece came {times} after a wait of {first} "
                 "or more, where {dealer} gives {expected}."
               : "Droughts ended too soon: a piece came {times} after a wait of {first} "
                 "or more, where {dealer} gives {expected}.";
  }
  return misfit.too_few()
             ? "The {piece} droughts ran too long: when it had been missing for {first} pieces or "
               "more, it came next {times} out of {trials}, where {dealer} gives {expected}."
             : "The {piece} droughts ended too soon: when it had been missing for {first} pieces "
               "or more, it came next {times} out of {trials}, where {dealer} gives {expected}.";
}

const char* pattern_for(const Misfit& misfit) {
  switch (misfit.kind) {
    case Kind::count:
      return misfit.observed == 0
                 ? "The {piece} never came, where {dealer} gives {expected} of them."
                 : "The {piece} came {times}, where {dealer} gives {expected}.";
    case Kind::repeats:
      return misfit.observed == 0
                 ? "No piece ever came twice running, where {dealer} gives {expected} such repeats."
                 : "A piece came twice running {times}, where {dealer} gives {expected}.";
    case Kind::place: return place_pattern(misfit);
    case Kind::drought:
      return "The {piece} once stayed away for {observed} pieces, where the mean wait under "
             "{dealer} is {expected}.";
    case Kind::waits: return waits_pattern(misfit);
    case Kind::follows:
      return misfit.previous == misfit.piece
                 ? "The {piece} came twice running {times}, where {dealer} gives {expected}."
                 : "The {piece} came straight after the {previous} {times}, where {dealer} gives "
                   "{expected}.";
    case Kind::lost:
      return "The {piece} went missing {times} in {trials} slips, where slips made by chance give "
             "{expected}.";
    case Kind::added:
      return "An extra {piece} came {times} in {trials} slips, where slips made by chance give "
             "{expected}.";
    case Kind::timing: break;
  }
  return misfit.too_few() ? "The {piece} kept coming late: it came {times}, but was due {expected} "
                            "times under {dealer}."
                          : "The {piece} kept coming early: it came {times}, but was due only "
                            "{expected} times under {dealer}.";
}

/// Returns the greatest power of ten that the odds pass, up to a trillion.
std::string odds_passed(double chance) {
  const int zeros = static_cast<int>(std::clamp(-std::log10(chance + 1e-300), 0.0, 12.0));
  if (zeros < 6) return grouped(std::llround(std::pow(10, zeros)));
  const char* unit = std::array{"million", "billion", "trillion"}[zeros / 3 - 2];
  return fmt::format("{} {}", std::array{"a", "10", "100"}[zeros % 3], unit);
}

}  // namespace

std::string name_for(const Model& model, const Audience& audience) {
  return shortened(audience.brief ? model.randomizer.info().title : model.randomizer.name(), 40);
}

std::string misfit_text(const Misfit& misfit, bool several, const Audience& audience) {
  using fmt::arg;
  const Model& model = *misfit.model;
  const bool die = model.builtin && model.randomizer.name() == "uniform";
  const std::string finding = fmt::format(
      fmt::runtime(pattern_for(misfit)), arg("piece", tetrominoes.name(misfit.piece.value_or(0))),
      arg("previous", tetrominoes.name(misfit.previous)),
      arg("times", counted(misfit.observed, "time")), arg("observed", grouped(misfit.observed)),
      arg("trials", grouped(misfit.trials)),
      arg("expected", misfit.expected < 9.5 ? fmt::format("{:.2g}", misfit.expected)
                                            : grouped(std::llround(misfit.expected))),
      arg("dealer", die ? "a fair die" : name_for(model, audience)), arg("first", misfit.first),
      arg("last", misfit.last), arg("places", misfit.last - misfit.first + 1));
  const char* rarity = several && misfit.game == 0
                           ? "That happens less than once in {} files like this one."
                           : "That happens less than once in {} games.";
  return finding + " " + fmt::format(fmt::runtime(rarity), odds_passed(misfit.chance));
}

std::string_view kind_name(Misfit::Kind kind) {
  return std::array{"count",   "repeats", "place", "drought", "waits",
                    "follows", "timing",  "lost",  "added"}[static_cast<int>(kind)];
}

}  // namespace drought::audit
