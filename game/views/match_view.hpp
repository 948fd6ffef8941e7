#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/match/score_chart.hpp"
#include "game/profile/settings.hpp"
#include "game/views/effects.hpp"
#include "game/views/layout.hpp"
#include "game/views/views.hpp"

namespace drought {

/// Everything that is drawn behind the menus in one frame. With no wells, that is nothing.
struct MatchView {
  struct OneWell {
    const Game& game;
    const Effects& effects;
    /// If this is set, the well, the queue and the held piece are drawn empty.
    bool hidden = false;
  };

  std::vector<OneWell> wells;
  Heading heading;
  /// These are the seconds that are left of a countdown.
  std::optional<double> countdown;
  /// In a sprint, these are the seconds by which the player is behind their best.
  std::optional<double> pace;
  /// Except in versus, two wells have a chart of their scores, under a line that says who leads.
  const ScoreChart* chart = nullptr;
  std::string lead;
  bool secret_randomizer = false;
  /// The tour shows this sentence in place of the figures, and a bag in place of the gauges.
  std::optional<std::string> tour_note;
};

/// Returns where a replay's bar stands, over one well or two.
Rect replay_bar(const Layout& layout);

void draw_match(Canvas& canvas, const Layout& layout, const MatchView& view,
                const Settings& settings);

}  // namespace drought
