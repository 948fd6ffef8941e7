#pragma once

#include "game/bot/valuation.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/exact/odds.hpp"
#include "tools/tune/learner.hpp"

namespace drought {

/// What some games came to, for the report on standard error.
struct PlayTotals {
  double lines = 0;
  double tetrises = 0;
  double top_outs = 0;
};

/// A SelfPlay plays one short game after another, each on terms of its own, and makes examples by
/// the method of TD-Leaf: the board at the end of the best line should be worth what the search
/// finds one piece later. Some games have mistakes, so that the network meets people's boards too.
class SelfPlay {
 public:
  /// Training goes through these stages. Left to itself, a new network would learn only to survive,
  /// so it first watches the stacking bot. Play without a preview is several times quicker.
  enum class Stage { watching, without_preview, with_preview };

  SelfPlay(bool classic, Seed seed);

  /// Plays so many pieces, and appends an example for nearly each.
  void play(const bot::ValueNetwork& network, Stage stage, int pieces,
            std::vector<Example>& examples);
  /// Returns the totals of the games without mistakes since the last call.
  PlayTotals take_totals() { return std::exchange(totals_, {}); }

 private:
  /// A Leaf is the board at the end of the line that was chosen.
  struct Leaf {
    Example example;
    /// This is what the network expected of the game from the next piece on.
    bot::Prospect expected;
    /// The leaf's own prospect counts for this much of that.
    float weight = 1;
  };
  /// A Lesson is how a leaf turned out, one piece later.
  struct Lesson {
    Leaf leaf;
    bot::Prospect error;
    /// This much of the next lesson's error is also this one's.
    float carried = 0;
  };
  /// A Search has the best move, and the leaf that follows the move that is really made.
  struct Search {
    bot::Step best;
    std::optional<Leaf> leaf;
  };

  void begin_game();
  void deal();
  bot::Chances chances() const;
  Leaf leaf_of(const bot::Valuation& valuation, const bot::Line& from, Piece piece,
               const bot::Step& step) const;
  // Each of these two deals the next piece. `steps` are the falling piece's, best first.
  Search search_without_preview(bot::Valuation& valuation, const bot::Step& best,
                                const std::optional<bot::Step>& mistake);
  Search search_with_preview(bot::Valuation& valuation, std::vector<bot::Step> steps,
                             const std::optional<bot::Step>& mistake);
  void play_piece(const bot::ValueNetwork& network, Stage stage, std::vector<Lesson>& lessons);

  bool classic_;
  RandomBits bits_;
  std::vector<Randomizer> randomizers_;
  PlayTotals totals_;

  // The rest is the game in progress.
  bot::Terms terms_;
  double mistake_rate_ = 0;
  int pieces_left_ = 0;
  std::unique_ptr<Dealer> dealer_;
  /// These odds have seen the falling piece, and the preview once it has been dealt.
  std::optional<Odds> odds_;
  Piece newest_ = Piece::I;
  Piece piece_ = Piece::I;
  bot::Line position_;
  std::optional<Leaf> leaf_;
};

}  // namespace drought
