#include "game/views/beside_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/views/line_chart.hpp"
#include "game/views/views.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

class ChartPainter {
 public:
  ChartPainter(Canvas& canvas, const Rect& area, const ScoreChart& chart, double least_top)
      : canvas_(canvas),
        chart_(chart),
        band_(area.h < 200 ? 0 : 0.2 * area.h),
        plot_{area.x + 38, area.y + 6, area.w - 38, area.h - 46 - band_},
        top_(least_top) {
    constexpr std::size_t fewest_samples = 64;
    count_ = std::max(chart.samples(0).size(), chart.samples(1).size());
    step_ = plot_.w / std::max(count_, fewest_samples);
    for (const int side : {0, 1}) {
      if (!chart.samples(side).empty())
        top_ = std::max(top_, 1.05 * chart.samples(side).back().score);
    }
  }

  void draw_grid() const {
    const double step = round_step(top_ / std::clamp(plot_.h / 40, 2.0, 6.0));
    for (int line = 0; line * step <= top_; ++line) {
      const double y = level_of(line * step);
      canvas_.fill({plot_.x, y, plot_.w, 1}, line == 0 ? palette::line : palette::raised);
      canvas_.text(plot_.x - 5, y, points_tick(line * step),
                   {11, palette::faint, Align::right, false, 38});
    }
  }

  /// Shades the gap between the scores in the colour of whoever is ahead.
  void draw_lead() const {
    for (std::size_t i = 0; i < count_; ++i) {
      const double left = level_of(score_at(0, i));
      const double right = level_of(score_at(1, i));
      canvas_.fill({x_of(i), std::min(left, right), step_, std::abs(left - right)},
                   palette::card.mixed(side_colours[left < right ? 0 : 1], 0.16));
    }
  }

  /// Scores a few per cent apart are hard to tell apart, so the lead has a scale of its own,
  /// between the lanes. It points to whoever has it.
  void draw_magnified_lead() const {
    if (band_ == 0) return;
    const double middle = plot_.bottom() + 15.5 + band_ / 2;
    std::int64_t widest = 1;
    for (std::size_t i = 0; i < count_; ++i)
      widest = std::max(widest, std::abs(score_at(0, i) - score_at(1, i)));
    for (std::size_t i = 0; i < count_; ++i) {
      const double lead = (band_ / 2 - 2) * (score_at(0, i) - score_at(1, i)) / widest;
      canvas_.fill({x_of(i), middle - std::max(lead, 0.0), step_, std::abs(lead)},
                   palette::card.mixed(side_colours[lead > 0 ? 0 : 1], 0.7));
    }
    canvas_.fill({plot_.x, middle, plot_.w, 1}, palette::line);
    // Translators: This is the gap between two scores. It has room for six letters.
    canvas_.text(plot_.x - 5, middle, tr_in("axis of a chart", "lead"),
                 {11, palette::faint, Align::right, false, 38});
  }

  /// Marks a side's droughts on its curve, and in a lane of its own under the plot.
  void draw_droughts(int side) const {
    const Rect lane{plot_.x, plot_.bottom() + 8 + (9 + band_) * side, plot_.w, 6};
    canvas_.card({lane.x - 14, lane.y, 9, lane.h}, side_colours[side], 2);
    canvas_.fill(lane, palette::raised);
    const auto& samples = chart_.samples(side);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      if (samples[i].dry_ticks == 0) continue;
      const double share = static_cast<double>(samples[i].dry_ticks) / chart_.ticks_per_sample();
      canvas_.fill({x_of(i), lane.y, step_, lane.h},
                   palette::raised.mixed(palette::alarm, 0.2 + 0.8 * share));
      canvas_.fill({x_of(i), level_of(samples[i].score) - 5, step_, 10},
                   palette::alarm.faded(0.6 * share));
    }
  }

  void draw_curve(int side) const {
    const auto& samples = chart_.samples(side);
    double before = plot_.bottom();
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const double y = level_of(samples[i].score);
      if (samples[i].switched)
        canvas_.fill({x_of(i), plot_.y, 1, plot_.h}, side_colours[side].faded(0.45));
      canvas_.fill({x_of(i), y - 1, 2, before - y + 2}, side_colours[side]);
      canvas_.fill({x_of(i), y - 1, step_ + 1, 2}, side_colours[side]);
      before = y;
    }
  }

  void draw_legend(const RuleSet& rules) const {
    const double y = plot_.bottom() + 34 + band_;
    const auto seconds =
        std::llround(rules.seconds(std::llround(plot_.w / step_) * chart_.ticks_per_sample()));
    const std::string time = seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                                            : clock_text(static_cast<double>(seconds));
    const double taken = canvas_.text(plot_.right(), y, time, {11, palette::faint, Align::right});
    canvas_.card({plot_.x - 14, y - 3, 9, 6}, palette::alarm, 2);
    canvas_.text(plot_.x, y,
                 plot_.w < 220 ? tr_in("legend of a chart", "Drought")
                               : tr("13 or more pieces without an I"),
                 {11, palette::faint, Align::left, false, plot_.w - taken - 8});
  }

 private:
  double x_of(std::size_t sample) const { return plot_.x + sample * step_; }
  double level_of(double score) const { return plot_.bottom() - plot_.h * score / top_; }
  /// A game that is over keeps its last score.
  std::int64_t score_at(int side, std::size_t sample) const {
    const auto& samples = chart_.samples(side);
    return samples[std::min(sample, samples.size() - 1)].score;
  }

  Canvas& canvas_;
  const ScoreChart& chart_;
  /// This is the height of the magnified lead, or 0 where there is no room for it.
  double band_;
  Rect plot_;
  double top_;
  std::size_t count_ = 0;
  double step_ = 0;
};

/// Returns text such as "TOPPED OUT", or nothing for a game that is going on or was stopped.
std::string fate_of(const Game& game) {
  switch (game.field().ending) {
    case Ending::block_out:
    case Ending::lock_out: return tr("TOPPED OUT");
    case Ending::goal: return game.mode().is_versus() ? tr("WINNER") : tr("FINISHED");
    case Ending::out_of_pieces: return tr("OUT OF PIECES");
    default: return {};
  }
}

/// What a well's card says of its game: a large figure, and under it either one line or a table.
struct StandingFigures {
  std::string large;
  std::string line;
  std::vector<std::pair<std::string, std::string>> rows;
};

StandingFigures standing_figures(const Game& game, bool narrow) {
  const Playfield& field = game.field();
  const Mode& mode = game.mode();
  const std::string time = clock_text(game.seconds());
  const std::pair<std::string, std::string> speed{tr("Pieces a second"),
                                                  decimal(game.pieces_per_second(), 2)};
  const std::pair<std::string, std::string> droughts{tr("Droughts 13+"),
                                                     grouped(game.telemetry().i_droughts())};
  if (mode.is_versus()) {
    const double rate = game.attack_per_minute();
    // Translators: This counts rows of garbage, in large type on a narrow card.
    return {tr_n("{count} sent", "{count} sent", game.garbage()->attacked()),
            tr("{number} a minute", decimal(rate, 0)),
            {{tr("Sent a minute"), decimal(rate, 1)},
             speed,
             {tr("Garbage waiting"), grouped(game.rows_waiting())},
             {tr("Garbage cleared"), grouped(field.dug)},
             droughts}};
  }
  if (mode.digs()) {
    return {progress_text(game),
            tr_n("{count} piece", "{count} pieces", field.locked),
            {{tr("Time"), time}, {tr("Pieces"), grouped(field.locked)}, speed, droughts}};
  }
  const bool sprint = mode.ranking == Ranking::by_time;
  const std::string rate = tetris_rate_text(field);
  std::string line = sprint ? time : tr_n("{count} line", "{count} lines", field.lines);
  if (field.lines > 0) line += ", " + (narrow ? rate : tr("tetrises {percentage}", rate));
  return {sprint ? progress_text(game) : grouped(field.score),
          line,
          {{sprint ? tr("Time") : tr("Lines"), sprint ? time : progress_text(game)},
           {mode.forgives_top_outs ? tr("Top-outs") : tr("Level"),
            grouped(mode.forgives_top_outs ? field.top_outs : field.level)},
           {tr("Tetris rate"), rate},
           {tr("Lines burned"), grouped(field.burned_lines())},
           droughts}};
}

}  // namespace

void draw_standing(Canvas& canvas, const Rect& card, const Game& game, int side,
                   const std::string& player) {
  const bool low = card.h < 120;
  const double x = card.x + 10;
  const double width = card.w - 20;
  canvas.card(card, palette::card);
  const std::string fate = fate_of(game);
  canvas.text(
      x, card.y + (low ? 11 : 18), fate.empty() ? player : fate,
      {low ? 11.0 : 12.0, fate.empty() ? palette::faint : palette::text, Align::left, true, width});
  canvas.text(x, card.y + (low ? 28 : 42), game.queue().upcoming().title(),
              {low ? 17.0 : 21.0, side_colours[side], Align::left, true, width});
  const StandingFigures figures = standing_figures(game, width < 150);
  canvas.text(x, card.y + (low ? 49 : 74), figures.large,
              {.size = low ? 22.0 : 34.0, .bold = true, .max_width = width});
  if (low) {
    canvas.text(x, card.y + 68, figures.line, {12, palette::faint, Align::left, false, width});
    return;
  }
  double y = card.y + 106;
  for (const auto& [label, value] : figures.rows) {
    const double taken =
        canvas.text(x + width, y, value, {14, palette::text, Align::right, true, width / 2});
    canvas.text(x, y, label, {13, palette::faint, Align::left, false, width - taken - 4});
    y += 20;
  }
}

void draw_score_chart(Canvas& canvas, const Rect& area, const ScoreChart& chart,
                      const Setup& setup) {
  const ChartPainter painter(canvas, area, chart,
                             setup.ranked_by_time() ? setup.goal().count() : 1000);
  painter.draw_lead();
  painter.draw_grid();
  painter.draw_magnified_lead();
  for (const int side : {1, 0}) painter.draw_droughts(side);
  for (const int side : {1, 0}) painter.draw_curve(side);
  painter.draw_legend(*setup.rules);
}

}  // namespace drought
