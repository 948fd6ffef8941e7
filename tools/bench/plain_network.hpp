#pragma once

#include <vector>

#include "game/bot/value_network.hpp"

// The value network on an array of cells, written straight from its definition.
namespace drought::bench {

struct PlainWell {
  static constexpr int width = Well::width;
  static constexpr int height = 30;

  explicit PlainWell(const bot::Board& board) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) filled[y][x] = (board.columns()[x + 1] >> y & 1) != 0;
    }
  }

  bool fits(const Cells& cells) const {
    return std::ranges::all_of(cells, [&](Cell at) {
      return at.x >= 0 && at.x < width && at.y >= 0 && !filled[at.y][at.x];
    });
  }

  /// Returns the number of lines that the piece clears.
  int lock(const Cells& cells) {
    for (const Cell at : cells) filled[at.y][at.x] = true;
    int kept = 0;
    for (int y = 0; y < height; ++y) {
      if (cells_in(y) < width) filled[kept++] = filled[y];
    }
    std::fill(filled.begin() + kept, filled.end(), std::array<bool, width>{});
    return height - kept;
  }

  int cells_in(int y) const { return y < height ? std::ranges::count(filled[y], true) : 0; }

  std::array<std::array<bool, width>, height> filled{};
};

class PlainFeatures {
 public:
  PlainFeatures(const PlainWell& well, const bot::features::Ceilings& ceilings) : well_(well) {
    for (int x = 0; x < Well::width; ++x) {
      for (int y = 0; y < PlainWell::height; ++y) tops_[x] = well.filled[y][x] ? y + 1 : tops_[x];
    }
    of_surface(ceilings);
    of_well();
    of_holes();
  }

  std::vector<int> rows;

 private:
  bool is_hole(int x, int y) const { return y < tops_[x] && !well_.filled[y][x]; }
  bool has_hole(int y) const {
    for (int x = 0; x < Well::width; ++x) {
      if (is_hole(x, y)) return true;
    }
    return false;
  }

  void of_surface(const bot::features::Ceilings& ceilings) {
    using namespace bot::features;
    int sum = 0;
    for (int x = 0; x < Well::width; ++x) {
      rows.push_back(heights.first + 21 * x + std::min(tops_[x], 20));
      sum += tops_[x];
    }
    rows.push_back(mean_height.row(sum / 5));
    const auto step = [&](int x) { return std::clamp(tops_[x + 1] - tops_[x], -4, 4) + 4; };
    constexpr std::array place{0, 1, 2, 2, 2, 2, 3, 4};
    for (int x = 0; x < 8; ++x)
      rows.push_back(steps.first + 81 * place[x] + 9 * step(x) + step(x + 1));
    const auto room = [&](int first, int last) {
      int least = Well::height;
      for (int x = first; x <= last; ++x) least = std::min(least, ceilings[x] - tops_[x] + 3);
      return least;
    };
    rows.push_back(room_at_left_wall.row(room(0, 0)));
    rows.push_back(room_going_left.row(room(1, 4)));
    rows.push_back(room_going_right.row(room(5, 8)));
  }

  void of_well() {
    using namespace bot::features;
    int column = 0;
    for (int x = 0; x < Well::width; ++x) column = tops_[x] <= tops_[column] ? x : column;
    const int floor = tops_[column];
    int ready = 0;
    int missing = 0;
    int holed = 0;
    for (int up = 0; up < 8; ++up) ready |= well_.cells_in(floor + up) == 9 ? 1 << up : 0;
    for (int up = 0; up < 4; ++up) {
      missing += 9 - well_.cells_in(floor + up);
      holed |= has_hole(floor + up) ? 1 << up : 0;
    }
    constexpr std::array place{0, 1, 1, 1, 1, 1, 1, 1, 1, 2};
    rows.push_back(well_column.row(column));
    rows.push_back(well_floor.row(floor));
    rows.push_back(ready_rows.first + 17 * place[column] + (ready == 255 ? 16 : ready % 16));
    rows.push_back(cells_to_ready.row(missing));
    rows.push_back(holes_in_zone.first + holed);
  }

  void of_holed_column(int x, int holes, int top_hole) {
    const auto open = [&](int beside) {
      return beside >= 0 && beside < Well::width && tops_[beside] <= top_hole;
    };
    int tuck = open(x - 1) || open(x + 1) ? 1 : 0;
    if ((open(x - 1) && open(x - 2)) || (open(x + 1) && open(x + 2))) tuck = 2;
    constexpr std::array place{0, 1, 1, 1, 1, 1, 1, 1, 2, 3};
    rows.push_back(bot::features::holed_column.first + 36 * place[x] +
                   12 * (std::min(holes, 3) - 1) + 3 * (std::min(tops_[x] - top_hole - 1, 4) - 1) +
                   tuck);
  }

  void of_holes() {
    std::array<bool, PlainWell::height> covers{};
    for (int x = 0; x < Well::width; ++x) {
      int holes = 0;
      int top_hole = 0;
      for (int y = 0; y < tops_[x]; ++y) {
        covers[y] = covers[y] || (holes > 0 && !is_hole(x, y));
        holes += is_hole(x, y) ? 1 : 0;
        top_hole = is_hole(x, y) ? y : top_hole;
      }
      if (holes > 0) of_holed_column(x, holes, top_hole);
    }
    std::vector<int> holed;
    for (int y = 0; y < PlainWell::height; ++y) {
      if (has_hole(y)) holed.push_back(y);
    }
    if (holed.empty()) return;
    rows.push_back(bot::features::rows_with_holes.row(static_cast<int>(holed.size())));
    rows.push_back(bot::features::rows_over_holes.row(std::ranges::count(covers, true)));
    rows.push_back(bot::features::cells_to_uncover.row(cells_over(holed.back())));
  }

  int cells_over(int top_hole) const {
    int top = 0;
    for (int x = 0; x < Well::width; ++x)
      top = is_hole(x, top_hole) ? std::max(top, tops_[x]) : top;
    int missing = 0;
    for (int y = top_hole + 1; y < top; ++y) missing += Well::width - well_.cells_in(y);
    return missing;
  }

  const PlainWell& well_;
  std::array<int, Well::width> tops_{};
};

/// The sums are made in the same order as the real network's, so that their last bits agree.
inline bot::Prospect plain_prospect(const bot::ValueNetwork& network, const PlainWell& well,
                                    const bot::ValueNetwork::Context& context) {
  using Network = bot::ValueNetwork;
  const auto& weights = network.weights;
  std::array<float, Network::first_layer> first{};
  const PlainFeatures features(well, context.ceilings);
  for (int unit = 0; unit < Network::first_layer; ++unit) {
    for (const int row : features.rows) first[unit] += weights[row * Network::first_layer + unit];
    first[unit] = std::max(first[unit] + context.sums[unit], 0.F);
  }
  std::array<float, Network::second_layer> second{};
  for (int unit = 0; unit < Network::second_layer; ++unit) {
    second[unit] = weights[Network::second_biases + unit];
    for (int from = 0; from < Network::first_layer; ++from)
      second[unit] +=
          first[from] * weights[Network::of_first + from * Network::second_layer + unit];
    second[unit] = std::max(second[unit], 0.F);
  }
  const auto output = [&](int which) {
    const auto term = [&](int unit) {
      return second[unit] * weights[Network::of_second + which * Network::second_layer + unit];
    };
    const auto four = [&](int i) { return (term(i) + term(i + 4)) + (term(i + 8) + term(i + 12)); };
    return (four(0) + four(1)) + (four(2) + four(3)) + weights[Network::output_biases + which];
  };
  return {Network::surplus_unit * output(0), Network::chance_of(output(1))};
}

}  // namespace drought::bench
