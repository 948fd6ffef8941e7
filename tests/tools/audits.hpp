#pragma once

#include "randomizers/audit/game_audits.hpp"
#include "tests/support.hpp"
#include "tools/jobs/job.hpp"

namespace drought::test {

/// Returns the models of the built-in randomizers, which are made once for all the tests.
inline const std::shared_ptr<const audit::ModelSet>& everyone() {
  static const auto model_set = std::make_shared<const audit::ModelSet>(
      find_randomizers("all"),
      [](std::uint64_t units, const auto& work) { jobs::for_each_unit(units, 0, work); });
  return model_set;
}

/// Returns pieces from the middle of a game.
inline std::vector<Symbol> mid_game(const Randomizer& randomizer, Seed seed, std::size_t count) {
  const std::size_t cut = 100 + RandomBits(seed).below(400);
  std::vector<Symbol> pieces = deal(randomizer, RandomBits::mix(seed), cut + count);
  pieces.erase(pieces.begin(), pieces.begin() + static_cast<std::ptrdiff_t>(cut));
  return pieces;
}

/// Returns the pieces as a player who holds one in three would place them.
inline std::vector<Symbol> as_placed(const std::vector<Symbol>& dealt, Seed seed) {
  RandomBits bits(seed);
  std::vector<Symbol> placed;
  Symbol held = dealt[0];
  for (Symbol piece : std::span(dealt).subspan(1)) {
    if (bits.below(3) == 0) std::swap(piece, held);
    placed.push_back(piece);
  }
  return placed;
}

inline bool is(const audit::Candidate& one, const Randomizer& randomizer) {
  return one.name() == randomizer.name() || std::ranges::count(one.same_as, randomizer.name()) == 1;
}

/// A WholeAudit audits a file with these games, as the lab and the game do.
class WholeAudit {
 public:
  explicit WholeAudit(const std::vector<std::vector<Symbol>>& games,
                      const audit::GameInfo& info = {}) {
    for (const std::vector<Symbol>& game : games) {
      audits_.begin_game(info);
      audits_.add(game);
    }
    audits_.finish();
  }

  const audit::Findings& findings() const { return audits_.overall().findings; }
  const audit::Verdict& verdict() const { return audits_.overall().verdict; }

 private:
  audit::GameAudits audits_{everyone(), audit::one_by_one};
};

}  // namespace drought::test
