#pragma once

#include <vector>

#include "game/screen/devices.hpp"
#include "game/screen/views.hpp"
#include "game/session/session.hpp"

namespace drought {

/// What the keys do right now, named as on the device that was last used.
std::vector<KeyHint> key_hints(Session& session, const Settings& settings, const Devices& devices,
                               bool in_menu, Device device);

}  // namespace drought
