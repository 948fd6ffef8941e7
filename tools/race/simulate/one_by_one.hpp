#pragma once

#include "randomizers/core/recipe.hpp"
#include "tools/race/rules/table_rules.hpp"
#include "tools/race/simulate/outcomes.hpp"

namespace drought::race {

/// Plays one game at a time under table rules, with any dice, and whether or not players meet.
class OneByOne {
 public:
  OneByOne(const Race& race, const TableRules& rules, Seed seed)
      : rules_(rules),
        recipe_(race.deck ? &race.deck->recipe() : nullptr),
        cards_(race.board.dice.count),
        meet_(race.players_meet()),
        chance_(seed),
        decks_(race.players) {}

  /// `stepped` is told of every step. Returns the number of rolls.
  template <class Stepped>
  std::uint64_t play(Outcomes& outcomes, Stepped stepped) {
    return meet_ ? play<true>(outcomes, stepped) : play<false>(outcomes, stepped);
  }

 private:
  /// A deck is empty until its first card is drawn.
  using Deck = std::optional<AnyKind::State>;

  template <bool meet, class Stepped>
  std::uint64_t play(Outcomes& outcomes, Stepped stepped) {
    for (Deck& deck : decks_) deck.reset();
    const std::size_t count = decks_.size();
    // The spots are by seat, but players who meet stand in a queue, with the mover at its front.
    std::array<Spot, max_players> spots{};
    const std::span others(&spots[1], meet ? count - 1 : 0);
    std::array<std::uint64_t, max_players> traps{};
    std::size_t seat = 0;
    std::uint64_t turns_taken = 0;
    for (std::uint64_t rolls = 1; rolls <= max_rolls; ++rolls) {
      Spot& mover = spots[meet ? 0 : seat];
      const Step step =
          mover.waits() ? TableRules::wait(mover) : rules_.play(mover, roll(decks_[seat]), others);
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
      for (std::size_t i = others.size(); i-- > 0;) std::swap(mover, others[i]);
    }
    refuse_endless_game();
  }

  const Roll& roll(Deck& deck) {
    if (!recipe_) return rules_.rolls().of(chance_.below(rules_.rolls().falls()));
    std::uint32_t fall = draw(deck);
    for (int card = 1; card < cards_; ++card) fall = fall * die_faces.size() + draw(deck);
    return rules_.rolls().of(fall);
  }

  /// Every game needs a fresh deck, so it is stepped, with no tables or batches to set up.
  Symbol draw(Deck& deck) {
    return deck ? recipe_->kind->step(*deck, chance_) : recipe_->open(deck.emplace(), 0, chance_);
  }

  const TableRules& rules_;
  /// These are the deck's recipe, which is null for fair dice, and the cards in one roll.
  const Recipe* recipe_;
  int cards_;
  bool meet_;
  RandomChance chance_;
  std::vector<Deck> decks_;
};

}  // namespace drought::race
