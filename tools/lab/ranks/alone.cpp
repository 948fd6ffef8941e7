#include <atomic>

#include "tools/lab/ranks/ranks.hpp"

namespace drought::jobs::world {

int join(const std::function<int()>& program) { return program(); }
bool is_leader() { return true; }
int size() { return 1; }

void share_tickets(const std::function<void(const Tickets&)>& work) {
  std::atomic<std::uint64_t> next = 0;
  work([&] { return next++; });
}

std::vector<Words> exchange(const Words& own) { return {own}; }

}  // namespace drought::jobs::world
