#pragma once

#include <optional>
#include <vector>

#include "randomizers/exact/hit_chain.hpp"
#include "randomizers/figures/figures.hpp"

namespace drought {

/// Extremes finds the most and the least that a chain can do. These are proofs, not samples: each
/// is a best path through the nodes that can be reached, and that path is its witness.
class Extremes {
 public:
  enum class Run { drought, flood };
  enum class Aim { fewest, most };

  /// The witnesses are spelt by `source`, which the view must be of. Without it there are none.
  explicit Extremes(const PieceView& view, const SetChain* source = nullptr);

  /// Returns the longest run without the wanted pieces (a drought), or of them alone (a flood). The
  /// witness is a shortest opening that holds such a run, and then the piece that ends it.
  Extreme longest(Run run) const;
  /// Returns the fewest or most wanted pieces in any `length` pieces in a row. The witness ends
  /// with such a window. Throws OutOfReach if the window is too long.
  Extreme in_window(std::uint64_t length, Aim aim) const;

 private:
  using Node = PieceView::Node;
  using Path = std::vector<const Edge*>;
  struct Link {
    Node node = 0;
    const Edge* edge = nullptr;
  };

  std::vector<Node> run_order(bool hits) const;
  Path path_to(Node node) const;
  std::string spelled(const Path& path) const;

  const PieceView& view_;
  const SetChain* source_;
  /// These are the nodes that can be reached, in breadth-first order from the start.
  std::vector<Node> reached_;
  std::vector<Link> parent_;
};

}  // namespace drought
