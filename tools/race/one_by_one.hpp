#pragma once

#include "randomizers/core/recipe.hpp"
#include "tools/race/outcomes.hpp"
#include "tools/race/table_rules.hpp"

namespace drought::race {

/// Plays one game at a time under table rules, with any dice.
class OneByOne {
 public:
  OneByOne(const Race& race, const TableRules& rules, Seed seed)
      : race_(race), rules_(rules), chance_(seed), players_(race.players) {}

  /// `stepped` is told of every step. Returns the number of rolls.
  template <class Stepped>
  std::uint64_t play(Outcomes& outcomes, Stepped stepped) {
    for (Player& player : players_) player = {};
    std::uint64_t turns_taken = 0;
    for (std::uint64_t rolls = 1; rolls <= max_rolls; ++rolls) {
      Player& player = players_[turns_taken % players_.size()];
      const Step step = rules_.step(player.spot, player.spot.waits() ? Roll() : roll(player));
      player.spot = step.to;
      player.traps += step.traps;
      stepped(step);
      if (player.spot.finished()) {
        std::array<std::uint64_t, max_players> traps{};
        for (std::size_t i = 0; i < players_.size(); ++i)
          traps[i] = players_[(turns_taken + i) % players_.size()].traps;
        outcomes.add_game(turns_taken, std::span(traps).first(players_.size()),
                          step.to.stance == Stance::won_instantly);
        return rolls;
      }
      turns_taken += step.ends_turn ? 1 : 0;
    }
    refuse_endless_game();
  }

 private:
  struct Player {
    Spot spot;
    std::uint64_t traps = 0;
    std::optional<AnyKind::State> deck;
  };

  const Roll& roll(Player& player) {
    if (!race_.deck) return rules_.rolls().of(chance_.below(rules_.rolls().falls()));
    std::uint32_t fall = 0;
    for (int card = 0; card < race_.board.dice.count; ++card)
      fall = fall * die_faces.size() + draw(player);
    return rules_.rolls().of(fall);
  }

  /// Every game needs a fresh deck, so it is stepped, with no tables or batches to set up.
  Symbol draw(Player& player) {
    const Recipe& recipe = race_.deck->recipe();
    return player.deck ? recipe.kind->step(*player.deck, chance_)
                       : recipe.open(player.deck.emplace(), 0, chance_);
  }

  const Race& race_;
  const TableRules& rules_;
  RandomChance chance_;
  std::vector<Player> players_;
};

}  // namespace drought::race
