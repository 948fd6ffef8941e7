#include "game/recordings/formats/tetrio_deal.hpp"

#include <algorithm>

#include "randomizers/core/tetrio_generator.hpp"

namespace drought::recordings {
namespace {

/// A batch holds each piece as its place in this list.
constexpr std::string_view tetrio_pieces = "ZLOSIJT";
using Batch = std::vector<Symbol>;

struct Batches {
  TetrioGenerator random;
  int dealt = 0;
  Batch pool;
  int previous = -1;

  Batch shuffled_with(Batch extras) {
    extras.insert(extras.begin(), {0, 1, 2, 3, 4, 5, 6});
    random.shuffle(extras);
    return extras;
  }
  Batch drawn(int count) {
    Batch batch(count);
    for (Symbol& piece : batch) piece = random.below(7);
    return batch;
  }

  Batch from_pool() {
    if (dealt == 0) pool = shuffled_with({});
    const auto end = pool.begin() + std::min<int>(std::max(3 - dealt++, 1), pool.size());
    const Batch extras(pool.begin(), end);
    pool.erase(pool.begin(), end);
    return shuffled_with(extras);
  }
  Batch pairs() {
    const Batch all = shuffled_with({});
    Batch batch{all[0], all[0], all[0], all[1], all[1], all[1]};
    random.shuffle(batch);
    return batch;
  }
  Batch classic() {
    Batch batch(7);
    for (Symbol& piece : batch) {
      const int roll = random.below(8);
      piece = previous = roll == 7 || roll == previous ? random.below(7) : roll;
    }
    return batch;
  }
};

struct BagType {
  std::string_view name;
  std::string_view randomizer;
  Batch (*next)(Batches&);
};
constexpr std::array<BagType, 8> bag_types{{
    {"7bag", "bag7", [](Batches& all) { return all.shuffled_with({}); }},
    {"14bag", "bag14", [](Batches& all) { return all.shuffled_with({0, 1, 2, 3, 4, 5, 6}); }},
    {"7+1bag", "bag7+1", [](Batches& all) { return all.shuffled_with(all.drawn(1)); }},
    {"7+2bag", "bag7+2", [](Batches& all) { return all.shuffled_with(all.drawn(2)); }},
    {"7+xbag", "bag7+x", [](Batches& all) { return all.from_pool(); }},
    {"pairs", "pairs", [](Batches& all) { return all.pairs(); }},
    {"totalmayhem", "uniform", [](Batches& all) { return all.drawn(7); }},
    {"classic", "nes-ideal", [](Batches& all) { return all.classic(); }},
}};

}  // namespace

std::optional<TetrioDeal> tetrio_deal(std::string_view bagtype, Seed seed, bool no_szo,
                                      std::size_t count) {
  std::string name(bagtype);
  std::erase_if(name, [](char c) { return c == '-' || c == ' '; });
  const std::span<const BagType> types = bag_types;
  const auto type = std::ranges::find(types, name, &BagType::name);
  if (type == types.end()) return std::nullopt;
  TetrioDeal deal{.randomizer = type->randomizer};
  for (Batches batches{TetrioGenerator::from(seed)}; deal.pieces.size() < count;) {
    Batch batch = type->next(batches);
    if (no_szo && deal.pieces.empty()) {
      const auto may_open = [](Symbol piece) {
        return std::string_view("SZO").find(tetrio_pieces[piece]) == std::string_view::npos;
      };
      std::ranges::rotate(batch, std::ranges::find_if(batch, may_open));
    }
    for (const Symbol piece : batch) deal.pieces.push_back(*tetrominoes.find(tetrio_pieces[piece]));
  }
  return deal;
}

}  // namespace drought::recordings
