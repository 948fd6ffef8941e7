#pragma once

#include <functional>

#include "game/forecast/design.hpp"
#include "game/overlay/gui.hpp"
#include "game/overlay/shown_text.hpp"
#include "game/profile/profile.hpp"

namespace drought {

/// The panel of figures beside the game.
class Overlay {
 public:
  using BlockTexture = std::function<SDL_Texture*(int piece, int pixels)>;

  using Accept = std::function<void(const std::string&)>;
  /// Asks the player for a line of text, starting from the one given.
  using Ask = std::function<void(const std::string& title, const std::string& text, const Accept&)>;

  /// If `recall` is set, it opens at the page that the player last had.
  Overlay(SDL_Renderer* renderer, Profile& profile, BlockTexture block, bool recall);

  void handle(const SDL_Event& event, float density) { gui_.handle(event, density); }
  void touch(Uint32 type, SDL_FPoint pixel) { gui_.touch(type, pixel); }
  void turn_page();
  /// Turns to the designer, and sets its sliders to a design if one is given.
  void open_designer(const std::optional<Design>& design);
  /// Tends the background work, which includes the forecast for `next`, the menu's randomizer.
  /// Returns true if there is something new to show.
  bool advance(double seconds, const Randomizer& next);
  /// Returns true while figures that the overlay has asked for are still to come.
  bool busy() const { return forecasts_.busy() || !designer_.up_to_date(); }

  struct Place {
    /// Sizes are in pixels. Lists and tooltips may open anywhere in the window.
    SDL_Point window;
    SDL_Rect area;
    double scale = 1;
    bool for_fingers = false;
    /// If this is given, the overlay has a Close button that calls it.
    std::function<void()> close;
    Ask ask;
  };

  /// What the overlay is about, and what its controls do.
  struct Source {
    /// This is null in the menus, where there is no game yet.
    Game* game = nullptr;
    /// This is what will deal the first unseen piece.
    Segment upcoming;
    const std::vector<Usage>& previous_game;
    /// This opens the list of randomizers.
    std::function<void()> pick;
    /// This switches to a randomizer, and starts a game with it unless one is under way.
    std::function<void(const Randomizer&)> play;
    /// In a mode with garbage, this places the holes, and `pick_holes` opens the list of others.
    std::optional<Randomizer> holes;
    std::function<void()> pick_holes;
  };

  /// The caller must have filled the area with the background colour.
  void draw(const Place& place, const Source& source, double seconds);

  /// If this is set, it lists the text of the latest frame, even what is scrolled out of sight. A
  /// control's tooltip is always listed, and a chart's only while it is open.
  std::vector<overlay::ShownText>* shown = nullptr;

 private:
  void open_page(std::size_t page);
  /// Returns the page on show. The page of holes gives way to the first where there are none.
  std::size_t shown_page() const { return page_ < pages_offered_ ? page_ : 0; }
  void page_buttons();

  Gui gui_;
  Profile& profile_;
  BlockTexture block_;
  Forecasts forecasts_;
  QueueOdds odds_;
  std::size_t page_ = 0;
  std::size_t pages_offered_;
  Design design_;
  Designer designer_;
};

}  // namespace drought
