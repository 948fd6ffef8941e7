#pragma once

#include "game/platform/task.hpp"
#include "game/work/jobs.hpp"

namespace drought::platform {

/// For a Task. The desktop does the job on that thread, and a page in a Web Worker.
work::Answer perform_any(const work::Job& job);

template <class Job>
Job::Answer perform(Job job) {
  return std::get<typename Job::Answer>(perform_any(std::move(job)));
}

/// For a Task: makes it ready to deal. It always asks for the job, so that other calls may follow.
inline void prepare_anyway(const Randomizer& randomizer) {
  randomizer.adopt(perform(work::Prepare{randomizer}));
}

/// The same, as the last call of a Task.
inline void prepare(const Randomizer& randomizer) {
  if (!randomizer.ready()) prepare_anyway(randomizer);
}

}  // namespace drought::platform
