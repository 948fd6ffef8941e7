#pragma once

#include <SDL.h>

#include <utility>

#include "game/overlay/pointer.hpp"

struct ImGuiContext;

namespace drought {

/// Dear ImGui on an SDL renderer. It is given a pointer and never the keyboard, so it cannot steal
/// the game's keys.
class Gui {
 public:
  explicit Gui(SDL_Renderer* renderer);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// `density` is the number of pixels to a unit of the mouse's position.
  void handle(const SDL_Event& event, float density) { pointer_.handle(event, density); }
  void touch(Uint32 type, SDL_FPoint pixel) { pointer_.touch(type, pixel, 8 * scale_); }
  /// Returns true if the pointer needs a frame.
  bool advance(double seconds) { return pointer_.advance(seconds) && std::exchange(drawn_, false); }
  void begin(SDL_Point pixels, float scale, bool for_fingers, double seconds);
  void end();

 private:
  void rebuild(float scale, bool for_fingers);

  SDL_Renderer* renderer_;
  ImGuiContext* context_;
  SDL_Texture* font_texture_ = nullptr;
  float scale_ = 0;
  bool for_fingers_ = false;
  /// This is set by each frame and cleared by advance(). A hidden overlay is given no frames.
  bool drawn_ = true;
  Pointer pointer_;
};

}  // namespace drought
