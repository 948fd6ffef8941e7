#pragma once

#include <cstdint>

namespace drought {

/// Watching is the rule by which a dealer picks its pieces from the player's well, if it does.
enum class Watching : std::uint8_t { no, hatetris, bastet };

}  // namespace drought
