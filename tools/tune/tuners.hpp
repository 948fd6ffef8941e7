#pragma once

#include <string>

#include "tools/tune/cross_entropy.hpp"

// No result of tuning or training depends on the number of threads.
namespace drought {

Tuning stack_tuning();
Tuning dig_tuning();
Tuning versus_tuning();

/// Returns the text of a network's file, and reports on standard error as it goes.
std::string trained_network(bool classic, Seed seed, std::uint64_t generations, int threads);

}  // namespace drought
