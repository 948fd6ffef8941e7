#pragma once

#include <deque>
#include <unordered_map>

#include "randomizers/audit/trials.hpp"
#include "randomizers/core/chain.hpp"

namespace drought::audit {

/// An Event is a draw being one of `symbols`, given that it is one of `among`.
struct Event {
  SymbolSet symbols;
  SymbolSet among;
};

/// A Follower keeps track of what a design may be doing as a player's drops go by.
///
/// A log that does not begin with a new player could begin in any state, and no guess at which is
/// safe: players stop after a win, or save up before one. So the follower keeps every state that
/// fits, and gives each event's least and greatest chance. The two meet once the drops have shown
/// the state. If drops can never show it, the bounds are over a new player and one in the long run.
class Follower {
 public:
  struct Bounds {
    double least = 1;
    double most = 0;
    /// These are the least chances of the event and of its opposite.
    Trials::Chance happens{0};
    Trials::Chance fails{0};

    bool known() const { return most - least <= 1e-9 * most; }
  };

  /// The chain must not be a renamed one.
  Follower(Chain chain, std::vector<Event> events);

  void start(bool as_new_player);
  /// Returns the bounds of one of the events for the next draw.
  const Bounds& bounds(std::size_t event) const { return now_->bounds[event]; }
  /// Returns false, and changes nothing, if the symbol could not have come next.
  bool see(Symbol symbol);

 private:
  /// The chances within each `guess` add up to 1.
  struct Particle {
    StateId guess = 0;
    StateId state = 0;
    double chance = 1;
  };
  /// A Position is remembered with where each symbol leads, so most draws cost one lookup.
  struct Position {
    std::vector<Particle> particles;
    std::vector<Bounds> bounds;
    PerSymbol<Position*> next{};
  };

  std::vector<Particle> particles_after(Symbol symbol) const;
  Position* position_of(std::vector<Particle> particles);
  std::vector<Bounds> bounds_of(const std::vector<Particle>& particles) const;

  Chain chain_;
  std::vector<Event> events_;
  bool hidden_ = false;
  /// States that give each symbol the same chance have the same first state here.
  std::vector<StateId> first_alike_;
  std::vector<Particle> anywhere_;

  std::deque<Position> positions_;
  std::unordered_map<std::string_view, Position*> by_bytes_;
  std::size_t bytes_kept_ = 0;
  std::array<Position*, 2> starts_{};
  Position* now_ = nullptr;
};

}  // namespace drought::audit
