#pragma once

#include "game/rules/auto_shift.hpp"
#include "game/rules/scoring.hpp"
#include "game/rules/srs.hpp"

namespace drought {

/// Guideline play at 60 ticks a second.
class ModernRules final : public Rules {
 public:
  static constexpr int lock_delay = 30;
  static constexpr int lock_resets = 15;

  using Rules::Rules;

  static double rows_per_tick(std::int64_t level);

  void begin() override { spawn_next(); }
  void set_handling(const Handling& handling) override { handling_ = handling; }

 private:
  /// Everything that starts afresh with a piece.
  struct Falling {
    srs::Pose pose;
    std::int64_t fraction = 0;
    int lowest_row = Well::height;
    int resets = lock_resets;
    int rested = 0;
    /// The tick that starts or restarts the lock delay is not part of it.
    bool delay_restarted = true;
    /// Moves cost lock resets only once this is set.
    bool touched_down = false;
    bool last_move_turned = false;
    bool far_kick = false;
  };

  bool fits(Cell by) const { return field().well.fits(falling_.pose.moved(by).cells()); }
  bool resting() const { return !fits({0, -1}); }

  std::unique_ptr<Rules> copy() const override { return std::make_unique<ModernRules>(*this); }
  void on_input(Input input) override;
  void on_tick() override;

  void spawn_next();
  void spawn(Piece piece);
  void move_to(const srs::Pose& pose);
  void steer_to(const srs::Pose& pose, bool by_turn, bool far_kick);
  void shift(int columns);
  void turn(int quarters);
  void hold();
  int fall(std::int64_t rows, int points_per_row);
  void apply_gravity();
  void run_lock_delay(bool rests);
  void lock(int dropped = 0);

  Handling handling_;
  AutoShift auto_shift_;
  Scoring scoring_;
  Falling falling_;
  bool soft_dropping_ = false;
};

}  // namespace drought
