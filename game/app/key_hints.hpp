#pragma once

#include <vector>

#include "game/screens/screens.hpp"
#include "game/views/views.hpp"

namespace drought {

/// What the keys do right now, named as on the device that was last used.
std::vector<KeyHint> key_hints(Menus& menus);

}  // namespace drought
