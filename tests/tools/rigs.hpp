#pragma once

#include <functional>

#include "randomizers/audit/lineup.hpp"
#include "tests/support.hpp"

// Dealers that are not built in, for the audit to catch.
namespace drought::test {

/// One game of a rigged dealer, with the piece that it is rigged against.
struct RiggedGame {
  Symbol piece = 0;
  Seed seed = 0;
  std::size_t length = 0;
};

struct Rig {
  /// X is the piece that it is rigged against.
  std::string name;
  std::function<std::vector<Symbol>(const RiggedGame&)> deal;
  /// The audit promises to catch it 9 times in 10, at 1,000 pieces.
  bool promised = false;
};

const std::vector<Rig>& rigs();

/// Deals by the suspect's own chances, except that the piece is held back this share of the time,
/// wherever there is a choice.
std::vector<Symbol> held_back(const audit::Suspect& suspect, double share, const RiggedGame& game);

}  // namespace drought::test
