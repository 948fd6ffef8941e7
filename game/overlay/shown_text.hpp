#pragma once

#include <SDL.h>

#include <string>

namespace drought::overlay {

/// A text as the overlay set it, so that tests can find what is cut or crowded.
struct ShownText {
  std::string words;
  /// This is in the window's pixels. It is empty for a tooltip, which has a window of its own.
  SDL_Rect area{};
  /// This is set if the text was too wide for its window, its column or its frame.
  bool cut = false;
};

}  // namespace drought::overlay
