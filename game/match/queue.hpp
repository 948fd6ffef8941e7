#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/match/setup.hpp"
#include "game/match/supply.hpp"
#include "game/match/watcher.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

inline constexpr Symbol i_piece = index_of(Piece::I);

/// A stretch of a game's pieces that all come from one supply.
struct Segment {
  /// This is empty if the pieces are a recorded sequence.
  std::optional<Randomizer> randomizer;
  Seed seed = 0;
  /// The position of the segment's first piece among all the pieces dealt.
  std::size_t start = 0;
  /// If the segment stands in for a script that failed, this says how the script failed.
  std::shared_ptr<const std::string> failure;

  bool watches_well() const { return randomizer && randomizer->watches_well(); }
  std::string name() const { return randomizer ? randomizer->name() : "sequence"; }
  /// Returns the title in the language that is in use.
  std::string title() const {
    return randomizer ? tr_asset(randomizer->info().title) : tr("Recorded game");
  }
};

/// Every piece that a game has dealt, and what dealt it.
struct Dealt {
  Log<Symbol> pieces;
  /// This many pieces have come into play. The rest are in the queue.
  std::size_t taken = 0;
  Log<Segment> segments;

  /// Returns true if a dealer that watches the well chose any piece that has come into play.
  bool any_watched() const {
    return std::ranges::any_of(segments, [this](const Segment& segment) {
      return segment.start < taken && segment.watches_well();
    });
  }
};

/// The next queue, and the live switch between randomizers. A piece is dealt only when it is shown,
/// so nothing here is a secret. A copy deals the same pieces, and must stay on the same thread. If
/// a script fails, the 7-bag deals on from that piece. The holes in garbage have a queue too.
class Queue {
 public:
  /// `well` is the stack as the game begins.
  explicit Queue(const Setup& setup, const Well& well = {});

  /// Returns the next piece to play, or nothing once a recorded sequence has run out.
  std::optional<Symbol> take(const Well& well = {});
  /// The pieces that are shown stay, and the randomizer starts afresh with the first unseen one.
  void switch_to(const Randomizer& randomizer);
  /// Follows this plan from the first unseen piece on.
  void replan(const SwitchPlan& plan);
  bool has_switches_to_come() const { return next_switch_ < plan_.switches.size(); }
  /// Returns every switch of the game, whether it has been made or is still to come.
  SwitchPlan whole_plan() const;

  const Dealt& history() const { return dealt_; }
  const Log<Symbol>& dealt() const { return dealt_.pieces; }
  std::size_t taken() const { return dealt_.taken; }
  /// Returns the position at which a switch would begin. A dealer that watches the well decides
  /// late, but its first place in the queue is kept for it, just as a piece that is shown is kept.
  std::size_t committed() const { return std::max(dealt().size(), segments().back().start + 1); }
  const Log<Segment>& segments() const { return dealt_.segments; }
  /// Returns the segment that the first unseen piece will belong to, which may not have begun.
  const Segment& upcoming() const {
    const std::optional<Segment>& next = planned_ ? planned_ : requested_;
    return next ? *next : segments().back();
  }
  /// `position` is that of a piece that has been dealt, or of the first unseen one.
  const Segment& segment_at(std::size_t position) const;

  /// Returns each randomizer that has dealt in this game, once.
  const std::vector<Randomizer>& opened() const { return opened_; }
  /// Returns the work that it took to build the tables of the randomizers that have dealt.
  double table_steps() const { return table_steps_; }

  /// Returns why the newest piece was chosen, or null unless its dealer watches the well.
  const Judgement* judgement() const {
    return watcher_ && watcher_->judgement() ? &*watcher_->judgement() : nullptr;
  }

  enum class Border { none, bag, randomizer };
  /// Returns what lies just before a piece that has been dealt, or before the first unseen one.
  Border border_before(std::size_t position) const;

 private:
  Segment next_segment(const Randomizer& randomizer) const;
  void open(const Segment& segment);
  void open_upcoming();
  bool may_show_more() const;
  bool deal_one(const Well& well, std::optional<Piece> falling);
  void fill(const Well& well);
  void consult_plan();

  const RuleSet* rules_;
  Seed seed_;
  std::size_t previews_;
  Dealt dealt_;
  /// The newest segment has one of these two.
  std::shared_ptr<Supply> supply_;
  std::optional<Watcher> watcher_;
  /// The player has asked for this segment to begin at the first unseen piece.
  std::optional<Segment> requested_;
  /// The plan has this segment begin at the first unseen piece, which overrules the player.
  std::optional<Segment> planned_;
  SwitchPlan plan_;
  std::size_t next_switch_ = 0;
  std::vector<Randomizer> opened_;
  double table_steps_ = 0;
};

}  // namespace drought
