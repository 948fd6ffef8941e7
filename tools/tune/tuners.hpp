#pragma once

#include <string>

#include "randomizers/core/random_bits.hpp"

// Each of these returns the text of a weights file, and reports on standard error as it goes. No
// result depends on the number of threads.
namespace drought {

std::string tuned_stack_weights(Seed first_seed, std::uint64_t generations, int threads);
std::string trained_network(bool classic, Seed seed, std::uint64_t generations, int threads);

}  // namespace drought
