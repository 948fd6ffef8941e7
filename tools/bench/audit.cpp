#include <benchmark/benchmark.h>

#include "randomizers/audit/game_audits.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "tools/bench/comparisons.hpp"

namespace drought::bench {
namespace {

/// Deals a long game to `take`, a block at a time, and returns its length.
template <class Take>
std::uint64_t deal_long_game(const std::string& name, Take take) {
  constexpr std::uint64_t pieces = 10'000'000;
  const auto dealer = find_randomizer(name).dealer(1);
  std::vector<Symbol> block(10'000);
  for (std::uint64_t dealt = 0; dealt < pieces; dealt += block.size()) {
    dealer->deal(block);
    take(block);
  }
  return pieces;
}

const std::shared_ptr<const audit::ModelSet>& builtins() {
  static const auto lineup = std::make_shared<const audit::ModelSet>(find_randomizers("all"));
  return lineup;
}

std::uint64_t rank_only(const std::string& name) {
  audit::Auditor auditor(*builtins());
  const std::uint64_t pieces = deal_long_game(name, [&](const auto& block) { auditor.add(block); });
  benchmark::DoNotOptimize(auditor.finish());
  return pieces;
}

std::uint64_t rank_and_check(const std::string& name) {
  audit::GameAudits audits(builtins(), audit::one_by_one);
  audits.begin_game({});
  const std::uint64_t pieces = deal_long_game(name, [&](const auto& block) { audits.add(block); });
  audits.finish();
  return pieces;
}

}  // namespace

/// Adds the whole audit, beside the ranking of the randomizers that is its first step.
void add_audits() {
  for (const std::string name : {"nes", "bag7", "tgm3"}) {
    add("ranking/" + name, [name] { return rank_only(name); });
    add("audit/" + name, [name] { return rank_and_check(name); }, "ranking/" + name);
  }
}

}  // namespace drought::bench
