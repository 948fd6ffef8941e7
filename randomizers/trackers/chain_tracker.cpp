#include <algorithm>

#include "randomizers/exact/long_run.hpp"
#include "randomizers/trackers/trackers.hpp"

namespace drought::trackers {
namespace {

class ChainTracker final : public Tracker {
 public:
  explicit ChainTracker(const Chain& chain) : chain_(chain) {}

  std::vector<Lead> start() const override {
    const std::vector<double> shares = long_run(chain_);
    std::vector<Lead> leads;
    State state{chain_.renamed() ? 1U : 0U};
    for (int piece = 0; piece < few_symbols; ++piece)
      state.names[piece] = chain_.renamed() ? any : piece;
    for (; state.id < chain_.states(); ++state.id) {
      // States that only an opening passes through get a sliver, so that a fresh game is possible.
      const double share = shares[state.id];
      leads.push_back({Point::of(state), share > 0 ? share : 1e-9 / chain_.states()});
    }
    return leads;
  }

  void follow(const Point& from, Symbol piece, RandomBits& /*bits*/,
              std::vector<Lead>& leads) const override {
    const auto state = from.as<State>();
    const Symbol name = state.names[piece];
    if (name == any) {
      name_and_follow(state, piece, leads);
      return;
    }
    for (const Edge& edge : chain_.edges(static_cast<StateId>(state.id))) {
      if (edge.symbol == name) leads.push_back({after(state, edge), edge.chance, piece});
    }
  }

  void follow_any(const Point& from, RandomBits& /*bits*/,
                  std::vector<Lead>& leads) const override {
    const auto state = from.as<State>();
    for (const Edge& edge : chain_.edges(static_cast<StateId>(state.id))) {
      const auto piece = std::ranges::find(state.names, edge.symbol) - state.names.begin();
      leads.push_back(
          {after(state, edge), edge.chance, piece < pieces ? static_cast<Symbol>(piece) : any});
    }
  }

 private:
  struct State {
    std::uint64_t id = 0;
    /// In a renamed chain, each real piece's name in the state, once that is known.
    std::array<Symbol, few_symbols> names{};
  };

  Point after(State state, const Edge& edge) const {
    state.id = edge.to;
    if (!chain_.renamed()) return Point::of(state);
    for (Symbol& name : state.names) name = name == any ? any : chain_.renaming(edge)(name);
    return Point::of(state);
  }

  /// A free name is as likely to be any of its group's pieces that have not been seen.
  void name_and_follow(const State& state, Symbol piece, std::vector<Lead>& leads) const {
    const Groups& alike = chain_.alike();
    int unseen = 0;
    for (int other = 0; other < pieces; ++other)
      unseen += state.names[other] == any && alike.of(other) == alike.of(piece) ? 1 : 0;
    for (const Edge& edge : chain_.edges(static_cast<StateId>(state.id))) {
      if (alike.of(edge.symbol) != alike.of(piece) ||
          std::ranges::count(state.names, edge.symbol) != 0)
        continue;
      State named = state;
      named.names[piece] = edge.symbol;
      leads.push_back({after(named, edge), edge.chance / unseen, piece});
    }
  }

  const Chain& chain_;
};

}  // namespace

TrackerPtr of_chain(const Chain& chain) { return std::make_shared<ChainTracker>(chain); }

}  // namespace drought::trackers
