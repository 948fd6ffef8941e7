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
        decks_(race.players) {}

  /// `stepped` is told of every step. Returns the number of rolls.
  template <class Stepped>
  std::uint64_t play(Outcomes& outcomes, Stepped stepped) {
    for (Deck& deck : decks_) deck.reset();
    const std::size_t count = decks_.size();
    // A queue: the mover leaves its front, and joins its back when the turn is over.
    std::array<Spot, max_players> waiting{};
    const std::span others(waiting.data(), meet_ ? count - 1 : 0);
    std::array<std::uint64_t, max_players> traps{};
    Spot mover;
    std::size_t seat = 0;
    std::uint64_t turns_taken = 0;
    for (std::uint64_t rolls = 1; rolls <= max_rolls; ++rolls) {
      const Step step = rules_.step(mover, mover.waits() ? Roll() : roll(decks_[seat]), others);
      mover = step.to;
      traps[seat] += step.traps;
      stepped(step);
      if (mover.finished() || all_held(mover, others)) [[unlikely]] {
        outcomes.add_ending(mover.stance, turns_taken, std::span(traps).first(count));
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
  /// Empty until its first card is drawn.
  using Deck = std::optional<AnyKind::State>;

  const Roll& roll(Deck& deck) {
    if (!race_.deck) return rules_.rolls().of(chance_.below(rules_.rolls().falls()));
    std::uint32_t fall = 0;
    for (int card = 0; card < race_.board.dice.count; ++card)
      fall = fall * die_faces.size() + draw(deck);
    return rules_.rolls().of(fall);
  }

  /// Every game needs a fresh deck, so it is stepped, with no tables or batches to set up.
  Symbol draw(Deck& deck) {
    const Recipe& recipe = race_.deck->recipe();
    return deck ? recipe.kind->step(*deck, chance_) : recipe.open(deck.emplace(), 0, chance_);
  }

  const Race& race_;
  const TableRules& rules_;
  bool meet_;
  RandomChance chance_;
  std::vector<Deck> decks_;
};

}  // namespace drought::race
