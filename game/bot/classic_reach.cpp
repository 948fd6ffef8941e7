#include "game/bot/classic_reach.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace drought::bot {
namespace {

constexpr std::uint16_t side_walls = 0xF003;
constexpr Poses all_columns = (1 << Well::width) - 1;

/// An Orientation is one of a piece's four turns, with its cells and its corner about the pivot.
struct Orientation {
  Cells cells{};
  Cell corner;
  const Shape* shape = nullptr;
};
using Orientations = std::array<Orientation, 4>;

const Orientations& orientations_of(Piece piece) {
  static const auto all = [] {
    std::array<Orientations, piece_kinds> table;
    for (int kind = 0; kind < piece_kinds; ++kind) {
      for (int turns = 0; turns < 4; ++turns) {
        const Cells cells = ClassicPose{static_cast<Piece>(kind), turns, {0, 0}}.cells();
        const Placement place = placement_of({static_cast<Piece>(kind), cells});
        table[kind][turns] = {cells, place.at, place.shape};
      }
    }
    return table;
  }();
  return all[index_of(piece)];
}

Poses bit_of(const ClassicPose& pose) { return Poses{1} << (16 * pose.turns + pose.pivot.x); }

template <class Take>
void for_each_pose(Piece piece, int row, Poses poses, Take take) {
  for (; poses != 0; poses &= poses - 1) {
    const int bit = std::countr_zero(poses);
    take(ClassicPose{piece, bit / 16, {bit % 16, row}});
  }
}

}  // namespace

Falling spawned(Piece piece, const Timing& timing, bool first_of_game) {
  return {.pose = {piece},
          .next_drop = first_of_game ? opening_frames : timing.frames_per_row() - 1};
}

void Landings::add(int row, Poses poses) {
  // Turns that look alike are one place: the O has one orientation, and the I, S and Z have two.
  if (piece_ != Piece::J && piece_ != Piece::L && piece_ != Piece::T)
    poses = (poses | poses >> 32) & 0xFFFF'FFFF;
  if (piece_ == Piece::O) poses = (poses | poses >> 16) & 0xFFFF;
  for (int turns = 0; row >= Well::visible - 2 && turns < 4; ++turns) {
    const Orientation& one = orientations_of(piece_)[turns];
    if (row + one.corner.y + one.shape->height > Well::visible)
      poses &= ~(all_columns << 16 * turns);
  }
  by_row_[row] = poses;
  used_rows_ |= 1U << row;
}

bool Landings::has(const Placement& place) const {
  const Orientations& all = orientations_of(piece_);
  const auto turns = std::ranges::find(all, place.shape, &Orientation::shape) - all.begin();
  const Cell pivot{place.at.x - all[turns].corner.x, place.at.y - all[turns].corner.y};
  return pivot.y < Well::visible && (by_row_[pivot.y] >> (16 * turns + pivot.x) & 1) != 0;
}

void Landings::list(std::vector<Placement>& places) const {
  places.clear();
  const Orientations& all = orientations_of(piece_);
  for (std::uint32_t rows = used_rows_; rows != 0; rows ^= std::bit_floor(rows)) {
    const int row = std::bit_width(rows) - 1;
    for_each_pose(piece_, row, by_row_[row], [&](const ClassicPose& pose) {
      places.push_back({all[pose.turns].shape, pose.pivot + all[pose.turns].corner});
    });
  }
}

/// A Spread follows all the poses that a piece could have, at once, as it falls. Gravity gives them
/// all the same row. Of two ways to a pose, only the one whose hands are free sooner matters.
class ClassicReach::Spread {
 public:
  Spread(ClassicReach& reach, const Falling& from)
      : reach_(reach), now_(from), present_(bit_of(from.pose)) {
    waiting_[last_++] = {from.next_tap, present_};
  }

  bool landed() const { return present_ == 0; }
  int row() const { return now_.pose.pivot.y; }
  int next_drop() const { return now_.next_drop; }

  /// Makes every tap that can be made in this row, up to and including the frame `until`.
  void tap(int until) {
    const Poses fit = reach_.fitting(row());
    Poses tapping = free_;
    for (int frame = now_.frame; frame <= until; tapping = 0) {
      for (; first_ != last_ && waiting_[first_ % most].frame <= frame; ++first_)
        tapping |= waiting_[first_ % most].poses;
      free_ |= tapping;
      // Within a frame, the shift comes first and the turn second.
      const Poses shifted = tapping | ((tapping << 1 | tapping >> 1) & fit);
      const Poses turned = shifted | ((std::rotl(shifted, 16) | std::rotr(shifted, 16)) & fit);
      if (const Poses fresh = turned & ~present_; fresh != 0) {
        present_ |= fresh;
        waiting_[last_++ % most] = {reach_.timing_.next_tap(frame), fresh};
      }
      if (first_ == last_) break;
      frame = waiting_[first_ % most].frame;
    }
  }

  /// Goes down a row, and returns the poses that lock instead.
  Poses drop() {
    const Poses below = reach_.fitting(row() - 1);
    const Poses locked = present_ & reach_.fitting(row()) & ~below;
    present_ &= below;
    free_ &= below;
    for (unsigned i = first_; i != last_; ++i) waiting_[i % most].poses &= below;
    --now_.pose.pivot.y;
    now_.frame = now_.next_drop + 1;
    now_.next_drop += reach_.timing_.frames_per_row();
    return locked;
  }

  /// Appends each pose as it stands at a frame of this row.
  void list(int frame, std::vector<Falling>& all) const {
    const auto add = [&](int next_tap, Poses poses) {
      for_each_pose(now_.pose.piece, row(), poses, [&](const ClassicPose& pose) {
        all.push_back({pose, frame, now_.next_drop, std::max(frame, next_tap)});
      });
    };
    add(frame, free_);
    for (unsigned i = first_; i != last_; ++i)
      add(waiting_[i % most].frame, waiting_[i % most].poses);
  }

 private:
  /// The hands are free to leave these poses from this frame on.
  struct Waiting {
    int frame;
    Poses poses;
  };
  /// At most one group is added in a frame, and none waits for more than 60 frames.
  static constexpr unsigned most = 64;

  ClassicReach& reach_;
  Falling now_;
  Poses present_;
  Poses free_ = 0;
  std::array<Waiting, most> waiting_;
  unsigned first_ = 0;
  unsigned last_ = 0;
};

ClassicReach::ClassicReach(const Board& board, Piece piece, const Timing& timing)
    : board_(board),
      piece_(piece),
      timing_(timing),
      peak_(std::min(board.peak(), Well::visible)),
      lowest_read_(peak_) {
  assert(board.width() == Well::width);
  blocked_.fill(side_walls);
  blocked_[0] = blocked_[1] = 0xFFFF;
}

void ClassicReach::work_out(int row) {
  if (row < 0) return;
  if (row - 1 >= peak_ && row < Well::visible - 1) {  // All rows above the stack are alike.
    fitting_[row + 1] = fitting_[row + 2];
    return;
  }
  while (lowest_read_ > std::max(row - 1, 0)) {
    const int y = --lowest_read_;
    for (int x = 0; x < Well::width; ++x)
      blocked_[y + 2] |= (board_.columns()[x + 1] >> y & 1) << (x + 2);
  }
  Poses poses = 0;
  int lane = 0;
  for (const Orientation& orientation : orientations_of(piece_)) {
    unsigned clashes = 0;
    for (const Cell cell : orientation.cells) clashes |= blocked_[row + cell.y + 2] >> (cell.x + 2);
    poses |= (~clashes & all_columns) << 16 * lane++;
  }
  fitting_[row + 1] = poses;
}

bool ClassicReach::fits(const ClassicPose& pose) {
  return pose.pivot.x >= 0 && (fitting(pose.pivot.y) & bit_of(pose)) != 0;
}

std::optional<ClassicPose> ClassicReach::tapped(const ClassicPose& pose, const FrameTap& tap) {
  const ClassicPose moved{piece_, pose.turns, pose.pivot + Cell{tap.shift, 0}};
  const ClassicPose turned{piece_, (pose.turns + tap.turn) & 3, moved.pivot};
  return (tap.shift == 0 || fits(moved)) && fits(turned) ? std::optional(turned) : std::nullopt;
}

Landings ClassicReach::landings(const Falling& from) {
  Landings found(piece_);
  for (Spread spread(*this, from); !spread.landed();) {
    spread.tap(spread.next_drop());
    const int row = spread.row();
    if (const Poses locked = spread.drop(); locked != 0) found.add(row, locked);
  }
  return found;
}

std::vector<Falling> ClassicReach::openings(const Falling& from) {
  const int reacted = std::max(timing_.reaction_frames(), from.frame);
  std::vector<Falling> all;
  Spread spread(*this, from);
  while (!spread.landed() && spread.next_drop() < reacted) {
    const int row = spread.row();
    const int frame = spread.next_drop();
    spread.tap(frame);
    for_each_pose(piece_, row, spread.drop(), [&](const ClassicPose& pose) {
      all.push_back({pose, frame, frame, Falling::never});
    });
  }
  if (spread.landed()) return all;
  spread.tap(reacted - 1);
  spread.list(reacted, all);
  return all;
}

std::optional<Placement> ClassicReach::left_alone(const Falling& from) {
  ClassicPose pose = from.pose;
  while ((fitting(pose.pivot.y - 1) & bit_of(pose)) != 0) --pose.pivot.y;
  const Orientation& orientation = orientations_of(piece_)[pose.turns];
  const Placement place{orientation.shape, pose.pivot + orientation.corner};
  if (!fits(pose) || place.at.y + place.shape->height > Well::visible) return std::nullopt;
  return place;
}

/// This is a breadth-first search by the number of taps, none of which may be at `deadline` or
/// later. `arrived` is asked of each state that a tap leads to.
template <class Arrived>
std::vector<FrameTap> ClassicReach::fewest_taps(const Falling& from, int deadline,
                                                Arrived arrived) {
  struct Node {
    Falling at;
    std::size_t parent;
    FrameTap tap;
  };
  std::vector<Node> nodes{{from, 0, {}}};
  std::vector<int> soonest(64 * Well::visible, Falling::never);
  const auto try_taps = [&](std::size_t parent, const Falling& at) {
    for (int keys = 1; keys < 9; ++keys) {
      const FrameTap tap{at.frame, std::array{0, -1, 1}[keys / 3], std::array{0, 1, -1}[keys % 3]};
      const std::optional<ClassicPose> pose = tapped(at.pose, tap);
      if (!pose) continue;
      const Falling next{*pose, at.frame, at.next_drop, timing_.next_tap(at.frame)};
      int& known = soonest[64 * pose->pivot.y + std::countr_zero(bit_of(*pose))];
      if (known <= next.next_tap) continue;
      known = next.next_tap;
      nodes.push_back({next, parent, tap});
      if (arrived(next)) return true;
    }
    return false;
  };
  bool found = arrived(from);
  for (std::size_t i = 0; !found && i < nodes.size(); ++i) {
    Falling at = nodes[i].at;
    bool tried = false;
    do {
      at.frame = std::max(at.frame, std::min(at.next_tap, at.next_drop + 1));
      // Above the stack, a later tap can do nothing that the earliest could not.
      if (at.frame <= at.next_drop && at.frame < deadline && (!tried || at.pose.pivot.y <= peak_)) {
        found = try_taps(i, at);
        tried = true;
      }
      at.frame = at.next_drop + 1;
      at.next_drop += timing_.frames_per_row();
      --at.pose.pivot.y;
    } while (!found && fits(at.pose));
  }
  assert(found);
  std::vector<FrameTap> taps;
  for (std::size_t i = found ? nodes.size() - 1 : 0; i != 0; i = nodes[i].parent)
    taps.push_back(nodes[i].tap);
  std::ranges::reverse(taps);
  return taps;
}

std::vector<FrameTap> ClassicReach::taps_to(const Falling& from, const Falling& opening) {
  const int deadline = opening.next_tap == Falling::never ? opening.frame + 1 : opening.frame;
  return fewest_taps(from, deadline, [&](const Falling& at) {
    if (bit_of(at.pose) != bit_of(opening.pose) || at.next_tap > opening.next_tap) return false;
    for (int row = at.pose.pivot.y - 1; row >= opening.pose.pivot.y; --row) {
      if ((fitting(row) & bit_of(at.pose)) == 0) return false;
    }
    return true;
  });
}

std::vector<FrameTap> ClassicReach::taps_to(const Falling& from, const Placement& place) {
  return fewest_taps(from, Falling::never,
                     [&](const Falling& at) { return left_alone(at) == place; });
}

}  // namespace drought::bot
