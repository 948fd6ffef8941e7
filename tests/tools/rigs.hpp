#pragma once

#include <functional>

#include "randomizers/audit/model_set.hpp"
#include "tests/support.hpp"

// These rigged dealers are not built in, and are for the audit to catch.
namespace drought::test {

/// A RiggedGame asks a rigged dealer for one game, and gives the piece that it is rigged against.
struct RiggedGame {
  Symbol piece = 0;
  Seed seed = 0;
  std::size_t length = 0;
};

struct Rig {
  /// In the name, X stands for the piece that the dealer is rigged against.
  std::string name;
  std::function<std::vector<Symbol>(const RiggedGame&)> deal;
  /// The manual promises that the audit catches this dealer 9 times in 10, at 1,000 pieces.
  bool promised = false;
};

const std::vector<Rig>& rigs();

/// Deals by the model's own chances, except that the piece is held back this share of the time,
/// wherever there is a choice.
std::vector<Symbol> held_back(const audit::Model& model, double share, const RiggedGame& game);

}  // namespace drought::test
