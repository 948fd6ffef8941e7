#pragma once

#include <bitset>

#include "game/rules/rules.hpp"

namespace drought {

/// A piece as the NES holds it: an orientation about a pivot.
struct ClassicPose {
  Piece piece = Piece::I;
  int turns = 0;
  Cell pivot{5, Well::visible - 1};

  Cells cells() const;
};

/// A clear of so many lines scores these points at level 0.
inline constexpr std::array classic_points{0, 40, 100, 300, 1200};
/// A game's first piece hangs for this many frames, unless Down is pressed.
inline constexpr int opening_frames = 96;

int frames_per_row(std::int64_t level);
/// Returns the number of lines at which the level first rises. It then rises every ten.
int first_level_rise(int start_level);

/// The cartridge adds these points in binary to a decimal-coded byte, so it sometimes pays too few.
/// When it carries a hundred it also drops the ones, which revision 1 kept: 0x96 + 14 is 0xA4,
/// and makes 100.
std::int64_t with_soft_drop(std::int64_t score, int points, int revision);

/// The NTSC NES, to the frame, without its score cap and the glitches that only tool-assisted runs
/// use. The hard drop action stands for Up on the pad, which does nothing but end a soft drop.
class ClassicRules final : public Rules {
 public:
  using Buttons = std::bitset<action_count>;

  /// What a console carries over from its menus, for playing back emulator movies.
  struct Console {
    Buttons held;
    int frame_counter = 0;
  };

  static constexpr int newest_revision = 3;

  ClassicRules(const RuleOptions& options, PieceSource& source, int revision = newest_revision)
      : Rules(options, source), revision_(revision) {}
  ClassicRules(const RuleOptions& options, PieceSource& source, const Console& console,
               int revision = newest_revision)
      : Rules(options, source),
        revision_(revision),
        down_(console.held),
        frame_counter_(console.frame_counter) {}

  void begin() override { spawn(); }

 private:
  enum class Phase { falling, locking, settling, wiping, entering };

  bool pressed(Action action) const { return pressed_[static_cast<int>(action)]; }
  /// A tap between two frames counts as held for one.
  bool held(Action action) const { return (down_ | pressed_)[static_cast<int>(action)]; }

  std::unique_ptr<Rules> copy() const override { return std::make_unique<ClassicRules>(*this); }
  void on_input(Input input) override;
  void on_tick() override;

  void spawn();
  bool try_pose(const ClassicPose& pose);
  void shift();
  void turn();
  bool soft_drop_due();
  void drop();
  void lock();
  void wipe();
  void score();

  int revision_ = newest_revision;
  Buttons down_;
  Buttons pressed_;
  int frame_counter_ = 0;
  Phase phase_ = Phase::falling;
  /// This many frames are left in the phase.
  int wait_ = 0;
  ClassicPose pose_;
  Lock last_lock_;
  int opening_pause_ = opening_frames;
  int fall_timer_ = 0;
  int das_ = 0;
  int soft_drop_count_ = 0;
  int soft_drop_steps_ = 0;
};

}  // namespace drought
