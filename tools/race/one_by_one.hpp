#pragma once

#include "randomizers/core/recipe.hpp"
#include "tools/race/outcomes.hpp"
#include "tools/race/table_rules.hpp"

namespace drought::race {

/// Plays one game at a time under table rules, with any dice, and whether or not players meet.
class OneByOne {
 public:
  OneByOne(const Race& race, const TableRules& rules, Seed seed)
      : race_(race),
        rules_(rules),
        meet_(race.players_meet()),
        chance_(seed),
        players_(race.players) {}

  /// `stepped` is told of every step. Returns the number of rolls.
  template <class Stepped>
  std::uint64_t play(Outcomes& outcomes, Stepped stepped) {
    for (Player& player : players_) player = {};
    const std::size_t count = players_.size();
    // A queue: the mover leaves its front, and joins its back when the turn is over.
    std::array<Spot, max_players> waiting{};
    const std::span others(waiting.data(), meet_ ? count - 1 : 0);
    Spot mover;
    std::size_t seat = 0;
    std::uint64_t turns_taken = 0;
    for (std::uint64_t rolls = 1; rolls <= max_rolls; ++rolls) {
      Player& player = players_[seat];
      const Step step = rules_.step(mover, mover.waits() ? Roll() : roll(player), others);
      mover = step.to;
      player.traps += step.traps;
      stepped(step);
      if (mover.finished() || all_held(mover, others)) [[unlikely]] {
        score(outcomes, turns_taken, mover.stance);
        return rolls;
      }
      if (!step.ends_turn) continue;
      ++turns_taken;
      seat = seat + 1 < count ? seat + 1 : 0;
      for (std::size_t i = count - 1; i-- > 0;) std::swap(mover, waiting[i]);
    }
    refuse_endless_game();
  }

 private:
  struct Player {
    std::uint64_t traps = 0;
    std::optional<AnyKind::State> deck;
  };

  void score(Outcomes& outcomes, std::uint64_t turns_taken, Stance last) const {
    std::array<std::uint64_t, max_players> all{};
    const std::span traps(all.data(), players_.size());
    for (std::size_t i = 0; i < traps.size(); ++i)
      traps[i] = players_[(turns_taken + i) % traps.size()].traps;
    if (last == Stance::held) {
      outcomes.add_draw(traps);
    } else {
      outcomes.add_game(turns_taken, traps, last == Stance::won_instantly);
    }
  }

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
  bool meet_;
  RandomChance chance_;
  std::vector<Player> players_;
};

}  // namespace drought::race
