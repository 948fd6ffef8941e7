#pragma once

#include <SDL.h>

struct ImGuiContext;

namespace drought {

/// Dear ImGui on an SDL renderer. It is given the mouse and never the keyboard, so it cannot steal
/// the game's keys.
class Gui {
 public:
  explicit Gui(SDL_Renderer* renderer);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// `density` is the number of pixels to a unit of the mouse's position.
  void handle(const SDL_Event& event, float density);
  void begin(SDL_Point pixels, float scale, double seconds);
  void end();

 private:
  void rebuild(float scale);

  SDL_Renderer* renderer_;
  ImGuiContext* context_;
  SDL_Texture* font_texture_ = nullptr;
  float scale_ = 0;
  bool button_down_ = false;
  /// A click that is over within one frame must still be seen.
  bool clicked_ = false;
};

}  // namespace drought
