#pragma once

#include "game/platform/task.hpp"
#include "game/work/jobs.hpp"

namespace drought::platform {

/// Does a job, from within a Task. The desktop does it on that thread, and a page in a Web Worker.
work::Answer perform_any(const work::Job& job);

template <class Job>
Job::Answer perform(Job job) {
  return std::get<typename Job::Answer>(perform_any(std::move(job)));
}

/// Makes a randomizer ready to deal, from within a Task. It asks for the job even if the randomizer
/// is ready, so that a task that is run again makes the same calls.
inline void prepare_anyway(const Randomizer& randomizer) {
  randomizer.adopt(perform(work::Prepare{randomizer}));
}

/// Makes a randomizer ready to deal, unless it already is. This must be a Task's last call.
inline void prepare(const Randomizer& randomizer) {
  if (!randomizer.ready()) prepare_anyway(randomizer);
}

}  // namespace drought::platform
