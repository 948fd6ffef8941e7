// TETR.IO's 7+X deals 7-bags, of which the first four share the pieces of one more: 3, 2, 1 and 1.
//
// All the orders in which such a bag can come are equally likely. So each piece is drawn by how
// many ways there are to finish the bag after it, and the state holds nothing that a player cannot
// see.
#include <algorithm>

#include "randomizers/catalogue/parameters.hpp"

namespace drought::kinds {
namespace {

struct BagX {
  static constexpr int pieces = tetrominoes.size();
  static constexpr std::array<std::uint8_t, 5> extras_of_bag{3, 2, 1, 1, 0};

  // A piece's status is a set of these two bits.
  static constexpr std::uint8_t due = 1;    ///< The piece has not come in this bag.
  static constexpr std::uint8_t spare = 2;  ///< The piece has not yet come twice in any bag.

  struct State {
    std::array<std::uint8_t, pieces> statuses{};
    std::uint8_t bag = 0;
    /// This many more pieces will come a second time in this bag.
    std::uint8_t extras = extras_of_bag[0];
  };

  static Weight choose(int all, int some) {
    Weight ways = 1;
    for (int taken = 0; taken < some; ++taken) ways = ways * std::max(all - taken, 0) / (taken + 1);
    return ways;
  }

  /// Counts the ways to finish a bag, up to a factor that depends only on its length. An extra may
  /// be a spare piece that is `unseen` in this bag or, in twice as many orders, one already `seen`.
  static Weight endings(int unseen, int seen, int extras) {
    Weight ways = 0;
    for (int repeats = 0; repeats <= extras; ++repeats)
      ways += choose(unseen, extras - repeats) * choose(seen, repeats) << repeats;
    return ways;
  }

  State start(Chance& /*chance*/) const {
    State state;
    state.statuses.fill(due | spare);
    return state;
  }

  Symbol step(State& state, Chance& chance) const {
    std::array<Weight, 4> by_status{0, 1, 0, 1};
    if (state.extras > 0) {
      const auto unseen = static_cast<int>(std::ranges::count(state.statuses, due | spare));
      const auto seen = static_cast<int>(std::ranges::count(state.statuses, spare));
      by_status[due] = endings(unseen, seen, state.extras);
      by_status[spare] = 2 * endings(unseen, seen - 1, state.extras - 1);
      by_status[due | spare] = endings(unseen - 1, seen + 1, state.extras);
    }
    std::array<Weight, pieces> weights{};
    std::ranges::transform(state.statuses, weights.begin(),
                           [&](std::uint8_t status) { return by_status[status]; });
    const Symbol piece = chance.pick(weights);
    if (state.statuses[piece] == spare) --state.extras;
    state.statuses[piece] = state.statuses[piece] == (due | spare) ? spare : 0;

    const auto is_due = [](std::uint8_t status) { return (status & due) != 0; };
    if (state.extras == 0 && std::ranges::none_of(state.statuses, is_due)) {
      if (state.bag + 1U < extras_of_bag.size()) ++state.bag;
      state.extras = extras_of_bag[state.bag];
      for (std::uint8_t& status : state.statuses) status |= due;
    }
    return piece;
  }

  Renaming standardise(State& state) const {
    const auto before = state.statuses;
    const Renaming renaming = Groups().sorted_by(pieces, [&](int piece) { return before[piece]; });
    for (int piece = 0; piece < pieces; ++piece) state.statuses[renaming(piece)] = before[piece];
    return renaming;
  }
};

}  // namespace

KindPtr bag_x(const Parameters& parameters) {
  parameters.keys({});
  parameters.require_tetrominoes();
  return make_kind(BagX{});
}

}  // namespace drought::kinds
