#include "randomizers/dealing/walk_table.hpp"

#include <bit>

#include "randomizers/core/progress.hpp"

namespace drought {
namespace {

class WalkDealer final : public Dealer {
 public:
  WalkDealer(std::shared_ptr<const WalkTable> table, Seed seed)
      : table_(std::move(table)), bits_(seed), at_(table_->start) {}

 private:
  std::span<const Symbol> next_batch() override {
    const auto* columns = table_->columns.data();
    RandomBits bits = bits_;
    WalkTable::Target at = at_;
    for (Symbol& piece : batch_) {
      const std::uint64_t draw = bits.next() >> 32;
      at = columns[at.first_column + (draw >> at.shift)](static_cast<std::uint32_t>(draw));
      piece = static_cast<Symbol>(at.symbol);
    }
    bits_ = bits;
    at_ = at;
    return batch_;
  }

  std::shared_ptr<const WalkTable> table_;
  RandomBits bits_;
  WalkTable::Target at_;
  std::array<Symbol, 512> batch_{};
};

}  // namespace

std::shared_ptr<const WalkTable> make_walk_table(const Chain& chain) {
  std::vector<WalkTable::Target> places;
  std::uint32_t columns = 0;
  for (StateId state = 0; state < chain.states(); ++state) {
    const auto bits = static_cast<int>(std::bit_width(chain.edges(state).size() - 1));
    places.push_back({columns, static_cast<std::uint16_t>(32 - bits)});
    columns += 1U << bits;
  }
  auto table = std::make_shared<WalkTable>();
  table->start = places[0];
  for (StateId state = 0; state < chain.states(); ++state) {
    std::vector<WalkTable::Target> targets;
    std::vector<double> chances;
    for (const Edge& edge : chain.edges(state)) {
      targets.emplace_back(places[edge.to]).symbol = edge.symbol;
      chances.push_back(edge.chance);
    }
    report_progress({Activity::building_tables,
                     steps_per_kept_byte * sizeof(table->columns[0]) * targets.size()});
    append_alias_columns<WalkTable::Target>(targets, chances, 32 - places[state].shift,
                                            table->columns);
  }
  return table;
}

std::unique_ptr<Dealer> walk_dealer(std::shared_ptr<const WalkTable> table, Seed seed) {
  return std::make_unique<WalkDealer>(std::move(table), seed);
}

}  // namespace drought
