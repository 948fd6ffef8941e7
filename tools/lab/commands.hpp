#pragma once

#include "randomizers/cli/command.hpp"
#include "tools/jobs/job.hpp"

namespace drought::lab {

cli::Command list_command();
cli::Command sequence_command();
cli::Command measure_command();
cli::Command exact_command();
cli::Command replay_command();
cli::Command race_command();
cli::Command audit_command();
cli::Command bot_command();
cli::Command export_command();

/// A new seed is the leader's, so that all the processes of a job have the same.
inline Seed seed_of(const cli::Arguments& arguments, SeedStyle style = {}) {
  return jobs::world::exchange({arguments.seed(style)}).front().front();
}

inline cli::Option seed_option() {
  return {"--seed", "N", "64 bits, decimal or 0x hex (default: a new one, which is printed)"};
}

inline cli::Option trust_option() {
  return {"--trust", "",
          "Play a replay through even if that takes far longer than its size suggests"};
}

inline cli::Option threads_option() {
  return {"--threads", "N", "How many threads; no result depends on it (default: one a core)"};
}

inline int threads_of(const cli::Arguments& arguments) {
  return static_cast<int>(arguments.count("--threads", 0, 1, jobs::max_threads));
}

inline cli::Option randomizers_option(const std::string& fallback) {
  return {"-r,--randomizer", "A,B,...",
          "Names, .toml or .lua files, or 'all' (default " + fallback + ")"};
}

}  // namespace drought::lab
