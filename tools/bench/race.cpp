#include "tools/bench/comparisons.hpp"
#include "tools/bench/plain_race.hpp"
#include "tools/race/board_file.hpp"
#include "tools/race/simulate.hpp"

namespace drought::bench {

void add_races() {
  const race::Board board = race::find_board("big-space-journey");
  const auto simulating = [&](race::Rulebook rules, std::uint64_t games, int threads) {
    return [=] { return race::simulate({board, rules}, 1, games, threads).games; };
  };
  for (const auto& [name, rules] :
       {std::pair("race-habr", race::Rulebook::habr), {"race-table", race::Rulebook::table}}) {
    add(std::string("textbook/") + name, [board, own_rules = rules] {
      PlainRace plain(board, std::random_device{}());
      race::Outcomes outcomes;
      while (outcomes.games < 20'000) plain.play(own_rules, outcomes);
      return outcomes.games;
    });
    add(std::string("lanes/") + name, simulating(rules, 1 << 17, 1),
        std::string("textbook/") + name);
  }
  add("threads/race/1", simulating(race::Rulebook::habr, 1 << 22, 1));
  add("threads/race/2", simulating(race::Rulebook::habr, 1 << 22, 2), "threads/race/1");
}

}  // namespace drought::bench
