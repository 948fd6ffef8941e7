#include "game/match/practice.hpp"

#include "game/match/playback.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Someone who mashes keys, switches and takes pieces back.
struct Fiddler {
  explicit Fiddler(const RuleSet& rules, Seed seed) : random(seed) {
    Setup setup = zen("bag7", seed);
    setup.rules = &rules;
    setup.level = 19;
    setup.previews = rules.max_previews;
    game = std::make_unique<Game>(setup);
  }
  void play_to(std::int64_t placed, bool switching) {
    while (game->field().locked < placed) {
      if (switching && random.below(40) == 0) {
        game->leave_plan();
        game->switch_to(all[random.below(all.size())]);
      }
      if (random.below(3) == 0)
        game->apply({static_cast<Action>(random.below(action_count)), random.below(2) == 0});
      game->tick();
      checkpoints.note(*game);
    }
  }
  void back_to(std::int64_t placed) { game = taken_back(*game, placed, checkpoints); }

  std::vector<Randomizer> all = find_randomizers("bag7,uniform,nes");
  RandomBits random;
  std::unique_ptr<Game> game;
  Checkpoints checkpoints;
};

}  // namespace

TEST_CASE("after any undo the same pieces come, across switches, and the game replays exactly") {
  for (const RuleSet& rules : rule_sets()) {
    Fiddler player(rules, 7);
    for (int round = 0; round < 25; ++round) {
      player.play_to(player.game->field().locked + 20, true);
      const std::int64_t placed = player.game->field().locked;
      const std::vector<Symbol> dealt = player.game->queue().dealt().slice();
      for (int undo = 0; undo < 2; ++undo) {
        const std::int64_t target = player.random.below(player.game->field().locked + 1);
        player.back_to(target);
        REQUIRE(player.game->field().locked == target);
      }
      player.play_to(placed + 2, false);
      REQUIRE(player.game->queue().dealt().slice(0, dealt.size()) == dealt);
      Playback again = verified_playback(replay_text(player.game->recording()), "a");
      REQUIRE(again.game().setup().practice);
    }
  }
}

TEST_CASE("checkpoints change nothing about where an undo lands") {
  Fiddler player(rule_sets()[0], 3);
  player.play_to(3000, true);
  for (const std::int64_t placed : {2999, 1500, 1499, 40, 0}) {
    Checkpoints none;
    const std::string plain = replay_text(taken_back(*player.game, placed, none)->recording());
    player.back_to(placed);
    CHECK(replay_text(player.game->recording()) == plain);
    CHECK(player.game->field().active);
  }
}

TEST_CASE("a game that was lost or given up can be taken back") {
  for (const bool lost : {true, false}) {
    Game game({.randomizer = find_randomizer("bag7"), .bot = true});
    drop_pieces(game, lost ? 30 : 3);
    game.quit();
    Checkpoints none;
    const auto earlier = taken_back(game, game.field().locked - (lost ? 1 : 0), none);
    CHECK(!earlier->over());
    CHECK((earlier->setup().practice && !earlier->setup().bot));
  }
}
