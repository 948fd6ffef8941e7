#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "randomizers/exact/piece_view.hpp"

namespace drought {

/// FirstPassage follows all games at once, a draw at a time, until each reaches a goal. Every
/// question about a wait goes through it: droughts, a game's luck, and pulls until some copies.
///
/// A game is a node of the view and a count towards the goal. Each node has a row of chances, one
/// for each count, and only the nodes and the stretch of each row that are in use cost anything.
class FirstPassage {
 public:
  using Node = PieceView::Node;
  enum class Count : std::uint8_t { hits, misses_in_a_row };

  struct Goal {
    Count count = Count::hits;
    /// A game is over when its count reaches this.
    std::uint32_t size = 1;
    /// Games that are less likely than this may be dropped.
    double least_chance = PieceView::least_chance;
    /// No hit can follow this node, so games that come to it are lost.
    std::optional<Node> dead_end;
  };

  /// The view must outlive the passage. Throws OutOfReach if the rows would be too large.
  FirstPassage(const PieceView& view, const Goal& goal);

  const PieceView& view() const { return view_; }
  const Goal& goal() const { return goal_; }

  void add(Node node, std::uint32_t count, double chance) {
    *now_.open(node, count, count + 1) += chance;
  }
  /// Makes one draw, and returns the chance that it reaches the goal.
  double advance();

  /// Returns the chance that a game is still going.
  double left() const;
  /// Returns the chance that has come to the dead end since this was last called.
  double take_lost() { return std::exchange(lost_, 0); }
  /// Returns the work so far, in the steps that report_progress() counts.
  double work() const { return work_; }

  double chance_of(Node node, std::uint32_t count) const {
    return now_.chances[std::size_t{node} * goal_.size + count];
  }
  /// Calls `visit(node, count, chance)` for the games that are still going.
  template <class Visit>
  void for_each_game(Visit visit) const {
    for (const Node node : now_.in_use) {
      for (auto [count, end] = now_.windows[node]; count < end; ++count)
        visit(node, count, chance_of(node, count));
    }
  }

 private:
  /// A row is 0 outside its window. The window of a node that is not in use ends at 0.
  struct Window {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    /// Clears the chances under `least` at both ends of a row, and returns what is left.
    Window trimmed(double* row, double least) const {
      Window rest = *this;
      while (rest.first < rest.end && row[rest.first] < least) row[rest.first++] = 0;
      while (rest.first < rest.end && row[rest.end - 1] < least) row[--rest.end] = 0;
      return rest;
    }
  };

  struct Rows {
    std::size_t width = 0;
    std::vector<double> chances;
    std::vector<Window> windows;
    std::vector<Node> in_use;

    /// Widens a node's window to take in these counts, and returns where the first is.
    double* open(Node node, std::uint32_t first, std::uint32_t end) {
      Window& window = windows[node];
      if (window.end == 0) {
        in_use.push_back(node);
        window = {first, end};
      } else {
        window = {std::min(window.first, first), std::max(window.end, end)};
      }
      return &chances[node * width + first];
    }
  };

  void find_nodes_in_use();
  template <bool Crowded>
  double advance_to_one_hit();
  template <Count Counted>
  double advance_rows();

  const PieceView& view_;
  Goal goal_;
  Rows now_;
  Rows next_;
  double lost_ = 0;
  double work_ = 0;
  double reported_ = 0;
};

}  // namespace drought
