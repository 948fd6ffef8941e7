#pragma once

#include <SDL.h>

namespace drought::test {

/// Makes the next window one that is drawn only in memory, with no sound.
inline bool use_unseen_window() {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_RENDER_DRIVER", "software",
             1);  // Direct3D takes such a window and draws nothing.
  SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  return true;
}

}  // namespace drought::test
