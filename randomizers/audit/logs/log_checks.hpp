#pragma once

#include <optional>

#include "randomizers/audit/logs/follower.hpp"
#include "randomizers/figures/figures.hpp"

namespace drought::audit {

/// A LogMisfit is something in a log that came far more often, or far less, than its design gives.
struct LogMisfit {
  enum class Kind : std::uint8_t {
    impossible,   ///< The design could not have dealt the symbol at `position`.
    count,        ///< How often the event happened.
    base_rate,    ///< The same, in the draws where its chance was at most its long-run share.
    raised_rate,  ///< The same, in the draws where its chance was higher.
    waits,        ///< The same, once it had been missing for `wait` draws.
    follows,      ///< The same, straight after `previous`.
    opening,      ///< The same, in the draws up to `last` of each player's log.
    period,       ///< The same, in the draws from `position` to `last` of all the players' in turn.
    drought,      ///< The longest wait for the symbol, beside its mean wait.
  };

  Kind kind = Kind::count;
  Event event;
  std::uint64_t observed = 0;
  double expected = 0;
  /// This is the p-value: the chance that the design strays at least this far, on this side.
  double chance = 1;
  std::uint64_t trials = 0;
  /// `expected` is only a bound, since the state at the start of the log is not known.
  bool bounded = false;
  /// If the misfit is one player's, this is that player's index.
  std::optional<std::size_t> player;
  /// The draw's number in the player's log counts from 1.
  std::uint64_t position = 0;
  std::uint64_t last = 0;
  std::uint64_t wait = 0;
  Symbol previous = 0;
  /// In place of an impossible draw, only these could have come.
  SymbolSet possible;

  bool too_few() const { return static_cast<double>(observed) < expected; }
};

/// Returns the events that are worth checking: each symbol, each tier of rare ones, and each symbol
/// within its tier, such as the featured one among the legendaries. The first have one symbol each.
std::vector<Event> events_to_check(const Figures& figures, bool with_tiers);

/// EventChecks adds up the chances that a design gave one event, beside how often it happened.
class EventChecks {
 public:
  /// `share` is the event's chance in the long run. `symbols` is the size of the alphabet.
  EventChecks(const Event& event, double share, int symbols, bool with_neighbours);

  const Event& event() const { return event_; }
  /// Returns the draws in which the event's chance was known, and it was neither certain nor
  /// barred.
  const Trials& known() const { return known_; }
  /// These return how often the event was certain, and how often it then happened.
  std::uint64_t certain() const { return certain_; }
  std::uint64_t happened_when_certain() const { return happened_when_certain_; }

  void begin_stretch() { wait_ = 0; }
  /// `previous` is empty for the first draw of a stretch.
  void add(const Follower::Bounds& bounds, Symbol drawn, std::optional<Symbol> previous);

  /// Returns the check of the draws since this was last called, which are one player's.
  LogMisfit end_player();
  /// Returns every check of the whole log, whether it fails or not.
  std::vector<LogMisfit> results() const;

 private:
  void add_periods(std::vector<LogMisfit>& all) const;
  LogMisfit result_of(LogMisfit::Kind kind, const Trials& trials) const;

  Event event_;
  double share_;
  bool conditional_;
  /// Waits of these lengths, and longer, are checked apart.
  std::array<std::uint64_t, 3> long_waits_{};
  std::uint64_t wait_ = 0;
  std::uint64_t certain_ = 0;
  std::uint64_t happened_when_certain_ = 0;
  /// These count the draws of the whole log, and of the current player.
  std::uint64_t draws_ = 0;
  std::uint64_t own_draws_ = 0;

  Trials known_;
  Trials own_;
  /// These have the draws whose chances are not known, at the least chance of the event and of its
  /// opposite.
  Trials at_least_;
  Trials opposite_at_least_;
  Trials known_opposite_;
  std::array<Trials, 2> by_rate_;
  std::array<Trials, 3> by_wait_;
  std::vector<Trials> by_previous_;
  static constexpr std::array<std::uint64_t, 5> openings{5, 10, 20, 50, 100};
  std::array<Trials, openings.size()> by_opening_;
  /// The log is cut into periods of equal length, which double whenever there would be too many.
  std::array<Trials, 8> by_period_;
  std::uint64_t period_ = 64;
};

}  // namespace drought::audit
