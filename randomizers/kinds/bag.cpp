// A bag is filled, shuffled and dealt, again and again. Drawing from what is left has the same
// chances as shuffling. An extra is a blank card, which becomes a random piece when it is drawn.
#include <bit>
#include <numeric>
#include <utility>

#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::kinds {
namespace {

constexpr int max_bag = 1000;

template <int Width>
struct Bag {
  static constexpr int blank = Width;
  /// The state counts the cards that are left of each piece. Its last element counts the blanks.
  using State = std::array<std::uint16_t, Width + 1>;

  State full{};
  int symbols = 0;
  int drop = 0;
  /// Pieces are alike if the bag has the same number of copies of them.
  Groups alike;

  static int size(const State& left) { return std::accumulate(left.begin(), left.end(), 0); }

  State start(Chance& /*chance*/) const { return full; }

  Symbol step(State& left, Chance& chance) const {
    std::array<Weight, Width + 1> weights{};
    std::ranges::copy(left, weights.begin());
    const int card = chance.pick(weights);
    --left[card];
    if (size(left) == drop) left = full;
    return card == blank ? chance.below(symbols) : card;
  }

  /// Byte i of `sums` counts the cards left of pieces 0 to i, and the last byte adds the blanks.
  /// Adding 127 - draw to every byte sets the top bit of those that exceed the draw. With the cards
  /// 0, 2, 2 the sums are 1 1 3. A draw of 1 makes them 127 127 129, so piece 2 is dealt.
  bool steps(State& left, RandomChance& chance, std::span<Symbol> pieces) const {
    constexpr int last_byte = 7;
    constexpr std::uint64_t ones = 0x0101010101010101;
    if (symbols > last_byte || size(full) > 127) return false;
    const auto packed = [](const State& cards) {
      std::uint64_t counts = cards[blank];
      for (int piece = last_byte; piece-- > 0;) counts = counts << 8 | cards[piece];
      return counts * ones;
    };
    const std::uint64_t refill = packed(full);
    std::uint64_t sums = packed(left);
    std::uint64_t cards = sums >> 56;
    for (Symbol& piece : pieces) {
      const std::uint64_t above = (sums + (127 - chance.bits().below(cards)) * ones) >> 7 & ones;
      const int card = std::countr_zero(above) / 8;
      piece = card == last_byte ? chance.below(symbols) : card;
      sums -= above;
      if (std::cmp_not_equal(--cards, drop)) continue;
      sums = refill;
      cards = sums >> 56;
    }
    const std::uint64_t counts = sums - (sums << 8);
    for (int card = 0; card <= last_byte; ++card)
      left[card == last_byte ? blank : card] = counts >> 8 * card & 0xFF;
    return true;
  }

  Renaming standardise(State& left) const {
    const State before = left;
    const Renaming renaming = alike.sorted_by(symbols, [&](int piece) { return before[piece]; });
    for (int piece = 0; piece < symbols; ++piece) left[renaming(piece)] = before[piece];
    return renaming;
  }

  /// The cards of all these symbols become cards of the first.
  void merge(State& left, SymbolSet merged) const {
    int first = -1;
    for (int piece = 0; piece < symbols; ++piece) {
      if (!merged[piece]) continue;
      if (first < 0) first = piece;
      if (piece != first) left[first] += std::exchange(left[piece], 0);
    }
  }
};

}  // namespace

KindPtr bag(const Parameters& parameters) {
  parameters.keys({"pieces", "copies", "extras", "drop"});
  const Field& file = parameters.file();
  const Field* pieces = file.find("pieces");
  const Field* copies = file.find("copies");
  if (pieces && copies) copies->fail(tr("give 'pieces' or 'copies', not both"));

  std::vector<Symbol> cards;
  if (pieces) {
    cards = parameters.letters(*pieces);
  } else {
    cards.resize(file.integer_or("copies", 1, 0, max_bag) * parameters.symbols());
    for (std::size_t i = 0; i < cards.size(); ++i) cards[i] = i % parameters.symbols();
  }
  const int extras = file.integer_or("extras", 0, 0, max_bag);
  const int size = static_cast<int>(cards.size()) + extras;
  const Field* contents = pieces ? pieces : copies;
  const Field& blamed = contents ? *contents : file.at("kind");
  if (size == 0) blamed.fail(tr("the bag is empty"));
  if (size > max_bag) {
    blamed.fail(tr_n("the bag holds {count} piece; the limit is {limit}",
                     "the bag holds {count} pieces; the limit is {limit}", size, max_bag));
  }

  const int drop = file.integer_or("drop", 0, 0, max_bag);
  if (drop >= size)
    file.at("drop").fail(tr("dropping {drop} of {size} leaves the bag empty", drop, size));
  return with_width(parameters, [&](auto width) {
    Bag<width> kind{.symbols = parameters.symbols(), .drop = drop};
    for (const Symbol card : cards) ++kind.full[card];
    kind.full.back() = extras;
    kind.alike = Groups::by(kind.symbols, [&](int piece) { return kind.full[piece]; });
    // Small bags are not renamed, as the entropy of their extras needs a chain with all its states.
    double states = 1;
    for (const int count : kind.full) states *= count + 1;
    Traits traits{.round = size - drop,
                  .alike = kind.alike,
                  .unfolded = states <= Randomizer::max_exact_states};
    if (kind.symbols == Tracker::pieces)
      traits.tracker = trackers::of_bag(kind.full, extras, traits.round);
    return make_kind(kind, traits);
  });
}

}  // namespace drought::kinds
