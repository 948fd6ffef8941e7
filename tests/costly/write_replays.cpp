// Writes the replays that tools/checks/limits.sh opens. They need checksums, so a script cannot.
// Its argument is their size, as a multiple of the usual.
#include <fmt/format.h>

#include <cstdio>

#include "game/match/cost_limits.hpp"
#include "game/match/game.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/file_writer.hpp"

namespace drought {
namespace {

Setup endless() { return {.randomizer = find_randomizer("bag7"), .mode = zen_mode}; }

void drop(Game& game) {
  game.apply({Action::hard_drop, true});
  game.apply({Action::hard_drop, false});
}

/// A switch for every piece.
Replay switches(int count) {
  Game game(endless());
  for (int i = 0; i < count; ++i) {
    game.switch_to(find_randomizer(i % 2 == 0 ? "uniform" : "nes"));
    drop(game);
    game.tick();
  }
  return game.recording();
}

/// The costliest randomizers that there are, never used or each for one piece.
Replay designs(int count, bool used) {
  Replay replay = Game(endless()).recording();
  for (int i = 0; i < count; ++i) {
    replay.randomizers.push_back(parse_randomizer(
        fmt::format("kind = 'optimal'\nmax_drought = 20\nrepeat_rate = {}", 0.02 + i / 1000.0),
        "design"));
    if (!used) continue;
    replay.outcome.pieces += 2;
    replay.moves.push_back({0, Move::Kind::randomizer, false, static_cast<std::uint16_t>(i)});
    replay.moves.push_back(
        {0, Move::Kind::press, false, static_cast<std::uint16_t>(Action::hard_drop)});
  }
  return replay;
}

/// As long as is allowed, with the keys held down that make a tick cost most.
Replay idle() {
  Setup setup = endless();
  setup.level = setup.rules->last_level;
  setup.handling = {.das = 0, .arr = Handling::instant, .soft_drop = Handling::instant};
  Game game(setup);
  for (const Action action : {Action::left, Action::soft_drop}) game.apply({action, true});
  while (game.ticks() < cost_limits::most_ticks(game.moves())) game.tick();
  return game.recording();
}

Replay idle_for(std::int64_t ticks) {
  Replay replay = Game(endless()).recording();
  replay.outcome.ticks = replay.outcome.pieces = ticks;
  return replay;
}

}  // namespace
}  // namespace drought

int main(int argc, char** argv) try {
  using namespace drought;
  const int size = argc > 1 ? std::stoi(argv[1]) : 1;
  write_file("switches.replay", replay_text(switches(10'000 * size)));
  write_file("unused-designs.replay", replay_text(designs(10 * size, false)));
  write_file("used-designs.replay", replay_text(designs(30 * size, true)));
  write_file("idle.replay", replay_text(idle()));
  write_file("ages.replay", replay_text(idle_for(Replay::max_ticks * size)));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
