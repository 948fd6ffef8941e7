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

  using Accept = std::function<void(const std::string&)>;
  /// Asks the player for a line of text, starting from the one given.
  using Ask = std::function<void(const std::string& title, const std::string& text, const Accept&)>;

  Overlay(SDL_Renderer* renderer, Session& session, Profile& profile, BlockTexture block);

  void handle(const SDL_Event& event, float density) { gui_.handle(event, density); }
  void touch(Uint32 type, SDL_FPoint pixel) { gui_.touch(type, pixel); }
  /// One may reach beyond the overlay's area.
  bool list_open() const { return gui_.list_open(); }
  void turn_page() { open_page((page_ + 1) % page_titles.size()); }
  /// Tends the background work. Returns whether there is something new to show.
  bool advance(double seconds);

  struct Place {
    /// In pixels. Lists and tooltips may open anywhere in the window.
    SDL_Point window;
    SDL_Rect area;
    double scale = 1;
    bool for_fingers = false;
    /// If there is one, it gets a button.
    std::function<void()> close;
    Ask ask;
  };
  /// The area must have been filled.
  void draw(const Place& place, double seconds);

 private:
  static constexpr std::array page_titles{"Simple", "Live", "Compare", "Design"};

  void open_page(std::size_t page);
  void page_buttons();

  Gui gui_;
  Session& session_;
  Profile& profile_;
  BlockTexture block_;
  Forecasts forecasts_;
  QueueOdds odds_;
  std::size_t page_ = 0;
  Design design_;
  Designer designer_;
};

}  // namespace drought
