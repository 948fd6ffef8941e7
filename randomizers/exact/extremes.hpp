#pragma once

#include <optional>
#include <vector>

#include "randomizers/exact/piece_view.hpp"

namespace drought {

struct Extreme {
  /// Empty if the run can go on for ever.
  std::optional<std::uint64_t> length;
  /// A shortest opening that holds such a run, and the piece that ends it.
  std::vector<Symbol> witness;
};

enum class Run { drought, streak };

/// The longest possible run without the piece, or of the piece. A proof, not a sample: it is the
/// longest path in the chain, and a cycle makes it unbounded.
Extreme longest(const PieceView& view, Run run);

}  // namespace drought
