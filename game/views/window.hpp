#pragma once

#include <SDL.h>

#include <memory>
#include <string>

namespace drought {

template <auto Destroy>
struct Destroyer {
  template <class T>
  void operator()(T* object) const {
    Destroy(object);
  }
};
template <class T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

inline std::string clipboard_text() {
  const Owned<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

/// SDL itself, the window and its renderer. Throws if there is no display.
class Window {
 public:
  /// Unless `dense` is set, the window has one pixel to a point on any screen.
  Window(int width, int height, bool dense = true);

  SDL_Renderer* renderer() const { return renderer_.get(); }
  /// Returns the size in real pixels.
  SDL_Point pixels() const;
  /// Returns the pixels to each unit of the mouse's position, which is 2 on many HiDPI screens.
  float density() const;
  /// Returns the screen's refreshes in a second, or 0 if presenting does not wait for one.
  double synced_rate() const;
  void toggle_full_screen() const;
  void keep_screen_awake(bool awake) const;
  /// A window that is shown again also comes to the front.
  void show(bool shown) const;

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();
  };

  Library library_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  bool synced_ = false;
};

}  // namespace drought
