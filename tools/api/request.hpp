#pragma once

#include <vector>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/report/json.hpp"
#include "tools/api/note.hpp"
#include "tools/jobs/host.hpp"

// The lab as a library. Each command has a request that holds only values, a `run` that returns a
// result, and a `json_of` for that result. Nothing here opens a file or uses a terminal. A request
// that cannot be met throws BadInput, or NeedsSetting if a setting would mend it.
namespace drought::api {

using jobs::Host;

/// Throws NeedsSetting unless the value is in the range.
inline void require_range(const std::string& setting, std::uint64_t value, std::uint64_t least,
                          std::uint64_t most) {
  if (value >= least && value <= most) return;
  throw NeedsSetting(setting + " must be from " + grouped(least) + " to " + grouped(most),
                     {{setting}});
}

/// Adds `params` to a result, if any of the randomizer's parameters has been changed.
inline void add_params(const Randomizer& randomizer, Json& result) {
  if (!randomizer.info().tuned) return;
  for (const auto& [name, value, whole] : randomizer.info().params)
    result["params"][name] = whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

inline void require_some(const std::vector<Randomizer>& randomizers) {
  if (randomizers.empty()) throw NeedsSetting("no randomizer is named", {{"randomizer"}});
}

}  // namespace drought::api
