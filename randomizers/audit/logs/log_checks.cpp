#include "randomizers/audit/logs/log_checks.hpp"

#include <utility>

#include "randomizers/figures/rarity.hpp"

namespace drought::audit {

std::vector<Event> events_to_check(const Figures& figures, bool with_tiers) {
  const int size = figures.alphabet.size();
  const SymbolSet all((std::uint64_t{1} << size) - 1);
  std::vector<Event> events(size, {{}, all});
  for (int symbol = 0; symbol < size; ++symbol) events[symbol].symbols.set(symbol);
  if (!with_tiers) return events;

  const Symbol prize = prize_of(figures);
  const auto add_tier = [&](SymbolSet tier) {
    if (tier.count() < 2 || std::ranges::count(events, tier, &Event::among) > 0) return;
    if (tier.count() + 1 < all.count()) events.push_back({tier, all});
    const double share = frequency_of(figures, tier);
    // Within a common tier, a symbol's share says little more than its own count does.
    for (int symbol = 0; symbol < size && (share < 0.25 || tier.count() == 2); ++symbol) {
      // Of two symbols, one says all.
      if (!tier[symbol] || (tier.count() == 2 && tier[prize] && symbol != prize)) continue;
      events.push_back({SymbolSet().set(symbol), tier});
      if (tier.count() == 2) return;
    }
  };
  const std::vector<Symbol> order = rarest_first(figures);
  SymbolSet rarer;
  SymbolSet band;
  for (int rank = 0; rank + 1 < size; ++rank) {
    rarer.set(order[rank]);
    band.set(order[rank]);
    if (figures.frequency[order[rank + 1]] < 2.5 * figures.frequency[order[rank]]) continue;
    add_tier(std::exchange(band, {}));
    add_tier(rarer);
  }
  // A coin flip between the two rarest is common enough to be looked for, however it is weighted.
  if (size > 2 && is_loot(figures)) add_tier(SymbolSet().set(order[0]).set(order[1]));
  return events;
}

EventChecks::EventChecks(const Event& event, double share, int symbols, bool with_neighbours)
    : event_(event),
      share_(share),
      conditional_(std::cmp_less(event.among.count(), symbols)),
      by_previous_(with_neighbours && !conditional_ ? symbols : 0) {
  const double mean_wait = 1 / std::max(share, 1e-15);
  long_waits_ = {static_cast<std::uint64_t>(mean_wait), static_cast<std::uint64_t>(2 * mean_wait),
                 static_cast<std::uint64_t>(4 * mean_wait)};
}

void EventChecks::add(const Follower::Bounds& bounds, Symbol drawn,
                      std::optional<Symbol> previous) {
  if (draws_ == period_ * by_period_.size()) {
    for (std::size_t n = 1; n < by_period_.size(); ++n)
      by_period_[n / 2] += std::exchange(by_period_[n], {});
    period_ *= 2;
  }
  const std::uint64_t position = draws_++;
  ++own_draws_;
  if (!event_.among[drawn]) return;
  const bool happened = event_.symbols[drawn];
  const std::uint64_t wait = std::exchange(wait_, happened ? 0 : wait_ + 1);
  if (!bounds.known()) {
    if (bounds.least > 0) at_least_.add(bounds.happens, happened);
    if (bounds.most < 1) opposite_at_least_.add(bounds.fails, !happened);
    return;
  }
  certain_ += bounds.least == 1 ? 1 : 0;
  happened_when_certain_ += bounds.least == 1 && happened ? 1 : 0;
  if (bounds.least == 0 || bounds.least == 1) return;
  own_.add(bounds.happens, happened);
  by_period_[position / period_].add(bounds.happens, happened);
  for (std::size_t band = 0; band < openings.size(); ++band) {
    if (own_draws_ <= openings[band]) by_opening_[band].add(bounds.happens, happened);
  }
  known_opposite_.add(bounds.fails, !happened);
  by_rate_[bounds.least > share_ * (1 + 1e-9) ? 1 : 0].add(bounds.happens, happened);
  for (std::size_t band = 0; band < by_wait_.size() && wait >= long_waits_[band]; ++band)
    by_wait_[band].add(bounds.happens, happened);
  if (previous && !by_previous_.empty()) by_previous_[*previous].add(bounds.happens, happened);
}

LogMisfit EventChecks::result_of(LogMisfit::Kind kind, const Trials& trials) const {
  const CountDistribution distribution = trials.distribution();
  return {kind,
          event_,
          trials.observed(),
          distribution.mean,
          tail_chance(distribution, static_cast<double>(trials.observed())),
          trials.trials()};
}

LogMisfit EventChecks::end_player() {
  known_ += own_;
  own_draws_ = 0;
  return result_of(LogMisfit::Kind::count, std::exchange(own_, {}));
}

/// A game may have been changed at any time, so the log is cut in two at each place.
void EventChecks::add_periods(std::vector<LogMisfit>& all) const {
  for (std::size_t cut = 1; cut * period_ < draws_; ++cut) {
    std::array<Trials, 2> sides;
    for (std::size_t n = 0; n < by_period_.size(); ++n) sides[n < cut ? 0 : 1] += by_period_[n];
    for (const bool later : {false, true}) {
      LogMisfit& one = all.emplace_back(result_of(LogMisfit::Kind::period, sides[later ? 1 : 0]));
      one.position = later ? cut * period_ + 1 : 1;
      one.last = later ? draws_ : cut * period_;
    }
  }
}

std::vector<LogMisfit> EventChecks::results() const {
  using enum LogMisfit::Kind;
  std::vector<LogMisfit> all{result_of(count, known_)};
  // A least chance can show only that there were too few, of the event or of its opposite.
  for (const bool opposite : {false, true}) {
    Trials trials = opposite ? opposite_at_least_ : at_least_;
    if (trials.trials() == 0) continue;
    LogMisfit& one =
        all.emplace_back(result_of(count, trials += opposite ? known_opposite_ : known_));
    one.bounded = true;
    if (!one.too_few()) one.chance = 1;
    if (!opposite) continue;
    one.observed = one.trials - one.observed;
    one.expected = static_cast<double>(one.trials) - one.expected;
  }
  add_periods(all);
  for (std::size_t band = 0; band < openings.size(); ++band)
    all.emplace_back(result_of(opening, by_opening_[band])).last = openings[band];
  if (!conditional_) {
    if (by_rate_[0].trials() > 0 && by_rate_[1].trials() > 0)
      all.insert(all.end(),
                 {result_of(base_rate, by_rate_[0]), result_of(raised_rate, by_rate_[1])});
    for (std::size_t band = 0; band < by_wait_.size(); ++band)
      all.emplace_back(result_of(waits, by_wait_[band])).wait = long_waits_[band];
  }
  for (std::size_t symbol = 0; symbol < by_previous_.size(); ++symbol)
    all.emplace_back(result_of(follows, by_previous_[symbol])).previous =
        static_cast<Symbol>(symbol);
  return all;
}

}  // namespace drought::audit
