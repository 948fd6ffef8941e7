#pragma once

#include <deque>
#include <map>

#include "randomizers/audit/audit.hpp"
#include "randomizers/audit/verdict.hpp"

namespace drought::studies {

/// Audits a recording's segments. A long one is audited as it streams past. Short ones wait until
/// the end, so that too many are refused at once, and those with the same pieces are audited only
/// once.
class GameAudits {
 public:
  static constexpr std::size_t max_segments = 20'000;
  static constexpr std::size_t max_different = 5'000;

  struct Audit {
    audit::Findings findings;
    audit::Verdict verdict;
  };
  struct Segment {
    /// The randomizer that the file names, if any.
    std::string claimed;
    const Audit* audit = nullptr;
  };

  explicit GameAudits(std::vector<Randomizer> suspects) : suspects_(std::move(suspects)) {}

  /// These throw BadInput past a limit.
  void begin_segment(std::string claimed);
  void add(std::span<const Symbol> pieces);
  const std::vector<Segment>& finish();

  /// Solved only once the file has proved readable.
  const audit::Lineup& lineup();

 private:
  void end_segment();

  std::vector<Randomizer> suspects_;
  std::optional<audit::Lineup> lineup_;
  std::vector<Segment> segments_;
  std::deque<Audit> audits_;
  /// By their pieces.
  std::map<std::string, Audit*> waiting_;
  /// The open segment is in one or the other.
  std::string short_;
  std::optional<audit::Auditor> long_;
};

}  // namespace drought::studies
