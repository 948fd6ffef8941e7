#include "randomizers/dealing/chain_table.hpp"

#include <bit>
#include <utility>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/progress.hpp"

namespace drought {
namespace {

using Target = ChainTable::Target;
using Column = ChainTable::Column;
constexpr int symbol_bits = ChainTable::symbol_bits;
constexpr Target symbol_mask = (1 << symbol_bits) - 1;
constexpr StateId max_states = 8191;
constexpr std::size_t max_edges_per_state = 16;

int bits_for(std::size_t edges) {
  return std::max(symbol_bits, static_cast<int>(std::bit_width(edges - 1)));
}

void append_state(std::span<const Edge> edges, int bits, std::vector<Column>& columns) {
  std::vector<Target> targets;
  std::vector<double> chances;
  for (const Edge& edge : edges) {
    targets.push_back(static_cast<Target>(edge.to << symbol_bits | edge.symbol));
    chances.push_back(edge.chance);
  }
  report_progress({Activity::building_tables, steps_per_kept_byte * (sizeof(Column) << bits)});
  append_alias_columns<Target>(targets, chances, bits, columns);
}

/// Each piece takes half a random word, and a lookup that must wait for the one before. To hide
/// that wait, eight stretches of a batch are walked side by side, each from a guessed state. Then
/// each stretch is walked again from its true state until the two walks meet, which they soon do
/// as they share their draws. The result is exactly that of one walk.
template <int Bits>
class ChainDealer final : public Dealer {
 public:
  ChainDealer(std::shared_ptr<const ChainTable> table, Seed seed)
      : table_(std::move(table)), bits_(seed) {}

 private:
  static constexpr int lanes = 8;
  /// This is a multiple of the usual bag sizes, so that a guess starts at the right point of a bag.
  static constexpr int stretch = 1008;

  static Target follow(const Column* columns, std::uint32_t from, std::uint32_t draw) {
    return columns[((from & ~symbol_mask) << (Bits - symbol_bits)) + (draw >> (32 - Bits))](draw);
  }

  std::span<const Symbol> next_batch() override {
    if (!std::exchange(opened_, true)) {
      const auto draw = static_cast<std::uint32_t>(bits_.next());
      at_ = table_->opening[draw >> (32 - table_->opening_bits)](draw);
      batch_[0] = at_ & symbol_mask;
      return {batch_.data(), 1};
    }
    walk_from_guesses();
    for (int lane = 1; lane < lanes; ++lane) correct(lane);
    for (std::size_t i = 0; i < batch_.size(); ++i) batch_[i] = walk_[i] & symbol_mask;
    at_ = walk_.back();
    bits_.skip(walk_.size() / 2);
    return batch_;
  }

  void walk_from_guesses() {
    const Column* columns = table_->columns.data();
    const RandomBits bits = bits_;
    std::array<std::uint32_t, lanes> at{};
    at.fill(at_);
    for (int pair = 0; pair < stretch / 2; ++pair) {
#pragma GCC unroll 8
      for (int lane = 0; lane < lanes; ++lane) {
        const int index = lane * (stretch / 2) + pair;
        const std::uint64_t word = bits.peek(index);
        const Target first = follow(columns, at[lane], static_cast<std::uint32_t>(word));
        at[lane] = follow(columns, first, static_cast<std::uint32_t>(word >> 32));
        walk_[2 * index] = first;
        walk_[2 * index + 1] = at[lane];
      }
    }
  }

  void correct(int lane) {
    Target at = walk_[lane * stretch - 1];
    for (int i = lane * stretch; i < (lane + 1) * stretch; ++i) {
      const auto draw = static_cast<std::uint32_t>(bits_.peek(i / 2) >> (i % 2 * 32));
      at = follow(table_->columns.data(), at, draw);
      if (std::exchange(walk_[i], at) == at) return;
    }
  }

  std::shared_ptr<const ChainTable> table_;
  RandomBits bits_;
  bool opened_ = false;
  Target at_ = 0;
  std::array<Target, lanes * stretch> walk_{};
  std::array<Symbol, lanes * stretch> batch_{};
};

}  // namespace

std::shared_ptr<const ChainTable> make_chain_table(const Recipe& recipe) {
  if (recipe.alphabet.size() > few_symbols) return {};
  const auto chain = explore(recipe, {.max_states = max_states}).chain;
  return chain ? make_chain_table(*chain) : nullptr;
}

std::shared_ptr<const ChainTable> make_chain_table(const Chain& chain) {
  if (chain.symbols() > few_symbols || chain.states() > max_states + 1) return {};
  std::size_t widest = 1;
  for (StateId state = 1; state < chain.states(); ++state) {
    widest = std::max(widest, chain.edges(state).size());
  }
  if (widest > max_edges_per_state) return {};

  auto table = std::make_shared<ChainTable>();
  table->opening_bits = bits_for(chain.edges(0).size());
  append_state(chain.edges(0), table->opening_bits, table->opening);
  table->bits = bits_for(widest);
  table->columns.resize(std::size_t{1} << table->bits);  // State 0 has its own table.
  for (StateId state = 1; state < chain.states(); ++state) {
    append_state(chain.edges(state), table->bits, table->columns);
  }
  return table;
}

std::unique_ptr<Dealer> chain_dealer(std::shared_ptr<const ChainTable> table, Seed seed) {
  if (table->bits == 3) return std::make_unique<ChainDealer<3>>(std::move(table), seed);
  return std::make_unique<ChainDealer<4>>(std::move(table), seed);
}

}  // namespace drought
