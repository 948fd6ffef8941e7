#pragma once

#include <functional>

#include "tools/jobs/words.hpp"

// The processes that share a job: MPI's ranks in a build that has it, and otherwise just this one.
// They all run the same command and hold the same results; only the leader reports them.
namespace drought::jobs::world {

/// Runs the program as a member of the world, and returns its exit status.
int join(const std::function<int()>& program);
bool is_leader();
int size();

/// Hands out the numbers 0, 1, 2..., each to only one thread of one process.
using Tickets = std::function<std::uint64_t()>;
/// Every process calls this. It returns when this one's `work` has, and no other needs tickets from
/// it.
void share_tickets(const std::function<void(const Tickets&)>& work);

/// Every process calls this, and gets everyone's words, the leader's first.
std::vector<Words> exchange(const Words& own);

}  // namespace drought::jobs::world
