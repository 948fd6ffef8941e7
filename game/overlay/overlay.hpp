#pragma once

#include <functional>

#include "game/forecast/design.hpp"
#include "game/overlay/gui.hpp"
#include "game/session/session.hpp"

namespace drought {

/// The panel of figures beside the game.
class Overlay {
 public:
  using BlockTexture = std::function<SDL_Texture*(int piece, int pixels)>;

  Overlay(SDL_Renderer* renderer, Session& session, Profile& profile, BlockTexture block);

  void handle(const SDL_Event& event, float density) { gui_.handle(event, density); }
  /// Tends the background work. Returns whether there is something new to show.
  bool poll();
  /// `area` is in pixels. Lists and tooltips may open anywhere in the window.
  void draw(SDL_Point window, const SDL_Rect& area, double scale, double seconds);

 private:
  Gui gui_;
  Session& session_;
  Profile& profile_;
  BlockTexture block_;
  Forecasts forecasts_;
  QueueOdds odds_;
  Design design_;
  Designer designer_;
};

}  // namespace drought
