#pragma once

#include <deque>
#include <map>

#include "randomizers/audit/audit.hpp"
#include "randomizers/audit/verdict.hpp"

namespace drought::audit {

/// Audits a recording's games, each alone and then all together. A long one is audited as it
/// streams past. Short ones wait until the end, so that too many are refused at once, and those
/// with the same pieces are audited only once. The winner is known only at the end, so the pieces
/// are kept, and gone over again to check it.
class GameAudits {
 public:
  static constexpr std::size_t max_games = 20'000;
  static constexpr std::size_t max_different = 5'000;
  static constexpr std::size_t max_kept = 100'000;
  /// So many of a file's first pieces are checked one by one. The rest are only counted.
  static constexpr std::uint64_t max_checked = 1 << 22;
  /// The same, for a randomizer that must be followed by a crowd of samples.
  static constexpr std::uint64_t max_checked_by_crowd = 1 << 16;

  struct Audit {
    Findings findings;
    Verdict verdict;
  };
  struct Game {
    /// It is also marked as shared if its pieces prove to be the start of another's.
    GameInfo info;
    /// It has the first max_kept, and any others that are to be checked.
    std::vector<Symbol> pieces;
    Audit* audit = nullptr;
    /// How many pieces come before it in the file.
    std::uint64_t offset = 0;
  };

  GameAudits(std::vector<Randomizer> suspects, ForEach for_each)
      : suspects_(std::move(suspects)), for_each_(std::move(for_each)) {}
  /// Many audits can share one lineup.
  GameAudits(std::shared_ptr<const Lineup> lineup, ForEach for_each)
      : for_each_(std::move(for_each)), lineup_(std::move(lineup)) {}

  /// These throw BadInput past a limit.
  void begin_game(GameInfo info);
  void add(std::span<const Symbol> pieces);
  void finish();
  /// After that. Those of the games together come with finish(), and the rest take time.
  void weigh_each_games_luck();

  const std::vector<Game>& games() const { return games_; }
  /// Of the games that are not shared.
  const Audit& overall() const { return games_.size() == 1 ? *games_[0].audit : overall_; }
  /// Solved only once the file has proved readable.
  const Lineup& lineup();

 private:
  void end_game();
  Scope scope_of(std::size_t game) const;
  void audit_waiting(std::size_t before);
  void draw_up_shortlist();
  void mark_shared();
  void judge_together();
  Predictions check_each_game();
  void check_together(const Predictions& predictions);

  std::vector<Randomizer> suspects_;
  ForEach for_each_;
  std::shared_ptr<const Lineup> lineup_;
  std::uint64_t pieces_ = 0;
  std::vector<Game> games_;
  std::deque<Audit> audits_;
  Audit overall_;
  /// The short games' audits, by all that decides them.
  std::map<std::tuple<std::string, std::optional<Order>, GameInfo::Basis, std::string, bool>,
           Audit*>
      known_;
  /// The first game of each of those that has yet to be done.
  std::vector<std::size_t> waiting_;
  std::optional<std::set<const Suspect*>> shortlist_;
  /// Of the open game, once it has proved long.
  std::optional<Auditor> long_;
};

}  // namespace drought::audit
