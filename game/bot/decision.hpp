#pragma once

#include "game/bot/planner.hpp"

namespace drought::bot {

/// A Decision is the thinking that goes into one move. Under classic rules it has two stages. The
/// piece sets off before the player has taken in the preview, towards the *opening* that leaves the
/// best moves within reach, on average. The move is then chosen from those.
class Decision {
 public:
  /// This many of the best moves are looked at more deeply.
  static constexpr std::size_t finalists = 3;
  /// A move that is this many points behind the best is not among them.
  static constexpr float out_of_the_running = 300;

  /// This is for modern rules, under which any of the choices can be made.
  Decision(const Terms& terms, const Sight& sight, std::span<const Choice> choices);
  /// This is for classic rules. `timing` is that of the present level.
  Decision(const Terms& terms, const Sight& sight, const Timing& timing, const Falling& from);

  /// Returns nothing under modern rules, or if the piece has nowhere to go.
  std::optional<Falling> opening() const;
  /// Returns what the position is worth, whichever piece is the newest in view.
  const ByPiece& worth() const { return worth_; }
  /// Returns the best move, or nothing if there is none.
  const std::optional<Choice>& best();
  /// Returns how much worse a move is than the best. It leaves out whatever the move lost only
  /// because the preview did not suit the way in which it was begun.
  float loss_of(const Choice& made);

 private:
  struct Opening {
    Falling piece;
    Landings landings;
  };

  /// Returns the best values among the candidates that an opening leaves. Null leaves them all.
  std::optional<ByPiece> worth_after(const Opening* opening) const;
  const Opening* chosen() const { return chosen_ ? &openings_[*chosen_] : nullptr; }
  float hindsight(const Choice& made);

  const Sight& sight_;
  Planner planner_;
  std::vector<Candidate> candidates_;
  std::vector<Opening> openings_;
  std::optional<std::size_t> chosen_;
  ByPiece worth_{};
  bool decided_ = false;
  std::optional<Choice> best_;
  /// This is empty if the best move was so far ahead that it needed no deeper look.
  std::optional<float> best_value_;
};

}  // namespace drought::bot
