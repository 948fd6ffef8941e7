#pragma once

#include <vector>

#include "game/screens/screens.hpp"

namespace drought {

/// Returns what the keys do right now, named as on the device that was last used.
std::vector<KeyHint> key_hints(Screens& screens);

}  // namespace drought
