#pragma once

#include "randomizers/exact/wait_time.hpp"

// A wait of millions of draws, such as for two wins of a lottery, is too long to follow a draw at a
// time. If it has few states, squaring their matrix gives the effect of 2, 4, 8 and more draws.
namespace drought {

/// Returns true if games that count hits have taken long, and have few enough states.
bool suits_doubling(const FirstPassage& games, std::size_t draws_made);

/// Returns the whole wait, of which `listed` and `never` are the part that has been followed.
WaitTime finish_by_doubling(const FirstPassage& games, std::vector<double> listed, double never);

}  // namespace drought
