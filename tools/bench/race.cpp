#include "tools/bench/comparisons.hpp"
#include "tools/bench/plain_family_race.hpp"
#include "tools/bench/plain_race.hpp"
#include "tools/race/board/board_file.hpp"
#include "tools/race/simulate/simulate.hpp"

namespace drought::bench {

namespace {

void add_family_race(const std::string& name, const race::Board& board, int players) {
  add("textbook/" + name, [=] {
    PlainFamilyRace plain(board, players, std::random_device{}());
    race::Outcomes outcomes;
    while (outcomes.games < 50'000) plain.play(outcomes);
    return outcomes.games;
  });
  const race::Race race{board, race::Rulebook::table, players};
  add((race.players_meet() ? "meeting/" : "lanes/") + name,
      [=] { return race::simulate(race, 1, 1 << 18, 1).games; }, "textbook/" + name);
}

void add_family_races() {
  race::Board sixes = race::find_board("chutes-and-ladders");
  sixes.again_on = 6;
  sixes.restart_after = 3;
  add_family_race("race-sixes", sixes, 2);
  sixes.occupied = race::Occupied::send_home;
  add_family_race("race-send-home", sixes, 2);

  race::Board goose = race::find_board("goose");
  add_family_race("race-goose", goose, 2);
  add_family_race("race-goose-4", goose, 4);
  goose.occupied = race::Occupied::share;
  for (race::Square& square : goose.squares) {
    if (square.effect == race::Effect::hold) square = {.effect = race::Effect::skip, .turns = 3};
  }
  add_family_race("race-goose-apart", goose, 2);
}

}  // namespace

void add_races() {
  add_family_races();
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
