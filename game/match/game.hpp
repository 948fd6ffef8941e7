#pragma once

#include "game/match/snapshot.hpp"
#include "game/match/technique.hpp"
#include "game/match/telemetry.hpp"

namespace drought {

/// One game: rules, queue, telemetry and a recording of every move. A restart makes a new one.
/// The first piece comes with the first input or tick. After the ending, nothing has any effect.
class Game : private PieceSource {
 public:
  explicit Game(const Setup& setup);
  /// It costs little however long the game is.
  Game(const Game& other);
  Game& operator=(const Game&) = delete;
  ~Game() override = default;

  Events apply(Input input);
  /// Presses a key, and lets it go.
  Events tap(Action action);
  void switch_to(const Randomizer& randomizer);
  /// Changes what is to come. The plan must agree with the old one about the pieces dealt so far.
  void replan(const Plan& plan);
  /// For a player who takes the switching into their own hands.
  void drop_plans();
  /// From now on it is a person's, and sets no record.
  void mark_as_practice() {
    recording_.setup.practice = true;
    recording_.setup.bot = false;
  }
  /// Lets go of every key. A game that has not begun gets its first piece.
  void release_keys();
  /// Whether the replay would keep within its limits with this one.
  bool has_room_for(const Randomizer& randomizer) const;
  void set_handling(const Handling& handling);
  Events tick();
  /// Ends an unfinished game.
  void quit();

  const Setup& setup() const { return recording_.setup; }
  const Playfield& field() const { return rules_->field(); }
  const Queue& queue() const { return queue_; }
  const Telemetry& telemetry() const { return telemetry_; }
  const Technique& technique() const { return technique_; }
  /// To try moves on. It takes its pieces from `source`, so it can give none away.
  std::unique_ptr<Rules> copy_of_rules(PieceSource& source) const {
    return rules_->copy_for(source);
  }
  void clear_counts() { telemetry_.clear(); }

  bool begun() const { return begun_; }
  bool over() const { return field().ending != Ending::none; }
  std::int64_t ticks() const { return ticks_; }
  double seconds() const { return setup().rules->seconds(ticks_); }
  double pieces_per_second() const { return ticks_ > 0 ? field().locked / seconds() : 0; }
  double keys_per_piece() const {
    return field().locked > 0 ? static_cast<double>(technique_.presses()) / field().locked : 0;
  }

  Snapshot snapshot() const;
  Outcome outcome() const { return snapshot().outcome(); }
  Result result() const;
  Replay recording() const { return snapshot().recording(); }
  std::size_t moves() const { return recording_.moves.size(); }
  /// Drops the moves and keeps no more, after which there is no recording() to be had.
  void stop_recording();
  bool recorded() const { return recorded_; }

 private:
  std::optional<Piece> take() override;
  void begin();
  void record(Move::Kind kind, std::size_t value);
  template <class T>
  bool record_change(Move::Kind kind, std::vector<T>& table, const T& value);
  bool goal_reached() const;
  void check_goal();

  Replay recording_;
  Queue queue_;
  Telemetry telemetry_;
  Technique technique_;
  std::unique_ptr<Rules> rules_;
  bool begun_ = false;
  bool recorded_ = true;
  std::int64_t ticks_ = 0;
};

/// "1:05.32"
std::string clock_text(double seconds);

}  // namespace drought
