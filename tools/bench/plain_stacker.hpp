#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "game/bot/stack.hpp"
#include "tools/bench/plain_bot.hpp"

namespace drought::bench {

/// The stacking bot on an array of cells, written straight from its definition. It is the
/// benchmark's baseline, and the tests' second opinion.
class PlainStacker {
 public:
  explicit PlainStacker(const bot::stack::Weights& weights) : weights_(weights) {}

  std::optional<bot::Choice> search(const PlainBoard& board, const bot::Hand& hand) const {
    std::optional<bot::Choice> best;
    std::vector<Line> lines{{board, hand.held}};
    for (std::size_t depth = 0; depth <= hand.previews.size(); ++depth) {
      const Piece piece = depth == 0 ? hand.piece : hand.previews[depth - 1];
      std::vector<Line> longer;
      for (const Line& line : lines) {
        extend(line, piece, false, longer);
        if (line.held && line.held != piece && (depth > 0 || !hand.hold_used))
          extend(line, piece, true, longer);
      }
      if (longer.empty()) break;
      lines = std::move(longer);
      best = lines.front().first;
    }
    return best;
  }

 private:
  using Features = bot::stack::Weights;
  using Tops = std::array<int, bot::max_width>;
  using enum bot::stack::Feature;

  struct Line {
    PlainBoard board;
    std::optional<Piece> held;
    std::optional<bot::Choice> first;
    double gains = 0;
    double worth = 0;
  };

  void extend(const Line& line, Piece piece, bool swap, std::vector<Line>& best) const {
    for (const bot::Shape& shape : bot::shapes_of(swap ? *line.held : piece)) {
      for (int x = 0; x + shape.width <= line.board.width(); ++x) {
        const bot::Placement move = line.board.dropped(shape, x);
        if (line.board.overflows(move)) continue;
        Line next = line;
        if (swap) next.held = piece;
        if (!next.first) next.first = {swap, move};
        const int cleared = next.board.play(move).rows;
        next.gains += cleared == 4 ? weights_[tetrises] : weights_[burned_lines] * cleared;
        next.worth = next.gains + standing(next);
        keep_if_good(next, best);
      }
    }
  }

  static void keep_if_good(const Line& line, std::vector<Line>& best) {
    const auto place = std::ranges::lower_bound(best, line.worth, std::greater(), &Line::worth);
    if (place != best.end() && place->worth == line.worth) return;
    best.insert(place, line);
    if (best.size() > bot::beam_width) best.pop_back();
  }

  double standing(const Line& line) const {
    const PlainBoard& board = line.board;
    Tops tops{};
    for (int x = 0; x < board.width(); ++x) tops[x] = board.top(x);
    Features features{};
    features[i_in_hold] = line.held == Piece::I ? 1 : 0;
    add_holes(board, tops, features);
    add_well(board, tops, features);
    add_outline(board, tops, features);
    double sum = 0;
    for (std::size_t i = 0; i < features.size(); ++i) sum += weights_[i] * features[i];
    return sum;
  }

  static void add_holes(const PlainBoard& board, const Tops& tops, Features& features) {
    std::array<bool, bot::max_height> row_has_hole{};
    for (int x = 0; x < board.width() - 1; ++x) {
      bool hole_below = false;
      for (int y = 0; y < tops[x]; ++y) {
        if (!board.filled(x, y)) {
          ++features[holes];
          hole_below = row_has_hole[y] = true;
        } else if (hole_below) {
          ++features[hole_depth];
        }
      }
    }
    features[rows_with_holes] = static_cast<double>(std::ranges::count(row_has_hole, true));
  }

  static void add_well(const PlainBoard& board, const Tops& tops, Features& features) {
    const int well = board.width() - 1;
    for (int y = 0; y < tops[well]; ++y) features[well_cells] += board.filled(well, y) ? 1 : 0;
    features[well_overhang] = std::max(0, tops[well] - tops[well - 1]);
    for (int y = tops[well]; y < tops[well] + 4; ++y) {
      int x = 0;
      while (x < well && board.filled(x, y)) ++x;
      if (x < well) break;
      ++features[ready_rows];
    }
    features[ready] = features[ready_rows] == 4 ? 1 : 0;
  }

  static void add_outline(const PlainBoard& board, const Tops& tops, Features& features) {
    const int last = board.width() - 2;
    features[left_edge] = tops[0];
    features[rim] = tops[last];
    for (int x = 0; x <= last; ++x) {
      const int excess = std::max(0, tops[x] - (board.height() - bot::stack::danger_rows));
      features[height] += tops[x] * tops[x];
      features[danger] += excess * excess;
      const int depth = std::min(x == 0 ? board.height() : tops[x - 1], tops[x + 1]) - tops[x];
      features[pit_depth] += std::max(0, depth - 1);
      if (x == last) break;
      const int step = std::abs(tops[x + 1] - tops[x]);
      features[bumpiness] += step;
      if (step >= 3) ++features[cliffs];
    }
  }

  Features weights_;
};

}  // namespace drought::bench
