#pragma once

#include <cmath>

#include "tools/plots/plots.hpp"

// A plot and the table of the same result share these words.
namespace drought::plots {

/// Chooses among the wordings of one text, by what a draw of the alphabet is called.
std::string by_sort_of_draw(const Alphabet& alphabet, std::string of_pieces, std::string of_pulls,
                            std::string of_draws);

// Each of these returns one line on how a result was found.
std::string method_text(const api::ExactResult& result);
std::string method_text(const api::MeasureResult& result);
std::string method_text(const api::BotResult& result);
std::string method_text(const api::RaceAnalysis& analysis);

/// Returns a sentence that gives the values of a randomizer's parameters.
std::string tuned_text(const Randomizer& randomizer);

/// Returns the name of a log, with how many draws and players it has.
std::string log_size_text(const audit::LogFindings& findings, const std::string& name);

std::string short_name(const api::RandomizerAnalysis& one);
/// Names the pieces that one randomizer was asked about, as in "S or Z".
std::string asked_text(const api::RandomizerAnalysis& one);
/// Names the pieces that all the randomizers were asked about.
std::string asked_text(const api::Comparison& comparison);
/// Names the pieces that the user chose, or returns an empty string if the user chose none.
std::string chosen_text(const api::Comparison& comparison);

/// Returns the board's name, or the number of boards if there are several.
std::string race_title(std::span<const api::RaceAnalysis> analyses);
/// Cuts a race's label to fit a heading. Its end is kept, where two paths most often differ.
std::string board_label(const api::RaceAnalysis& one);

std::string lines_text(double lines);
/// A capped game would have gone on, so if there are any the mean is marked as a lower bound.
std::string mean_lines_text(const studies::BotTotals& totals);
/// Names one of the ranges of drought lengths, as in "7-12".
std::string range_text(std::size_t range);

/// A figure by which the stacking bot's games are judged.
struct GameFigure {
  const char* title;
  Estimate (studies::BotTotals::*of)() const;
  bool is_share;

  std::string text(double value) const {
    return is_share ? percent(value, 1) : grouped(std::llround(value));
  }
};
inline constexpr std::array<GameFigure, 3> game_figures{
    {{"Score", &studies::BotTotals::mean_score, false},
     {"Tetris rate", &studies::BotTotals::tetris_rate, true},
     {"Survived", &studies::BotTotals::survival_rate, true}}};

/// Breaks prose into lines of at most `width` characters, and ends it with a new line.
std::string paragraph(const std::string& prose, std::size_t width = 92);

/// Says what moves the players, such as "die", "spinner" or "one shared deck".
std::string dice_text(const race::Race& race);

}  // namespace drought::plots
