#pragma once

#include "tools/jobs/host.hpp"

namespace drought::lab {

/// What Ctrl-C and SIGTERM do once a job has begun. Before that, they always end the program.
enum class Interrupts : bool { end_the_program, stop_the_job };

/// Returns a host that shares jobs with any other ranks. It shows their rate and the time left on
/// standard error, if that is a terminal. 0 threads means one for each core.
jobs::Host terminal_host(int threads, Interrupts interrupts = Interrupts::stop_the_job,
                         bool show_status = true);

/// Returns true once a signal has asked a job to stop.
bool interrupted();

}  // namespace drought::lab
