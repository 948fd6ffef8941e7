#pragma once

#include <functional>

#include "game/forecast/design.hpp"
#include "game/overlay/overlay.hpp"
#include "game/overlay/widgets.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {

/// A randomizer as played in this game, and in the long run.
struct Subject {
  Segment source;
  Tally tally;
  Figures played;
  /// This is null while it is being worked out, and for a recorded sequence.
  const Forecast* forecast = nullptr;
  /// This is set while the forecast is being worked out.
  bool awaited = false;

  const Figures* long_run() const { return forecast ? &forecast->figures : nullptr; }
};

/// What the panels draw from.
struct Scene {
  const Overlay::Source& source;
  const Telemetry& telemetry;
  Profile& profile;
  /// These are the randomizers that the game has used so far.
  std::vector<Subject> used;
  /// This is the randomizer that deals the first unseen piece.
  Subject current;
  /// This is the whole game, across its switches.
  Subject whole;
  std::optional<QueueOdds::Next> odds;
  Overlay::Ask ask;
  /// Returns a block's picture, at a size in pixels.
  std::function<SDL_Texture*(int piece, int pixels)> block;

  std::string seed_text() const {
    return source.game ? tr("seed {seed}", source.game->setup().seed_text()) : "";
  }
  Colour colour_of(int piece) const {
    return palette::of_piece(piece, profile.settings().colour_blind);
  }
};

/// Draws the picker. `tools` adds the seed, Export and Clear, and `close` adds a Close button.
void picker_panel(Scene& scene, bool tools, const std::function<void()>& close);
/// Draws the randomizer in a sentence, its longest drought and its repeats.
void simple_panel(const Scene& scene);
/// Draws why a dealer that watches the well chose its latest piece.
void judgement_panel(const Scene& scene);
/// Draws the randomizer of the holes, as it has placed them and in the long run.
void holes_panel(const Scene& scene, const Forecast* forecast);
/// Draws the headline figures beside their long run, and the odds.
void figures_panel(const Scene& scene);
void timeline_panel(const Scene& scene);
/// Draws each piece's droughts and count, and the heat map of pairs.
void pieces_panel(const Scene& scene);
void used_rows_panel(const char* id, const std::string& title, const std::vector<Subject>& used);
void used_histograms_panel(const std::vector<Subject>& used, const std::vector<Subject>& previous);
void designer_panel(Scene& scene, Design& design, Designer& designer);

/// Draws drought lengths as bars, with a curve over them. Either may be null. `top` is the share at
/// the top of the axis, or 0 to fit.
void histogram(const char* id, ImVec2 size, const DroughtFigures* bars, const DroughtFigures* curve,
               double top = 0, const std::string& bars_name = tr("This game"));
/// Draws a piece's block and letter in the next cell of a table.
void piece_cell(const Scene& scene, int piece);
/// Draws a button that shows a randomizer's title, and returns true if it is clicked. It grows to
/// fit the title, but never beyond `room`.
bool randomizer_button(const char* id, const std::string& title, float room);
/// Returns the largest share that histogram() would draw.
double tallest_share(const DroughtFigures& droughts);

/// Returns text such as "12" or "no limit", or for a sample "23 seen".
std::string max_text(const Figures& figures, const std::optional<std::uint64_t>& most);
/// Returns text such as "1 in 7" or "Never", or a dash for figures that are not known.
std::string repeats_text(const Figures* long_run);
std::string spread_text(const Figures& figures);
std::string long_droughts_text(const Figures& figures);

}  // namespace drought::overlay
