#include "tools/race/simulate/outcomes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/language/message.hpp"
#include "tools/jobs/sampled_rate.hpp"

namespace drought::race {

void refuse_endless_game() {
  // Translators: Both limits are whole millions.
  throw BadInput(
      tr("a game passed the limit of {rounds} rounds or {rolls} rolls, so in practice it may never "
         "end",
         max_rounds, max_rolls));
}

void Outcomes::add_game(std::uint64_t turns_taken, std::span<const std::uint64_t> traps,
                        bool instant) {
  const std::uint64_t length = turns_taken / traps.size() + 1;
  if (length > max_rounds) refuse_endless_game();
  if (length >= rounds.size()) rounds.resize(length + 1);
  ++games;
  ++rounds[length];
  ++wins[turns_taken % traps.size()];
  std::uint64_t least = traps[0];
  std::uint64_t most = traps[0];
  for (const std::uint64_t count : traps) {
    least = std::min(least, count);
    most = std::max(most, count);
  }
  any_trap += most > 0 ? 1 : 0;
  unequal_traps += least != most ? 1 : 0;
  more_traps_lost += traps[0] < most ? 1 : 0;
  instant_wins += instant ? 1 : 0;
}

void Outcomes::add_draw(std::span<const std::uint64_t> traps) {
  const auto [least, most] = std::ranges::minmax(traps);
  ++games;
  ++draws;
  any_trap += most > 0 ? 1 : 0;
  unequal_draws += least != most ? 1 : 0;
}

void Outcomes::add_ending(Stance last, std::uint64_t turns_taken, std::span<std::uint64_t> traps) {
  if (last == Stance::held) {
    add_draw(traps);
    return;
  }
  std::swap(traps[0], traps[turns_taken % traps.size()]);
  add_game(turns_taken, traps, last == Stance::won_instantly);
}

Outcomes& Outcomes::operator+=(const Outcomes& other) {
  games += other.games;
  rounds.resize(std::max(rounds.size(), other.rounds.size()));
  for (std::size_t length = 0; length < other.rounds.size(); ++length)
    rounds[length] += other.rounds[length];
  for (int seat = 0; seat < max_players; ++seat) wins[seat] += other.wins[seat];
  any_trap += other.any_trap;
  unequal_traps += other.unequal_traps;
  more_traps_lost += other.more_traps_lost;
  instant_wins += other.instant_wins;
  draws += other.draws;
  unequal_draws += other.unequal_draws;
  return *this;
}

std::optional<Estimate> Outcomes::tail(std::uint64_t length) const {
  if (games == draws) return std::nullopt;
  const auto first = rounds.begin() + std::min<std::uint64_t>(length, rounds.size());
  return jobs::sampled_rate(std::reduce(first, rounds.end()), games - draws);
}

Summary Outcomes::summary(int players) const {
  Summary summary{.games = games};
  const std::uint64_t won = games - draws;
  double mean = 0;
  for (std::size_t length = 0; length < rounds.size(); ++length) {
    summary.rounds.push_back(static_cast<double>(rounds[length]) / static_cast<double>(won));
    mean += summary.rounds.back() * length;
    if (summary.min_rounds == 0 && rounds[length] != 0) summary.min_rounds = length;
  }
  double variance = 0;
  for (std::size_t length = 0; length < rounds.size(); ++length)
    variance += summary.rounds[length] * std::pow(length - mean, 2);
  if (won > 0) {
    summary.mean_rounds = {mean, mean_interval(mean, variance, won)};
    summary.max_rounds = rounds.size() - 1;
  }
  summary.draw_rate = jobs::sampled_rate(draws, games);
  for (int seat = 0; seat < players; ++seat)
    summary.win_rate.push_back(jobs::sampled_rate(wins[seat], games));
  summary.any_trap_rate = jobs::sampled_rate(any_trap, games);
  summary.unequal_traps_rate = jobs::sampled_rate(unequal_traps + unequal_draws, games);
  if (unequal_traps != 0)
    summary.more_traps_loses_rate = jobs::sampled_rate(more_traps_lost, unequal_traps);
  summary.instant_win_rate = jobs::sampled_rate(instant_wins, games);
  return summary;
}

}  // namespace drought::race
