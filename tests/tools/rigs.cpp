#include "tests/tools/rigs.hpp"

#include <algorithm>
#include <numeric>

namespace drought::test {
namespace {

using Pieces = std::vector<Symbol>;
using Deal = std::function<Pieces(const RiggedGame&)>;
constexpr int all_pieces = Tracker::pieces;

Symbol another(Symbol piece, std::uint64_t step) { return (piece + 1 + step) % all_pieces; }

Symbol pick(const Tracker::Chances& weights, RandomBits& bits) {
  double ahead = fraction(bits) * std::reduce(weights.begin(), weights.end());
  Symbol last_possible = 0;
  for (Symbol piece = 0; piece < all_pieces; ++piece) {
    if (weights[piece] == 0) continue;
    last_possible = piece;
    ahead -= weights[piece];
    if (ahead < 0) break;
  }
  return last_possible;
}

/// This is what a loaded die can see before a draw.
struct Table {
  Symbol target = 0;
  std::size_t dealt = 0;
  /// This counts the pieces that have come since each one last did.
  std::array<std::size_t, all_pieces> waited{};

  bool just_came(Symbol piece) const { return dealt > 0 && waited[piece] == 0; }
};

/// Returns a die whose faces have these weights.
Deal die(double (*weight)(const Table&, Symbol)) {
  return [weight](const RiggedGame& game) {
    RandomBits bits(game.seed);
    Table table{game.piece};
    Pieces pieces;
    for (; table.dealt < game.length; ++table.dealt) {
      Tracker::Chances weights{};
      for (Symbol piece = 0; piece < all_pieces; ++piece) weights[piece] = weight(table, piece);
      pieces.push_back(pick(weights, bits));
      for (std::size_t& wait : table.waited) ++wait;
      table.waited[pieces.back()] = 0;
    }
    return pieces;
  };
}

/// Returns a die on which only the target's weight differs from 1.
template <double (*Weight)(const Table&)>
Deal loaded_die() {
  return die(
      [](const Table& table, Symbol piece) { return piece == table.target ? Weight(table) : 1; });
}

/// Returns a built-in randomizer that swaps a percentage of the target for one of two other pieces.
Deal stolen(const char* name, std::uint64_t percent) {
  return [=](const RiggedGame& game) {
    RandomBits bits(game.seed + 1);
    Pieces pieces = deal(find_randomizer(name), game.seed, game.length);
    for (Symbol& piece : pieces) {
      if (piece == game.piece && bits.below(100) < percent)
        piece = another(piece, 3 + 2 * bits.below(2));
    }
    return pieces;
  };
}

/// Returns a bag with this many of each piece. `change` alters its contents, and it is shuffled
/// until `allowed` passes it.
Deal bag(int copies, void (*change)(Pieces&, Symbol, RandomBits&),
         const std::function<bool(const Pieces&, Symbol)>& allowed = {}) {
  return [=](const RiggedGame& game) {
    RandomBits bits(game.seed);
    Pieces pieces;
    while (pieces.size() < game.length) {
      Pieces round;
      for (int card = 0; card < copies * all_pieces; ++card) round.push_back(card % all_pieces);
      if (change) change(round, game.piece, bits);
      for (bool done = false; !done; done = !allowed || allowed(round, game.piece)) {
        for (std::size_t left = round.size(); left > 1; --left)
          std::swap(round[left - 1], round[bits.below(left)]);
      }
      pieces.insert(pieces.end(), round.begin(), round.end());
    }
    pieces.resize(game.length);
    return pieces;
  };
}

/// Returns a bag that never has the target at these places, which count from 1.
Deal avoiding(int copies, std::size_t first, std::size_t last) {
  return bag(copies, nullptr, [=](const Pieces& round, Symbol target) {
    return std::ranges::count(std::span(round).subspan(first - 1, last - first + 1), target) == 0;
  });
}

void add_target(Pieces& round, Symbol target, RandomBits& /*bits*/) { round.push_back(target); }
void add_another(Pieces& round, Symbol target, RandomBits& bits) {
  round.push_back(another(target, bits.below(all_pieces - 1)));
}
void drop_target(Pieces& round, Symbol target, RandomBits& /*bits*/) {
  round.erase(std::ranges::find(round, target));
}
void drop_target_at_times(Pieces& round, Symbol target, RandomBits& bits) {
  if (bits.below(5) == 0) drop_target(round, target, bits);
}

double halved(const Table& /*table*/) { return 6.0 / 13; }
double doubled(const Table& /*table*/) { return 12.0 / 5; }
double slow_once_late(const Table& table) { return table.waited[table.target] >= 7 ? 0.4 : 1; }
double gone_for_a_while(const Table& table) { return table.dealt / 100 == 5 ? 0 : 1; }
double with_pity(const Table& table) { return table.waited[table.target] >= 12 ? 1e12 : 1; }
double sticky(const Table& table) { return table.just_came(table.target) ? 4 : 1; }
double shunning(const Table& table) { return table.just_came(another(table.target, 0)) ? 0 : 1; }
double without_repeats(const Table& table, Symbol piece) { return table.just_came(piece) ? 0 : 1; }
double with_more_repeats(const Table& table, Symbol piece) {
  return table.just_came(piece) ? 1.8 : 1;
}

}  // namespace

const std::vector<Rig>& rigs() {
  static const std::vector<Rig> all{
      {"A die that deals half of its X", loaded_die<halved>(), true},
      {"`nes-ideal`, with 40 % of its X swapped for others", stolen("nes-ideal", 40), true},
      {"A 7-bag with a second X", bag(1, add_target), true},
      {"A 7-bag that never has X first", avoiding(1, 1, 1), true},
      {"A 7-bag that never has X in its first three", avoiding(1, 1, 3), true},
      {"A 7-bag that never has X last", avoiding(1, 7, 7), true},
      {"A 7-bag that never has X in its last three", avoiding(1, 5, 7), true},
      {"A die that never repeats", die(without_repeats), true},
      {"A 7-bag that never has X in the middle", avoiding(1, 4, 4)},
      {"A 7-bag that leaves out X one time in five", bag(1, drop_target_at_times)},
      {"A 7-bag with an extra piece that is never X", bag(1, add_another)},
      {"A 14-bag that never has X in its first three", avoiding(2, 1, 3)},
      {"A 14-bag with one X", bag(2, drop_target)},
      {"A die that deals twice its X", loaded_die<doubled>()},
      {"A die that repeats 23 % of the time", die(with_more_repeats)},
      {"A die on which X follows X 40 % of the time", loaded_die<sticky>()},
      {"A die on which X never follows one other piece", loaded_die<shunning>()},
      {"A die that holds back X once it is 7 late", loaded_die<slow_once_late>()},
      {"A die that once withholds X for 100 pieces", loaded_die<gone_for_a_while>()},
      {"A die that forces X after 12 without", loaded_die<with_pity>()},
      {"`nes-console`, with 40 % of its X swapped", stolen("nes-console", 40)},
      {"`gameboy`, with half of its X swapped", stolen("gameboy", 50)},
      {"`tgm1`, with 20 % of its X swapped", stolen("tgm1", 20)},
      {"`tgm3`, with 10 % of its X swapped", stolen("tgm3", 10)}};
  return all;
}

std::vector<Symbol> held_back(const audit::Model& model, double share, const RiggedGame& game) {
  RandomBits bits(game.seed);
  audit::Belief belief = model.belief(audit::Order::dealt, true);
  Pieces pieces;
  while (pieces.size() < game.length) {
    Tracker::Chances chances = belief.predict();
    Symbol piece = pick(chances, bits);
    if (piece == game.piece && chances[piece] < 1 - 1e-9 && fraction(bits) < share) {
      chances[piece] = 0;
      piece = pick(chances, bits);
    }
    belief.see(piece);
    pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace drought::test
