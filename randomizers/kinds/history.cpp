// A history randomizer rolls up to `rolls` times for a piece that is not among the last few, and
// keeps the last roll anyway. One weighted choice stands in for the rolls, with the same chances.
#include <algorithm>
#include <bit>
#include <cmath>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/language/message.hpp"

namespace drought::kinds {
namespace {

constexpr int max_history = 16;
constexpr int max_rolls = 20;

/// Returns the most rolls for which symbols^rolls still fits in a Weight.
int most_rolls(int symbols) {
  int rolls = 0;
  for (Weight room = UINT64_MAX / symbols; room > 0 && rolls < max_rolls; room /= symbols) ++rolls;
  return rolls;
}

struct History {
  static constexpr Symbol empty = max_symbols;
  /// The state is the last pieces, newest first.
  using State = std::array<Symbol, max_history>;

  int symbols = 0;
  int length = 0;
  State opening{};
  /// Element h is the weight of a piece outside, or inside, a history of h different pieces.
  std::array<Weight, max_symbols + 1> fresh{};
  std::array<Weight, max_symbols + 1> recent{};

  State start(Chance& /*chance*/) const { return opening; }

  Symbol step(State& history, Chance& chance) const {
    std::uint64_t seen = 0;
    for (int i = 0; i < length; ++i) seen |= std::uint64_t{1} << history[i];
    const int different = std::popcount(seen & ~(std::uint64_t{1} << empty));
    PerSymbol<Weight> weights;
    for (int piece = 0; piece < symbols; ++piece) {
      weights[piece] = (seen >> piece & 1U) != 0 ? recent[different] : fresh[different];
    }
    const Symbol piece = chance.pick(std::span(weights).first(symbols));
    if (length > 0) {
      std::shift_right(history.begin(), history.begin() + length, 1);
      history[0] = piece;
    }
    return piece;
  }

  /// Only a piece's newest place matters, as it is the last to leave the history.
  Renaming standardise(State& history) const {
    const State before = history;
    std::array<int, max_symbols + 1> ages{};
    ages.fill(length);
    for (int i = length; i-- > 0;) ages[before[i]] = i;
    const auto age = [&](int piece) { return ages[piece]; };
    const Renaming renaming = Groups().sorted_by(symbols, age);
    for (int i = 0; i < length; ++i)
      history[i] = before[i] != empty && age(before[i]) == i ? renaming(before[i]) : empty;
    return renaming;
  }

  /// Of the n^r ways that r rolls can fall, with h pieces recent, h^(r-1) end on a given recent
  /// piece, and n^(r-1) + h n^(r-2) + ... + h^(r-1) on a given fresh one.
  void set_rolls(int rolls) {
    for (int different = 0; different <= symbols; ++different) {
      fresh[different] = recent[different] = 1;
      for (int roll = 1; roll < rolls; ++roll) {
        recent[different] *= different;
        fresh[different] = fresh[different] * symbols + recent[different];
      }
    }
  }
};

}  // namespace

KindPtr history(const Parameters& parameters) {
  parameters.keys({"history", "rolls", "start"});
  const Field& file = parameters.file();
  const Field& length = file.at("history");
  History kind{parameters.symbols(), static_cast<int>(length.integer(0, max_history))};

  if (const Field* rolls = file.find("rolls")) {
    kind.set_rolls(static_cast<int>(rolls->integer(1, most_rolls(kind.symbols))));
  } else if (kind.length >= kind.symbols) {
    length.fail(tr("a history of {length} forbids every piece; shorten it to {most} or set 'rolls'",
                   kind.length, kind.symbols - 1));
  } else {
    kind.fresh.fill(1);
  }

  kind.opening.fill(History::empty);
  if (const Field* start = file.find("start")) {
    const std::vector<Symbol> pieces = parameters.letters(*start);
    if (std::ssize(pieces) > kind.length) {
      start->fail(tr("'start' is longer than the history of {length}", kind.length));
    }
    std::ranges::copy(pieces, kind.opening.begin());
  }
  // A strict history of all pieces but one deals a fixed loop, which `start` decides for good.
  const bool biased = file.find("rolls") == nullptr && kind.length == kind.symbols - 1 &&
                      file.find("start") != nullptr;
  return make_kind(kind, {.unfolded = biased || std::pow(kind.symbols, kind.length) < 5000});
}

}  // namespace drought::kinds
