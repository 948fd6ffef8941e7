#pragma once

#include "game/bot/controls.hpp"
#include "game/match/garbage.hpp"
#include "game/match/seen_odds.hpp"
#include "game/match/snapshot.hpp"
#include "game/match/technique.hpp"
#include "game/match/telemetry.hpp"

namespace drought {

/// One game: its rules, queue and telemetry, and a record of every move. The first piece comes with
/// the first input or tick. Once the game is over, nothing has any effect on it.
///
/// A game of versus is the host of a second game, its opponent's. It ticks that one, records its
/// moves among its own, and ends with it. So a replay holds both wells, and needs no bot.
class Game final : private PieceSource, public bot::Controls {
 public:
  explicit Game(const Setup& setup) : Game(completed(setup), nullptr) {}
  /// A copy costs little, however long the game is.
  Game(const Game& other) : Game(other, nullptr) {}
  Game& operator=(const Game&) = delete;
  ~Game() override = default;

  Events apply(Input input) override;
  Events tick();
  /// Lets go of every key. A game that has not begun gets its first piece.
  void release_keys();
  void set_handling(const Handling& handling);
  const Handling& handling() const { return handling_; }
  /// Ends the game, unless it is already over.
  void quit();

  /// A randomizer that deals holes switches the garbage, in both wells. Any other switches the
  /// pieces.
  void switch_to(const Randomizer& randomizer);
  /// Returns true if the game's replay would keep within its limits after a switch to this.
  bool has_room_for(const Randomizer& randomizer) const;
  /// Takes the plans of these terms, which must agree with the old ones about the pieces so far.
  void replan(const Setup& terms);
  /// Returns the setup, with every switch in its plans, whether it has been made or is to come.
  Setup with_whole_plans() const;
  /// Call this when the player takes the switching into their own hands. The switches that were
  /// planned are dropped. With other pieces the game is no longer a challenge, so its rival goes
  /// too.
  void leave_plan();
  /// From now on the game is a person's, and sets no record.
  void mark_as_practice() {
    recording_.setup.practice = true;
    recording_.setup.bot = false;
  }
  void clear_counts() { telemetry_.clear(); }

  const Setup& setup() const { return recording_.setup; }
  const RuleSet& rule_set() const override { return *setup().rules; }
  const Rules& rules() const override { return *rules_; }
  const Mode& mode() const override { return *setup().mode; }
  const Playfield& field() const { return rules_->field(); }
  /// Returns how many of the goal's lines or rows have been cleared.
  std::int64_t progress() const { return goal_.progress(field()); }
  const std::optional<Garbage>& garbage() const { return garbage_; }
  int rows_waiting() const override { return garbage_ ? garbage_->waiting() : 0; }
  /// Returns the bot's game in versus, or else null.
  Game* opponent() { return opponent_.get(); }
  const Game* opponent() const { return opponent_.get(); }
  std::vector<Piece> previews() const override;
  std::pair<bot::TwoPieceOdds, bot::TwoPieceOdds> odds() override;
  const Queue& queue() const { return queue_; }
  /// Returns the queue of the pieces and any of holes, and then the same of an opponent.
  std::vector<const Queue*> queues() const;
  /// Returns the work that it took to build the tables of the randomizers that have dealt.
  double table_steps() const;
  const Telemetry& telemetry() const { return telemetry_; }
  const Technique& technique() const { return technique_; }
  bool begun() const { return begun_; }
  bool over() const { return field().ending != Ending::none; }
  bool topped_out() const { return is_top_out(field().ending); }
  std::int64_t ticks() const override { return ticks_; }
  double seconds() const { return setup().rules->seconds(ticks_); }
  double pieces_per_second() const { return ticks_ > 0 ? field().locked / seconds() : 0; }
  /// Call this only in a mode with garbage.
  double attack_per_minute() const {
    return ticks_ > 0 ? 60 * static_cast<double>(garbage_->attacked()) / seconds() : 0;
  }
  double keys_per_piece() const {
    return field().locked > 0 ? static_cast<double>(technique_.presses()) / field().locked : 0;
  }

  Snapshot snapshot() const;
  Outcome outcome() const { return snapshot().outcome(); }
  Result result() const;
  Replay recording() const { return snapshot().recording(); }
  std::size_t moves() const { return recording_.moves.size(); }
  /// Drops the moves so far and keeps no more. After this, recording() must not be called.
  void stop_recording();
  bool recorded() const { return recorded_; }

 private:
  Game(const Setup& setup, Game* host);
  Game(const Game& other, Game* host);

  /// Returns the game that keeps this one's record.
  Game& keeper() { return host_ ? *host_ : *this; }
  std::unique_ptr<Rules> opening_rules();
  std::optional<Piece> take() override;
  std::vector<int> garbage_after(const Lock& lock) override;
  void begin();
  void record(Move::Kind kind, std::size_t value);
  template <class T>
  bool record_change(Move::Kind kind, std::vector<T>& table, const T& value);
  bool goal_reached() const { return goal_.count() != 0 && progress() >= goal_.count(); }
  void check_goal();
  void end_both();
  Dug dug() const;
  Digest digest() const;

  Replay recording_;
  Goal goal_;
  std::int64_t last_tick_;
  Handling handling_;
  std::optional<Garbage> garbage_;
  std::unique_ptr<Rules> rules_;
  Queue queue_;
  Telemetry telemetry_;
  Technique technique_;
  /// This is made when the bot first asks for the odds. A copy of the game makes its own.
  std::unique_ptr<SeenOdds> odds_;
  bool begun_ = false;
  bool recorded_ = true;
  std::int64_t ticks_ = 0;
  Game* host_;
  std::unique_ptr<Game> opponent_;
};

/// Returns a time as a clock shows it, such as "1:05.32".
std::string clock_text(double seconds);

}  // namespace drought
