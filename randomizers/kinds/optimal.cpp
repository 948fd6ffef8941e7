// Of all the randomizers that meet some constraints, `optimal` is the one with the most entropy. A
// piece's rank is its place in the order last dealt: rank 0 is the newest piece.
#include <algorithm>
#include <functional>
#include <utility>

#include "randomizers/catalogue/constraints_file.hpp"
#include "randomizers/core/kind_table.hpp"

namespace drought::kinds {
namespace {

/// Rows is a copy of the table at 32 bytes a state, so that the usual one fits in the L1 cache.
struct Rows {
  struct alignas(32) Row {
    /// These are the cumulative chances of the ranks, in 65,536ths, rounded down.
    std::array<std::uint16_t, few_symbols> ends{};
    std::array<std::uint16_t, few_symbols> next{};
  };

  std::vector<Row> rows;
  std::vector<Weight> totals;

  Rows(std::span<const AgeChoice> table, int symbols) {
    for (; !table.empty(); table = table.subspan(symbols)) {
      Weight& total = totals.emplace_back();
      for (const AgeChoice& choice : table.first(symbols)) total += choice.weight;
      Row& row = rows.emplace_back();
      row.ends.fill(UINT16_MAX);
      Wide passed = 0;
      for (int rank = 0; rank < symbols; ++rank) {
        passed += table[rank].weight;
        if (passed < total) row.ends[rank] = static_cast<std::uint16_t>((passed << 16) / total);
        row.next[rank] = static_cast<std::uint16_t>(table[rank].next);
      }
    }
  }
};

struct Optimal {
  struct State {
    std::uint32_t ages = 0;     ///< This is the number of a state of the table.
    std::uint32_t unshown = 0;  ///< So many pieces of the opening shuffle are still to come.
    PerSymbol<Symbol> order{};  ///< These are the pieces, newest first.
  };

  ConstraintsFile file;
  int symbols = file.constraints().symbols;
  Groups alike = file.constraints().groups();
  /// The table can take seconds to make, so that is put off until the first piece.
  std::shared_ptr<KindTable<AgeChoice>> lazy_table = std::make_shared<KindTable<AgeChoice>>();
  std::shared_ptr<Lazy<Rows>> lazy_rows = std::make_shared<Lazy<Rows>>();

  const std::vector<AgeChoice>& table() const {
    return lazy_table->get([this] { return file.table(); });
  }

  /// Takes one step of the opening shuffle, which is within groups and from oldest to newest.
  Symbol draw(State& state, Chance& chance) const {
    Symbol& last = state.order[--state.unshown];
    PerSymbol<Symbol*> rivals{};
    int count = 0;
    for (Symbol& piece : std::span(state.order).first(state.unshown + 1)) {
      if (alike.of(piece) == alike.of(last)) rivals[count++] = &piece;
    }
    if (count > 1) std::swap(last, *rivals[chance.below(count)]);
    return last;
  }

  /// A game starts as if a shuffled set of all the pieces had just been dealt. A large alphabet has
  /// too many orders to list in one step, so there the set is really dealt, a piece at a time.
  State start(Chance& chance) const {
    const auto openings = static_cast<int>(
        (std::ranges::partition_point(table(), &AgeChoice::opens) - table().begin()) / symbols);
    State state{static_cast<std::uint32_t>(openings > 1 ? chance.below(openings) : 0),
                static_cast<std::uint32_t>(symbols)};
    for (int rank = 0; rank < symbols; ++rank)
      state.order[rank] = table()[state.ages * symbols + rank].group;
    name_in_order(state);
    while (symbols <= few_symbols && state.unshown > 0) draw(state, chance);
    return state;
  }

  Symbol step(State& state, Chance& chance) const {
    if (state.unshown > 0) return draw(state, chance);
    const AgeChoice* choices = &table()[state.ages * symbols];
    PerSymbol<Weight> weights;
    std::transform(choices, choices + symbols, weights.begin(), std::mem_fn(&AgeChoice::weight));
    const int rank = chance.pick(std::span(weights).first(symbols));
    std::rotate(state.order.begin(), state.order.begin() + rank, state.order.begin() + rank + 1);
    state.ages = choices[rank].next;
    return state.order[0];
  }

  /// The top bits of a random word nearly always decide the rank. Where they do not, or the word
  /// might be rejected, the plain step is taken.
  bool steps(State& state, RandomChance& chance, std::span<Symbol> pieces) const {
    if (symbols > few_symbols || table().size() / symbols > UINT16_MAX) return false;
    const Rows& quick = lazy_rows->get([this] { return Rows(table(), symbols); });
    while (!pieces.empty()) {
      pieces = pieces.subspan(sure_steps(quick, state, chance.bits(), pieces));
      if (pieces.empty()) break;
      pieces.front() = step(state, chance);
      pieces = pieces.subspan(1);
    }
    return true;
  }

  /// Deals until a word's top bits leave the rank in doubt, and returns how many pieces it dealt.
  static std::size_t sure_steps(const Rows& quick, State& state, RandomBits& source,
                                std::span<Symbol> pieces) {
    const Rows::Row* rows = quick.rows.data();
    const Weight* totals = quick.totals.data();
    const RandomBits bits = source;
    std::uint64_t order = 0;
    for (int rank = few_symbols; rank-- > 0;) order = order << 8 | state.order[rank];
    std::size_t ages = state.ages;
    std::size_t done = 0;
    for (; done < pieces.size(); ++done) {
      const std::uint64_t word = bits.peek(done);
      const auto top = static_cast<std::uint16_t>(word >> 48);
      const Rows::Row& row = rows[ages];
      std::size_t rank = 0;
#pragma GCC unroll 7
      for (int i = 0; i < few_symbols - 1; ++i) rank += row.ends[i] < top ? 1 : 0;
      if (row.ends[rank] == top || word * totals[ages] < totals[ages]) break;
      ages = row.next[rank];
      // `order` has a byte for each rank. Dealing rank 2 turns the bytes D C B A into D B A C.
      const std::uint64_t newer = (std::uint64_t{1} << 8 * rank) - 1;
      pieces[done] = static_cast<Symbol>(order >> 8 * rank);
      order = (order & ~newer << 8) | (order & newer) << 8 | pieces[done];
    }
    source.skip(done);
    state.ages = static_cast<std::uint32_t>(ages);
    for (int rank = 0; rank < few_symbols; ++rank) state.order[rank] = order >> 8 * rank;
    return done;
  }

  /// Gives each rank the first unused piece from the group of the piece that has that rank.
  void name_in_order(State& state) const {
    SymbolSet used;
    for (Symbol& piece : std::span(state.order).first(symbols)) {
      const Symbol group = piece = alike.of(piece);
      while (used[piece] || alike.of(piece) != group) ++piece;
      used.set(piece);
    }
  }

  Renaming standardise(State& state) const {
    const PerSymbol<Symbol> before = state.order;
    name_in_order(state);
    Renaming renaming;
    for (int rank = 0; rank < symbols; ++rank) renaming.set(before[rank], state.order[rank]);
    return renaming;
  }
};

}  // namespace

KindPtr optimal(const Parameters& parameters) {
  const Optimal kind{ConstraintsFile(parameters)};
  return make_kind(kind, {.alike = kind.alike,
                          .shuffles_names = kind.symbols <= few_symbols,
                          .opens_evenly = kind.file.constraints().max_runs.empty(),
                          .table = kind.lazy_table});
}

}  // namespace drought::kinds
