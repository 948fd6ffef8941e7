// What a dealer that watches the well, and the digging bot, cost the frame in which they think.
#include <chrono>
#include <memory>

#include "game/bot/pilot.hpp"
#include "game/match/game.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "tools/bench/comparisons.hpp"

namespace drought::bench {
namespace {

using Thought = std::function<void()>;

/// Returns work that repeats the slowest of some thoughts. An item is 60 of them, so real time is
/// one in each frame.
Work slowest_of(const std::vector<Thought>& thoughts) {
  using Clock = std::chrono::steady_clock;
  Clock::duration longest{};
  Thought slowest;
  for (const Thought& thought : thoughts) {
    Clock::duration best = Clock::duration::max();
    for (int attempt = 0; attempt < 3; ++attempt) {
      const Clock::time_point start = Clock::now();
      thought();
      best = std::min(best, Clock::now() - start);
    }
    if (best > longest) slowest = thought;
    longest = std::max(longest, best);
  }
  return [slowest] {
    for (int frame = 0; frame < 60; ++frame) slowest();
    return std::uint64_t{1};
  };
}

/// A piece has the most places in a tall well of scattered blocks, which is worse than any game's.
std::vector<Thought> deals(Watching rule) {
  std::vector<Thought> all;
  RandomBits bits(1);
  for (int round = 0; round < 140; ++round) {
    Well well;
    const std::uint64_t density = 4 + bits.below(30);
    for (int cell = 0; cell < 15 * Well::width; ++cell) {
      if (bits.below(100) < density)
        well.fill({cell % Well::width, cell / Well::width}, Block::grey);
    }
    well.raise(0);  // A row that could be cleared keeps Bastet from cutting its search short.
    all.emplace_back(
        [rule, shape = WellShape(well), falling = static_cast<Piece>(round % piece_kinds)] {
          Watcher(rule, rule_sets().front(), 0, false).deal(shape, falling);
        });
  }
  return all;
}

/// These are the bot's moves with six previews and hold, at the lowest gravity and at the highest.
std::vector<Thought> moves(const char* mode) {
  std::vector<Thought> all;
  for (const int level : {1, 20}) {
    Game game({.randomizer = find_randomizer("bag7"),
               .seed = 1,
               .mode = find_named(modes, mode),
               .level = level,
               .previews = bot::max_previews});
    bot::Pilot left;
    bot::Pilot right;
    for (std::int64_t placed = 0; !game.over() && placed < 100; game.tick()) {
      left.play(game, false);
      if (game.opponent()) right.play(*game.opponent(), false);
      if (game.over() || std::exchange(placed, game.field().locked) == game.field().locked)
        continue;
      all.emplace_back([before = std::make_shared<const Game>(game)] {
        Game copy = *before;
        bot::Pilot({.pace = 0}).play(copy, false);
      });
    }
  }
  return all;
}

}  // namespace

void add_thinking() {
  add("think/hatetris", slowest_of(deals(Watching::hatetris)), real_time);
  add("think/bastet", slowest_of(deals(Watching::bastet)), real_time);
  add("think/dig", slowest_of(moves("dig-100")), real_time);
  add("think/versus", slowest_of(moves("versus-5")), real_time);
}

}  // namespace drought::bench
