#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/match/setup.hpp"

namespace drought {

inline constexpr Symbol i_piece = index_of(Piece::I);

/// A stretch of pieces from one randomizer.
struct Segment {
  /// Empty for a recorded sequence.
  std::optional<Randomizer> randomizer;
  Seed seed = 0;
  /// The position of its first piece among all those dealt.
  std::size_t start = 0;
  /// If it stands in for a script that failed, how that did.
  std::shared_ptr<const std::string> failure;

  std::string name() const { return randomizer ? randomizer->name() : "sequence"; }
  std::string title() const { return randomizer ? randomizer->info().title : "Recorded game"; }
};

/// Every piece that a game has dealt, and by what.
struct Dealt {
  /// Those from `taken` on are in the queue.
  Log<Symbol> pieces;
  std::size_t taken = 0;
  Log<Segment> segments;
};

/// The next queue, and the live switch. It deals a piece only to show it, so nothing that it
/// offers is a secret. A copy deals the same pieces, on the same thread. If a script fails,
/// the 7-bag deals on from that piece.
class Queue {
 public:
  explicit Queue(const Setup& setup);

  /// Empty once a recorded sequence has run out.
  std::optional<Symbol> take();
  /// The shown pieces stay; the randomizer starts afresh with the first unseen one.
  void switch_to(const Randomizer& randomizer);

  /// Follows this plan from the first unseen piece on.
  void replan(const Plan& plan);
  /// Whether the plan has switches still to come.
  bool has_plans() const { return next_switch_ < plan_.switches.size(); }
  /// Every switch, made or still to come.
  Plan whole_plan() const;

  const Dealt& history() const { return dealt_; }
  const Log<Symbol>& dealt() const { return dealt_.pieces; }
  std::size_t taken() const { return dealt_.taken; }
  const Log<Segment>& segments() const { return dealt_.segments; }
  /// The segment that the first unseen piece will belong to. It may not have begun.
  const Segment& upcoming() const {
    const std::optional<Segment>& next = planned_ ? planned_ : pending_;
    return next ? *next : segments().back();
  }
  /// The segment of a piece that has been dealt, or of the first unseen one.
  const Segment& segment_at(std::size_t position) const;

  /// The randomizers that have dealt, and the work that their tables took.
  const std::vector<Randomizer>& opened() const { return opened_; }
  double table_steps() const { return table_steps_; }

  enum class Border { none, bag, randomizer };
  /// What lies just before a piece that has been dealt, or the first unseen one.
  Border border_before(std::size_t position) const;

 private:
  /// What a segment's dealer has given so far. Copies of the queue read it each at its own pace.
  struct Tape {
    std::unique_ptr<Dealer> dealer;
    Log<Symbol> pieces;
    /// These are for a script: the work that it has taken, and why it gives no more.
    double steps = 0;
    std::shared_ptr<const std::string> failure;
  };

  void open(const Segment& segment);
  void extend_tape();
  Symbol next_from_tape();
  void fill();
  void consult_plan();

  Seed seed_;
  std::size_t previews_;
  Log<Symbol> recorded_;
  Dealt dealt_;
  /// The segments that the player, and the plan, want for the first unseen piece.
  std::optional<Segment> pending_;
  std::optional<Segment> planned_;
  Plan plan_;
  std::size_t next_switch_ = 0;
  std::shared_ptr<Tape> tape_;
  std::vector<Randomizer> opened_;
  double table_steps_ = 0;
};

}  // namespace drought
