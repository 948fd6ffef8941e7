#include "tools/studies/bot_results.hpp"

#include <algorithm>
#include <cmath>

#include "tools/jobs/sampled_rate.hpp"

namespace drought::studies {
namespace {

BotTotals::Moments moments_of(Wide value) { return {value, value * value}; }

double ratio_of(Wide above, Wide below) {
  return static_cast<double>(above) / static_cast<double>(below);
}

}  // namespace

DroughtCost& DroughtCost::operator+=(const DroughtCost& other) {
  droughts += other.droughts;
  burned_lines += other.burned_lines;
  peaks += other.peaks;
  top_outs += other.top_outs;
  return *this;
}

Estimate DroughtCost::top_out_rate() const { return jobs::sampled_rate(top_outs, droughts); }

BotTotals::BotTotals(const BotGame& game, std::uint64_t max_lines)
    : games(1),
      capped(game.lines >= max_lines ? 1 : 0),
      pieces(game.pieces),
      lengths{{{std::min(game.lines, max_lines), 1}}},
      score(moments_of(game.score)),
      lines(moments_of(game.lines)),
      tetris_lines(moments_of(Wide{4} * game.tetrises)),
      lines_by_tetris_lines(lines.sum * tetris_lines.sum),
      droughts(game.droughts) {
  if (game.dug_out) digs = {{{game.pieces, 1}}};
}

BotTotals& BotTotals::operator+=(const BotTotals& other) {
  games += other.games;
  capped += other.capped;
  pieces += other.pieces;
  lengths += other.lengths;
  digs += other.digs;
  score += other.score;
  lines += other.lines;
  tetris_lines += other.tetris_lines;
  lines_by_tetris_lines += other.lines_by_tetris_lines;
  for (std::size_t i = 0; i < droughts.size(); ++i) droughts[i] += other.droughts[i];
  return *this;
}

Estimate BotTotals::mean_score() const {
  const double mean = ratio_of(score.sum, games);
  const double variance = std::max(0.0, ratio_of(score.squares, games) - mean * mean);
  return {mean, mean_interval(mean, variance, games)};
}

/// Games are independent and their lines are not, so the interval is that of a ratio of two means.
Estimate BotTotals::tetris_rate() const {
  if (lines.sum == 0) return {};
  const double rate = ratio_of(tetris_lines.sum, lines.sum);
  if (rate == 0 || rate == 1) return {rate, wilson_interval(rate, static_cast<double>(games))};
  const double residuals = ratio_of(tetris_lines.squares, games) -
                           2 * rate * ratio_of(lines_by_tetris_lines, games) +
                           rate * rate * ratio_of(lines.squares, games);
  const double variance = std::max(0.0, residuals) / std::pow(ratio_of(lines.sum, games), 2);
  std::optional<Interval> interval = mean_interval(rate, variance, games);
  if (interval) interval->high = std::min(interval->high, 1.0);
  return {rate, interval};
}

Estimate BotTotals::survival_rate() const { return jobs::sampled_rate(capped, games); }

}  // namespace drought::studies
