#include "randomizers/exact/wait_time.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "randomizers/exact/long_wait.hpp"

namespace drought {
namespace {

/// Games are compared from one lap to the next. A lap is a multiple of the usual sizes of a bag.
/// With any other period the games never seem to settle, and are simply followed.
constexpr std::uint64_t lap = 504;

/// A Snapshot has each likely game's share of all those that are still going.
class Snapshot {
 public:
  explicit Snapshot(const FirstPassage& games) : left_(games.left()) {
    games.for_each_game([&](FirstPassage::Node node, std::uint32_t count, double chance) {
      if (chance > 1e-20 * left_) shares_.push_back({node, count, chance / left_});
    });
  }

  double left() const { return left_; }

  /// Returns true if every game still has its share. A steady risk alone would prove nothing,
  /// since a pity timer may lie ahead.
  bool describes(const FirstPassage& games) const {
    const double left = games.left();
    return std::ranges::all_of(shares_, [&](const Share& one) {
      return std::abs(games.chance_of(one.node, one.count) / left - one.share) <= 1e-12 * one.share;
    });
  }

 private:
  struct Share {
    FirstPassage::Node node = 0;
    std::uint32_t count = 0;
    double share = 0;
  };

  double left_;
  std::vector<Share> shares_;
};

/// Returns the wait that goes on after `listed` as in its last lap, which ended the share `risk` of
/// the games and lost the chance `lost`.
WaitTime with_steady_decay(std::vector<double> listed, double never, double lost, double risk,
                           bool list_the_rest) {
  constexpr std::size_t most_listed = 1'000'000;
  const double decay = std::log1p(-risk);
  const auto last_lap = [&] { return std::span(listed).last(lap); };
  // This is the sum of (1 - risk)^n for n from 1, and so the weight of all the laps to come.
  const double laps = (1 - risk) / risk;
  const double to_come = std::reduce(last_lap().begin(), last_lap().end()) * laps;
  const double needed = std::ceil(std::log(negligible_chance / to_come) / decay) * lap;
  if (list_the_rest && needed < most_listed) {
    const std::vector<double> pattern(last_lap().begin(), last_lap().end());
    for (std::uint64_t done = 1; static_cast<double>((done - 1) * lap) < needed; ++done) {
      const double scale = std::exp(decay * static_cast<double>(done));
      for (const double chance : pattern) listed.push_back(chance * scale);
    }
  }
  WaitTime::Tail tail;
  std::vector<double> sums{0};
  for (const double chance : last_lap()) {
    const auto place = static_cast<double>(sums.size());
    sums.push_back(sums.back() + chance);
    // Before this place in a lap come a geometric number of whole laps.
    const double mean = place + lap * laps;
    tail.moments.mean += chance * laps * mean;
    tail.moments.square += chance * laps * (mean * mean + lap * lap * laps / risk);
  }
  tail.chance = sums.back() * laps;
  tail.within = [sums, laps, decay](std::uint64_t draws) {
    const std::uint64_t whole_laps = draws / lap;
    const auto whole = static_cast<double>(whole_laps);
    return -std::expm1(whole * decay) * laps * sums.back() +
           std::exp((whole + 1) * decay) * sums[draws % lap];
  };
  return {std::move(listed), never + lost * laps, std::move(tail)};
}

/// Makes up to this many draws, and returns false if the games are over before that.
bool advance_by(FirstPassage& games, std::uint64_t draws, double most_work,
                std::vector<double>& listed) {
  for (std::uint64_t done = 0; done < draws; ++done) {
    if (done % 12 == 0 && games.left() < negligible_chance) return false;
    if (games.work() > most_work) throw QuestionTooLarge();
    listed.push_back(games.advance());
  }
  return games.left() >= negligible_chance;
}

}  // namespace

WaitTime::WaitTime(std::vector<double> listed, double never, Tail tail)
    : listed_(std::move(listed)), sums_(listed_.size()), never_(never), tail_(std::move(tail)) {
  std::partial_sum(listed_.begin(), listed_.end(), sums_.begin());
}

double WaitTime::within(std::uint64_t draws) const {
  const std::uint64_t last = listed_.size() - 1;
  const double later = draws > last && tail_.within ? tail_.within(draws - last) : 0;
  return std::min(1.0, sums_[std::min(draws, last)] + later);
}

std::optional<std::uint64_t> WaitTime::percentile(double share) const {
  // A share that is met exactly, as a half often is, must not be missed by a rounding error.
  const auto enough = [&](std::uint64_t draws) { return within(draws) >= share - 1e-13; };
  std::uint64_t high = 1;
  for (; !enough(high); high *= 2) {
    if (high > UINT64_MAX / 4) return std::nullopt;
  }
  for (std::uint64_t low = high / 2; low + 1 < high;) {
    const std::uint64_t middle = std::midpoint(low, high);
    (enough(middle) ? high : low) = middle;
  }
  return high;
}

std::optional<double> WaitTime::mean() const {
  if (never_ > 0) return std::nullopt;
  double sum = tail_.moments.mean + tail_.chance * static_cast<double>(listed_.size() - 1);
  for (std::size_t n = 0; n < listed_.size(); ++n) sum += static_cast<double>(n) * listed_[n];
  return sum;
}

std::optional<double> WaitTime::deviation() const {
  const std::optional<double> centre = mean();
  if (!centre) return std::nullopt;
  const auto off = [&](std::size_t draws) { return static_cast<double>(draws) - *centre; };
  const double end = off(listed_.size() - 1);
  double sum = tail_.moments.square + end * (2 * tail_.moments.mean + end * tail_.chance);
  for (std::size_t n = 0; n < listed_.size(); ++n) sum += off(n) * off(n) * listed_[n];
  return std::sqrt(std::max(sum, 0.0));
}

WaitTime follow(FirstPassage& games, double most_work, std::uint64_t horizon) {
  constexpr std::size_t most_draws = 10'000'000;
  const bool to_the_end = horizon == no_horizon;
  std::vector<double> listed{0};
  double never = 0;
  double risk = -1;
  // The first lap is cut short, so that the last one ends at the horizon.
  for (std::uint64_t draws = to_the_end ? lap : (horizon - 1) % lap + 1;; draws = lap) {
    const Snapshot before(games);
    const bool going = advance_by(games, draws, most_work, listed);
    const double lost = games.take_lost();
    never += lost;
    if (!going || listed.size() > horizon) return {std::move(listed), never, {}};

    const double ended = std::reduce(listed.end() - static_cast<int>(draws), listed.end(), lost);
    const bool same_shape = draws == lap && ended > 0 && before.describes(games);
    const double last_risk = std::exchange(risk, same_shape ? ended / before.left() : -1);
    if (risk > 0 && risk < 0.999 && std::abs(risk - last_risk) <= 1e-11 * risk)
      return with_steady_decay(std::move(listed), never, lost, risk, to_the_end);
    if (to_the_end && suits_doubling(games, listed.size()))
      return finish_by_doubling(games, std::move(listed), never);
    if (listed.size() > most_draws) throw QuestionTooLarge();
  }
}

}  // namespace drought
