#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace drought::bench {

/// Does a batch of work and returns how many items that was.
using Work = std::function<std::uint64_t()>;

/// A baseline of one item a second.
inline constexpr const char* real_time = "real time";

/// Registers a benchmark. If `baseline` names another, the summary gives their ratio.
void add(const std::string& name, const Work& work, const std::string& baseline = {});

void add_randomizers();
void add_untils();
void add_audits();
void add_races();
void add_game();
void add_thinking();

}  // namespace drought::bench
