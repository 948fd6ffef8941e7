#pragma once

#include <optional>
#include <vector>

#include "game/bot/board.hpp"
#include "game/bot/human_limits.hpp"
#include "game/rules/classic.hpp"

// These find where a person's hands can take a piece under classic rules, to the frame, with every
// tuck and spin. A test holds them to the rules themselves.
namespace drought::bot {

/// A piece on its way down, before the input of a frame.
struct Falling {
  static constexpr int never = 1 << 20;

  ClassicPose pose;
  int frame = 0;
  /// The piece falls a row, or locks, at the end of this frame.
  int next_drop = 0;
  /// No tap can come before this frame. It is `never` if the piece locks before the player reacts.
  int next_tap = 0;
};

/// Returns a piece as it appears. The first piece of a game hangs for a while.
Falling spawned(Piece piece, const Timing& timing, bool first_of_game = false);

/// The taps of one frame. Each is -1 for left, 1 for right, or 0.
struct FrameTap {
  int frame = 0;
  int shift = 0;
  int turn = 0;
};

/// A set of poses in one row. Bit 16 * turns + x stands for the pose with its pivot in column x.
using Poses = std::uint64_t;

/// The places where a piece can lock. Those that stick out of the top are left out.
class Landings {
 public:
  explicit Landings(Piece piece) : piece_(piece) {}

  void add(int row, Poses poses);
  bool has(const Placement& place) const;
  /// Replaces the contents of `places`. The highest come first.
  void list(std::vector<Placement>& places) const;

 private:
  Piece piece_;
  std::uint32_t used_rows_ = 0;
  std::array<Poses, Well::visible> by_row_{};
};

/// A ClassicReach answers for one piece on one board, which is 10 wide and must outlive it.
class ClassicReach {
 public:
  ClassicReach(const Board& board, Piece piece, const Timing& timing);

  Landings landings(const Falling& from);
  /// Returns every state that the piece can be in when the player has reacted to the preview.
  std::vector<Falling> openings(const Falling& from);
  /// Returns where the piece locks if nothing more is pressed, unless it sticks out of the top.
  std::optional<Placement> left_alone(const Falling& from);

  // Each of these two returns the fewest taps, made as early as they can be. The goal must be one
  // that openings() or landings() gave.
  std::vector<FrameTap> taps_to(const Falling& from, const Falling& opening);
  std::vector<FrameTap> taps_to(const Falling& from, const Placement& place);

 private:
  class Spread;

  /// Returns the poses that fit with their pivot in this row, which may be -1.
  Poses fitting(int row) {
    while (row < lowest_known_) work_out(--lowest_known_);
    return fitting_[row + 1];
  }
  void work_out(int row);
  bool fits(const ClassicPose& pose);
  /// Returns nothing if the shift or the turn would be refused.
  std::optional<ClassicPose> tapped(const ClassicPose& pose, const FrameTap& tap);
  template <class Arrived>
  std::vector<FrameTap> fewest_taps(const Falling& from, int deadline, Arrived arrived);

  const Board& board_;
  Piece piece_;
  const Timing& timing_;
  int peak_;
  // Both tables are filled from the top down, only as far as the piece gets.
  int lowest_known_ = Well::visible;
  int lowest_read_;
  std::array<Poses, Well::visible + 1> fitting_{};
  /// Element y + 2 has the blocked cells of row y, from bit 2 up, between the walls.
  std::array<std::uint16_t, Well::visible + 4> blocked_{};
};

}  // namespace drought::bot
