#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "game/match/log.hpp"
#include "game/rules/rule_sets.hpp"
#include "randomizers/core/random_bits.hpp"
#include "randomizers/core/watching.hpp"

namespace drought {

/// A Judgement says why a dealer that watches the well chose a piece.
struct Judgement {
  /// A Fate is the best that the player could have done with one piece.
  struct Fate {
    Piece piece = Piece::I;
    /// This is false if the piece would end the game, wherever it went.
    bool fits = false;
    int lines = 0;
    int height = 0;
    /// The piece could bring back a well that Hatetris has already seen this many times.
    int loops = 0;
  };
  enum class Reason : std::uint8_t {
    worst,
    /// A piece that is as bad or worse could have led the game round in a circle.
    avoids_a_loop,
    /// Bastet drew among the four worst.
    lottery,
    /// Bastet opens with I, J, L or T.
    opening,
  };

  Piece dealt = Piece::I;
  Reason reason = Reason::worst;
  /// If there is one, this piece was to be placed first, and the fates are of the two together.
  std::optional<Piece> after;
  /// The piece that the dealer likes best, and the player least, comes first.
  std::array<Fate, piece_kinds> fates{};
};

/// A Watcher deals by looking at the well. docs/garbage.md has both rules. Replays depend on its
/// choices, so they must never change. A copy goes on by itself, which is how an undo takes it
/// back.
class Watcher {
 public:
  /// Returns how many pieces the rule decides before they come into play.
  static std::size_t lookahead(Watching rule) { return rule == Watching::bastet ? 1 : 0; }

  /// `opens` is true if the first piece that it deals is a game's first.
  Watcher(Watching rule, const RuleSet& rules, Seed seed, bool opens);

  /// `falling` is the piece that will be placed before the new one, if there is one.
  Piece deal(const WellShape& well, std::optional<Piece> falling = {});
  /// Returns the reasons for the last piece, or nothing before the first.
  const std::optional<Judgement>& judgement() const { return judgement_; }

 private:
  /// A Visits counts how often each well has been seen. Copies of a game are many and seldom deal,
  /// so a copy takes only the log, and counts it when it must.
  class Visits {
   public:
    Visits() = default;
    Visits(const Visits& other) : log_(other.log_) {}
    Visits(Visits&&) = default;
    Visits& operator=(const Visits& other) { return *this = Visits(other); }
    Visits& operator=(Visits&&) = default;
    ~Visits() = default;

    void add(const WellShape& well);
    /// Call this only after add().
    int count(const WellShape& well) const;

   private:
    Log<std::uint64_t> log_;
    std::unordered_map<std::uint64_t, int> counts_;
    std::size_t counted_ = 0;
  };

  Judgement hatetris(const WellShape& well);
  Judgement bastet(const WellShape& well, std::optional<Piece> falling);

  Watching rule_;
  const RuleSet* rules_;
  RandomBits bits_;
  bool opens_;
  Visits visits_;
  std::optional<Judgement> judgement_;
};

}  // namespace drought
