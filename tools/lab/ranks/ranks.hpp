#pragma once

#include "tools/jobs/host.hpp"

// The processes that share a job are MPI's ranks, in a build that has MPI. They all run the same
// command and hold the same results, but only the leader writes them.
namespace drought::lab::ranks {

/// Runs the program as one of the ranks, and returns its exit status.
int join(const std::function<int()>& program);
bool is_leader();
int count();
/// Returns a host that shares its jobs with the other ranks.
jobs::Host host();

}  // namespace drought::lab::ranks
