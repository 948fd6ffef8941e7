#include "tools/lab/ranks/ranks.hpp"

namespace drought::lab::ranks {

int join(const std::function<int()>& program) { return program(); }
bool is_leader() { return true; }
int count() { return 1; }
jobs::Host host() { return {}; }

}  // namespace drought::lab::ranks
