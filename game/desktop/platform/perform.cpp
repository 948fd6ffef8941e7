#include "game/platform/perform.hpp"

namespace drought::platform {

work::Answer perform_any(const work::Job& job) { return work::answer_to(job); }

}  // namespace drought::platform
