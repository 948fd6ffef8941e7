#include "randomizers/exact/max_entropy.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "randomizers/core/progress.hpp"

// The weights decide sequences, so they come from + - * / alone, in a fixed order: those round
// alike everywhere, which a library's vectorised sums and logarithms do not.
namespace drought {
namespace {

/// An AgeGraph has the moves between sets of ages, and finds its leading eigenvectors.
class AgeGraph {
 public:
  AgeGraph(int symbols, int cap) : symbols_(symbols) {
    std::vector<Ages> sets{(Ages{1} << symbols) - 1};
    std::unordered_map<Ages, std::uint32_t> ids{{sets[0], 0}};
    for (std::uint32_t id = 0; id < sets.size(); ++id) {
      for (int rank = 0; rank < symbols; ++rank) {
        const Ages after = ages_after(sets[id], rank);
        next_.push_back(forbidden);
        if (after >> (cap + 1) != 0) continue;
        const auto [entry, added] = ids.try_emplace(after, sets.size());
        if (added) sets.push_back(after);
        next_.back() = entry->second;
        moves_.push_back({id, entry->second, rank == 0 ? 1U : 0U});
      }
      (next(id, 0) == forbidden ? forced_ : free_).push_back(id);
    }
    right_.assign(sets.size(), 1.0 / static_cast<double>(sets.size()));
    left_ = right_;
  }

  double growth() const { return growth_; }

  void solve(double repeat_weight, double tolerance) {
    repeat_weight_ = repeat_weight;
    iterate(right_, tolerance, [this](double* image, const double* vector) {
      for (const std::uint32_t id : forced_) image[id] = vector[next(id, symbols_ - 1)];
      for (const std::uint32_t id : free_) {
        double sum = repeat_weight_ * vector[next(id, 0)];
        for (int rank = 1; rank < symbols_; ++rank) sum += vector[next(id, rank)];
        image[id] = sum;
      }
    });
  }

  double repeat_rate(double repeat_weight, double tolerance) {
    solve(repeat_weight, tolerance);
    iterate(left_, tolerance, [this](double* image, const double* vector) {
      std::fill_n(image, right_.size(), 0);
      const std::array weights{1.0, repeat_weight_};
      for (const Move& move : moves_) image[move.to] += weights[move.repeat] * vector[move.from];
    });
    double repeats = 0;
    double all = 0;
    for (std::size_t id = 0; id < right_.size(); ++id) {
      if (next(id, 0) != forbidden) repeats += left_[id] * repeat_weight * right_[next(id, 0)];
      all += left_[id] * growth_ * right_[id];
    }
    return repeats / all;
  }

  std::vector<AgeChoice> table() const {
    report_progress({Activity::building_tables, steps_per_kept_byte * 12 * next_.size()});
    std::vector<AgeChoice> choices(next_.size());
    for (std::size_t id = 0; id < right_.size(); ++id) {
      for (int rank = 0; rank < symbols_; ++rank) {
        const std::uint32_t to = next(id, rank);
        if (to == forbidden || weight_of(rank) == 0) continue;
        const double chance = weight_of(rank) * right_[to] / (growth_ * right_[id]);
        choices[id * symbols_ + rank] = {std::max<Weight>(1, static_cast<Weight>(chance * 0x1p48)),
                                         to};
      }
    }
    for (int rank = 0; rank < symbols_; ++rank) choices[rank].opens = true;
    return choices;
  }

 private:
  static constexpr std::uint32_t forbidden = UINT32_MAX;

  struct Move {
    std::uint32_t from;
    std::uint32_t to : 31;
    std::uint32_t repeat : 1;
  };

  std::uint32_t next(std::size_t id, int rank) const { return next_[id * symbols_ + rank]; }
  double weight_of(int rank) const { return rank == 0 ? repeat_weight_ : 1; }

  /// Finds a leading eigenvector by power iteration, damped so that a near-periodic chain settles.
  template <class Flow>
  void iterate(std::vector<double>& vector, double tolerance, Flow flow) {
    std::vector<double> image(vector.size());
    const double kept = repeat_weight_ > 2 ? 0.5 : 0.2;
    for (double change = 1; change > tolerance;) {
      report_progress({Activity::building_tables, 1.0 * symbols_ * right_.size()});
      flow(image.data(), vector.data());
      growth_ = std::accumulate(image.begin(), image.end(), 0.0);
      change = 0;
      const double scale = (1 - kept) / growth_;
      for (std::size_t id = 0; id < vector.size(); ++id) {
        const double mixed = kept * vector[id] + scale * image[id];
        change += std::abs(mixed - vector[id]);
        vector[id] = mixed;
      }
    }
  }

  int symbols_;
  std::vector<std::uint32_t> next_;
  /// These repeat `next_` in forms that can be followed with no branch to mispredict. In a forced
  /// set of ages the oldest piece has reached the cap, and must come next.
  std::vector<Move> moves_;
  std::vector<std::uint32_t> forced_;
  std::vector<std::uint32_t> free_;
  std::vector<double> right_;
  std::vector<double> left_;
  double repeat_weight_ = 1;
  double growth_ = 1;
};

constexpr double finest = 1e-13;

/// Finds the weight on repeats that gives a repeat rate, by the Illinois form of false position.
double weight_for(AgeGraph& graph, double rate) {
  double low = 0;
  double low_miss = -rate;
  double high = 1;
  double high_miss = graph.repeat_rate(high, finest) - rate;
  while (high_miss < 0) {
    low = high;
    low_miss = high_miss;
    high *= 2;
    high_miss = graph.repeat_rate(high, finest) - rate;
  }
  double weight = high;
  double miss = high_miss;
  for (int round = 0; round < 60 && std::abs(miss) > 1e-12; ++round) {
    weight = (low * high_miss - high * low_miss) / (high_miss - low_miss);
    const bool was_low = miss < 0;
    miss = graph.repeat_rate(weight, finest) - rate;
    if (miss < 0) {
      low = weight;
      low_miss = miss;
      if (was_low) high_miss /= 2;
    } else {
      high = weight;
      high_miss = miss;
      if (!was_low) low_miss /= 2;
    }
  }
  return weight;
}

}  // namespace

int highest_cap(int symbols) {
  if (symbols <= few_symbols) return max_drought_cap;
  // A cap gives C(cap, symbols - 1) states, and solving visits symbols^2 edges for each.
  int cap = symbols - 1;
  double edges = symbols * symbols;
  while (edges <= 1e7) {
    ++cap;
    edges *= cap / (cap - symbols + 1.0);
  }
  return cap - 1;
}

double highest_repeat_rate(int symbols, int cap) {
  // Any cap + 1 pieces in a row hold every symbol, so all but that many can be repeats.
  return std::floor(9500.0 * (cap + 1 - symbols) / (cap + 1)) / 10000;
}

std::vector<AgeChoice> max_entropy_table(int symbols, int cap, std::optional<double> repeat_rate) {
  AgeGraph graph(symbols, cap);
  double weight = 1;
  if (repeat_rate) weight = *repeat_rate == 0 ? 0 : weight_for(graph, *repeat_rate);
  graph.solve(weight, finest);
  return graph.table();
}

double entropy_limit(int symbols, int cap) {
  AgeGraph graph(symbols, cap);
  graph.solve(1, 1e-9);
  return std::log2(graph.growth());
}

}  // namespace drought
