#pragma once

#include "randomizers/audit/checks.hpp"
#include "randomizers/audit/game_info.hpp"
#include "randomizers/audit/logs/log_checks.hpp"

namespace drought::audit {

/// A LogWait is a run of draws without some symbols. `start` counts from 1, in the player's log.
struct LogWait {
  std::uint64_t length = 0;
  std::uint64_t start = 0;
  std::size_t player = 0;
  /// The log ends, or has a gap, before the wait does.
  bool open = false;
};

/// LogFindings are all that an audit says of a log of drops.
struct LogFindings {
  struct Player {
    std::string name;
    std::uint64_t draws = 0;
    /// This player has had so many of the prize, and `worst` is the longest wait for it.
    std::uint64_t prizes = 0;
    LogWait worst;
  };
  struct SymbolCount {
    std::uint64_t came = 0;
    /// These three are for the draws in which the symbol's chance was known.
    std::uint64_t came_where_known = 0;
    double expected = 0;
    double deviation = 0;
    LogWait worst;
  };

  Randomizer design;
  Figures figures;
  /// These are the symbols by whose waits a player is called unlucky.
  SymbolSet prize;
  std::vector<Player> players;
  std::uint64_t draws = 0;
  /// In so many draws, some chance hung on what the player had drawn before the log began.
  std::uint64_t unknown_draws = 0;
  PerSymbol<SymbolCount> symbols{};
  /// This counts the draws that differ from the one before. A sorted log has hardly any.
  std::uint64_t changes = 0;
  bool any_from_start = false;

  /// The most telling misfit is first. If there is none, the log fits.
  std::vector<LogMisfit> misfits;
  /// This is for the prize, unless its chances were seldom known.
  BlindSpot blind_spot;
  /// This is the longest wait for the prize, and the chance that any of the players has one as
  /// long.
  LogWait worst;
  double worst_chance = 1;

  bool fits() const { return misfits.empty(); }
  bool too_short() const { return fits() && blind_spot.share >= 1; }
};

/// A LogAudit tests a log of any symbols against the design that is meant to have dealt it.
class LogAudit {
 public:
  static constexpr std::size_t max_players = 200'000;

  /// If `prize` is empty, one is chosen. Throws BadInput if the design cannot be solved.
  LogAudit(const Randomizer& design, SymbolSet prize);

  void begin_game(const GameInfo& info);
  void add(std::span<const Symbol> draws);
  LogFindings finish() &&;

 private:
  /// A View follows the whole design or, if that is too large, one symbol against all the others.
  struct View {
    Follower follower;
    std::optional<Symbol> only;
    /// These are the indices, in `checks_`, of the follower's events.
    std::vector<std::size_t> checks;
  };
  /// The draws of a stretch have no gap between them.
  struct Stretch {
    std::size_t player = 0;
    std::uint64_t draws = 0;
    bool from_start = false;
  };

  void add_views();
  void see(Symbol drawn);
  void note_impossible(Symbol drawn, SymbolSet possible);
  void end_waits(SymbolSet ended, bool open);
  void end_player();
  void weigh_luck();
  void keep_misfits();

  LogFindings findings_;
  std::vector<EventChecks> checks_;
  std::vector<View> views_;
  std::vector<Stretch> stretches_;
  std::optional<Symbol> previous_;
  /// These are the positions at which the running waits began, for each symbol and for the prize.
  PerSymbol<std::uint64_t> wait_starts_{};
  std::uint64_t prize_wait_start_ = 0;
  std::uint64_t prize_waits_ = 0;
  std::uint64_t stretches_ended_by_prize_ = 0;
  std::optional<LogMisfit> impossible_;
  /// These are the checks of single players that would fail if there were no other players.
  std::vector<LogMisfit> players_checks_;
};

}  // namespace drought::audit
