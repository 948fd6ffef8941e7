#pragma once

#include <optional>
#include <vector>

#include "randomizers/exact/piece_view.hpp"
#include "randomizers/figures/figures.hpp"

namespace drought {

/// The most and the least that a chain can do. These are proofs, not samples: each is a best path
/// through the nodes that can be reached, and that path is its witness.
class Extremes {
 public:
  enum class Run { drought, flood };
  enum class Aim { fewest, most };

  /// Without an alphabet there are no witnesses.
  explicit Extremes(const PieceView& view, std::optional<Alphabet> alphabet = {});

  /// The longest run without the wanted pieces, or of them alone; a cycle makes it unbounded. The
  /// witness is a shortest opening that holds such a run, and the piece that ends it.
  Extreme longest(Run run) const;
  /// How many can be wanted ones among so many pieces running, which end the witness. It may throw
  /// OutOfReach.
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
  std::optional<Alphabet> alphabet_;
  /// Nearest to the start first.
  std::vector<Node> reached_;
  std::vector<Link> parent_;
};

}  // namespace drought
