#include "randomizers/dealing/round_table.hpp"

#include <cmath>
#include <cstring>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/progress.hpp"

namespace drought {
namespace {

using Row = RoundTable::Row;
constexpr int max_length = RoundTable::max_length;
constexpr std::size_t max_rows = 5040;
constexpr int rows_per_word = 4;

/// Returns every run of `length` pieces from a state, if they are few and equally likely.
std::vector<Row> equal_runs(const Chain& chain, StateId from, int length) {
  std::map<std::pair<Row, StateId>, double> paths{{{Row{}, from}, 1.0}};
  for (int at = 0; at < length; ++at) {
    std::map<std::pair<Row, StateId>, double> longer;
    for (const auto& [path, chance] : paths) {
      for (const Edge& edge : chain.edges(path.second)) {
        Row row = path.first;
        row[at] = edge.symbol;
        longer[{row, at + 1 < length ? edge.to : 0}] += chance * edge.chance;
      }
      if (longer.size() > max_rows) return {};
    }
    paths = std::move(longer);
    report_progress({Activity::building_tables, 200.0 * paths.size()});
  }
  std::vector<Row> rows;
  for (const auto& [path, chance] : paths) {
    if (std::abs(chance * static_cast<double>(paths.size()) - 1) > 1e-12) return {};
    rows.push_back(path.first);
  }
  return rows;
}

std::set<StateId> states_after(const Chain& chain, StateId from, int pieces) {
  std::set<StateId> states{from};
  for (int i = 0; i < pieces; ++i) {
    for (const StateId state : std::exchange(states, {})) {
      for (const Edge& edge : chain.edges(state)) states.insert(edge.to);
    }
  }
  return states;
}

/// Returns true if every round is dealt as the first is, whatever came before. A kind's `round` is
/// only a claim, and a wrong one would make the table deal with other chances than are proved.
bool rounds_are_alike(const Chain& chain, int round) {
  const std::vector<Row> first = equal_runs(chain, 0, round);
  if (first.empty()) return false;
  std::set<StateId> borders{0};
  for (std::vector<StateId> waiting{0}; !waiting.empty();) {
    const StateId from = waiting.back();
    waiting.pop_back();
    for (const StateId border : states_after(chain, from, round)) {
      if (!borders.insert(border).second) continue;
      if (equal_runs(chain, border, round) != first) return false;
      waiting.push_back(border);
    }
  }
  return true;
}

class RoundDealer final : public Dealer {
 public:
  RoundDealer(std::shared_ptr<const RoundTable> table, Seed seed)
      : table_(std::move(table)), bits_(seed) {}

 private:
  static constexpr int words_per_batch = 128;

  std::span<const Symbol> next_batch() override {
    return std::exchange(opened_, true) ? later_rounds() : opening();
  }

  std::span<const Symbol> opening() {
    const Row* row = nullptr;
    do {
      row = &table_->rows[bits_.below(table_->rows.size())];
    } while (table_->never_first[row->front()]);
    return {row->data(), static_cast<std::size_t>(table_->length)};
  }

  /// Each word is read as a fraction, whose first four digits in base `count` pick four rows. With
  /// 10 rows, 0.3141... picks rows 3, 1, 4 and 1. A word that would add bias is skipped.
  std::span<const Symbol> later_rounds() {
    const Row* rows = table_->rows.data();
    const std::uint64_t count = table_->rows.size();
    const std::uint64_t outcomes = count * count * count * count;
    const std::uint64_t surplus = (0 - outcomes) % outcomes;
    const std::ptrdiff_t length = table_->length;
    RandomBits bits = bits_;
    Symbol* out = batch_.data();
    for (int word = 0; word < words_per_batch; ++word) {
      std::uint64_t fraction = bits.next();
      while (fraction * outcomes < surplus) fraction = bits.next();
      for (int i = 0; i < rows_per_word; ++i) {
        const auto digit = static_cast<std::uint64_t>((Wide{fraction} * count) >> 64);
        fraction *= count;
        std::memcpy(out, &rows[digit], sizeof(Row));
        out += length;
      }
    }
    bits_ = bits;
    return {batch_.data(), out};
  }

  std::shared_ptr<const RoundTable> table_;
  RandomBits bits_;
  bool opened_ = false;
  std::array<Symbol, words_per_batch * rows_per_word * max_length> batch_{};
};

std::shared_ptr<RoundTable> table_of_rounds(const Chain& chain, int round) {
  if (!rounds_are_alike(chain, round)) return {};
  // Short rounds are dealt several to a row.
  auto table = std::make_shared<RoundTable>();
  for (int length = round; length <= max_length; length += round) {
    std::vector<Row> rows = equal_runs(chain, 0, length);
    if (rows.empty()) break;
    table->rows = std::move(rows);
    table->length = length;
  }
  return table;
}

}  // namespace

std::shared_ptr<const RoundTable> make_round_table(const Recipe& recipe) {
  const int round = recipe.kind->traits().round;
  if (round == 0 || round > max_length) return {};
  const auto chain = explore({recipe.kind, recipe.alphabet}, {.max_states = max_rows}).chain;
  const std::shared_ptr<RoundTable> table = chain ? table_of_rounds(*chain, round) : nullptr;
  if (table) table->never_first = recipe.never_first;
  return table;
}

std::shared_ptr<const RoundTable> make_round_table(const Chain& chain) {
  for (int round = 1; round <= max_length; ++round) {
    if (auto table = table_of_rounds(chain, round)) return table;
  }
  return {};
}

std::unique_ptr<Dealer> round_dealer(std::shared_ptr<const RoundTable> table, Seed seed) {
  return std::make_unique<RoundDealer>(std::move(table), seed);
}

}  // namespace drought
