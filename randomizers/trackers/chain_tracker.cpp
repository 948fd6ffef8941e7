#include <algorithm>

#include "randomizers/exact/long_run.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {
namespace {

class ChainTracker final : public Tracker {
 public:
  explicit ChainTracker(const Chain& chain) : chain_(chain) {
    for (StateId state = 0; state < chain.states(); ++state) {
      const std::span<const Edge> edges = chain.edges(state);
      for (int symbol = 0; symbol <= pieces; ++symbol) {
        firsts_.push_back(
            edges.data() +
            (std::ranges::lower_bound(edges, symbol, {}, &Edge::symbol) - edges.begin()));
      }
    }
  }

  std::vector<Branch> mid_game() const override {
    const std::vector<double> shares = long_run(chain_);
    // States that occur only in an opening get a tiny chance, so that a new game is still possible.
    const double sliver = 1e-9 / chain_.states();
    std::vector<Branch> branches;
    if (chain_.renamed()) branches.push_back({*initial(), sliver});
    State state{chain_.renamed() ? 1U : 0U};
    for (int piece = 0; piece < pieces; ++piece) state.name(piece, chain_.renamed() ? any : piece);
    for (; state.id < chain_.states(); ++state.id)
      branches.push_back(
          {PackedState::of(state), shares[state.id] > 0 ? shares[state.id] : sliver});
    return branches;
  }

  std::optional<PackedState> initial() const override {
    State state;
    for (int piece = 0; piece < pieces; ++piece) state.name(piece, piece);
    return PackedState::of(state);
  }

  void follow(const PackedState& from, Symbol piece, RandomBits& /*bits*/,
              std::vector<Branch>& branches) const override {
    const auto state = from.as<State>();
    const Symbol name = state.name_of(piece);
    if (name == any) {
      name_and_follow(state, piece, branches);
      return;
    }
    const Edge* const* first = &firsts_[state.id * (pieces + 1) + name];
    for (const Edge& edge : std::span(first[0], first[1]))
      add(branches, after(state, edge), edge.chance, piece);
  }

  void follow_any(const PackedState& from, RandomBits& /*bits*/,
                  std::vector<Branch>& branches) const override {
    const auto state = from.as<State>();
    for (const Edge& edge : chain_.edges(static_cast<StateId>(state.id))) {
      add(branches, after(state, edge), edge.chance,
          chain_.renamed() ? state.piece_named(edge.symbol) : edge.symbol);
    }
  }

  Chances predict(const PackedState& from, std::vector<Branch>& branches) const override {
    const auto state = from.as<State>();
    Chances by_name{};
    for (const Edge& edge : chain_.edges(static_cast<StateId>(state.id)))
      by_name[edge.symbol] += edge.chance;
    Chances chances{};
    for (int piece = 0; piece < pieces; ++piece) {
      if (state.name_of(piece) == any) return Tracker::predict(from, branches);
      chances[piece] = by_name[state.name_of(piece)];
    }
    return chances;
  }

 private:
  struct State {
    std::uint64_t id = 0;
    /// Each real piece has a byte here: its name in the renamed state, or `any` until it is seen.
    std::uint64_t names = 0;

    Symbol name_of(int piece) const { return static_cast<Symbol>(names >> 8 * piece); }
    void name(int piece, std::uint64_t name) { names ^= (name ^ name_of(piece)) << 8 * piece; }
    Symbol piece_named(Symbol name) const {
      for (Symbol piece = 0; piece < pieces; ++piece) {
        if (name_of(piece) == name) return piece;
      }
      return any;
    }
  };

  PackedState after(State state, const Edge& edge) const {
    state.id = edge.to;
    for (int piece = 0; edge.renaming != 0 && piece < pieces; ++piece) {
      const Symbol name = state.name_of(piece);
      state.name(piece, name == any ? any : chain_.renaming(edge)(name));
    }
    return PackedState::of(state);
  }

  /// Follows a piece that is seen for the first time. It may have any unused name in its group.
  void name_and_follow(const State& state, Symbol piece, std::vector<Branch>& branches) const {
    const Groups& alike = chain_.alike();
    int unseen = 0;
    for (int other = 0; other < pieces; ++other)
      unseen += state.name_of(other) == any && alike.of(other) == alike.of(piece) ? 1 : 0;
    for (const Edge& edge : chain_.edges(static_cast<StateId>(state.id))) {
      if (alike.of(edge.symbol) != alike.of(piece) || state.piece_named(edge.symbol) != any)
        continue;
      State named = state;
      named.name(piece, edge.symbol);
      add(branches, after(named, edge), edge.chance / unseen, piece);
    }
  }

  const Chain& chain_;
  /// Each state has an entry for where each symbol's edges begin, and one for where the last end.
  std::vector<const Edge*> firsts_;
};

}  // namespace

TrackerPtr of_chain(const Chain& chain) { return std::make_shared<ChainTracker>(chain); }

}  // namespace drought::trackers
