#pragma once

#include <bitset>

#include "randomizers/core/rule.hpp"

namespace drought {

/// Everything that decides which pieces a randomizer deals.
struct Recipe {
  RulePtr rule;
  Alphabet alphabet = tetrominoes;
  /// The opening is drawn again until its first piece is none of these.
  std::bitset<max_symbols> never_first;
};

}  // namespace drought
