#pragma once

#include <deque>
#include <map>

#include "randomizers/audit/audit.hpp"
#include "randomizers/audit/verdict.hpp"

namespace drought::audit {

/// GameAudits audits a recording's games, each alone and then all together. A long game is audited
/// as it streams past. Short ones wait until the end, so that too many are refused at once, and
/// those with the same pieces are audited only once. The best fit is known only at the end, so the
/// pieces are kept, and are gone over again to check it.
class GameAudits {
 public:
  static constexpr std::size_t max_games = 20'000;
  static constexpr std::size_t max_different = 5'000;
  static constexpr std::size_t max_kept = 100'000;
  /// This many of a file's first pieces are checked one by one. The rest are only counted.
  static constexpr std::uint64_t max_checked = 1 << 22;
  /// Only this many are checked for a randomizer whose tracker has to sample every step.
  static constexpr std::uint64_t max_checked_by_sampling = 1 << 16;

  struct Audit {
    Findings findings;
    Verdict verdict;
  };
  struct Game {
    /// `info.shared` is also set if the game's pieces prove to be the start of another game's.
    GameInfo info;
    /// These are the game's first max_kept pieces, and any others that are to be checked.
    std::vector<Symbol> pieces;
    Audit* audit = nullptr;
    /// This many pieces come before the game in the file.
    std::uint64_t offset = 0;
  };

  GameAudits(std::vector<Randomizer> randomizers, ForEach for_each)
      : randomizers_(std::move(randomizers)), for_each_(std::move(for_each)) {}
  /// Many audits can share one set of models, which is slow to make.
  GameAudits(std::shared_ptr<const ModelSet> model_set, ForEach for_each)
      : for_each_(std::move(for_each)), model_set_(std::move(model_set)) {}

  /// begin_game() and finish() throw BadInput past max_games or max_different.
  void begin_game(GameInfo info);
  void add(std::span<const Symbol> pieces);
  void finish();
  /// finish() weighs the overall luck only. Call this afterwards for each game's, which takes time.
  void weigh_each_games_luck();

  const std::vector<Game>& games() const { return games_; }
  /// Returns the audit of all the games together, leaving out those that are shared.
  const Audit& overall() const { return games_.size() == 1 ? *games_[0].audit : overall_; }
  /// The models are made on first use, so that an unreadable file is refused without that work.
  const ModelSet& model_set();

 private:
  void end_game();
  Scope scope_of(std::size_t game) const;
  void audit_waiting(std::size_t before);
  void draw_up_shortlist();
  void mark_shared();
  void judge_together();
  Predictions check_each_game();
  void check_together(const Predictions& predictions);

  std::vector<Randomizer> randomizers_;
  ForEach for_each_;
  std::shared_ptr<const ModelSet> model_set_;
  std::uint64_t pieces_ = 0;
  std::vector<Game> games_;
  std::deque<Audit> audits_;
  Audit overall_;
  /// This finds a short game's audit by everything that decides it, so that equal games share one.
  std::map<std::tuple<std::string, std::optional<Order>, GameInfo::Basis, std::string, bool>,
           Audit*>
      known_;
  /// These are the indices of the short games whose audits have yet to be made.
  std::vector<std::size_t> waiting_;
  std::optional<std::set<const Model*>> shortlist_;
  /// This audits the current game as it streams past, once that has proved long.
  std::optional<Auditor> long_;
};

}  // namespace drought::audit
