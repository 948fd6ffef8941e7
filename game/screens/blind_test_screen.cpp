#include "game/lessons/blind_test.hpp"

#include "game/platform/perform.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {

std::vector<Randomizer> BlindTest::set() const {
  return profile_.collection().with_keys(profile_.choices().blind_set);
}

void BlindTest::toggle(const std::string& key) {
  profile_.remember([&](Choices& choices) {
    if (std::erase(choices.blind_set, key) == 0) choices.blind_set.push_back(key);
  });
}

void BlindTest::leave_out(const Randomizer& randomizer) {
  profile_.remember([&](Choices& choices) {
    std::erase_if(choices.blind_set, [&](const std::string& key) {
      return profile_.collection().with_keys({key}) == std::vector{randomizer};
    });
  });
  profile_.warn(shortened(randomizer.info().title, 40) +
                " has too many states for a perfect observer, so it has left the set");
}

void BlindTest::start_round() {
  const Seed seed = chosen_seed() ? derive_seed(session_.plan().seed, ++rounds_) : fresh_seed();
  Round next{set()};
  if (next.among.size() < 2) {
    profile_.notices().tell("Pick at least two randomizers to tell apart");
    return;
  }
  next.truth = RandomBits(derive_seed(seed, 1)).below(next.among.size());
  session_.errand().start("Shuffling", [this, seed, next]() -> Errand::Then {
    Round round = next;
    // All are made ready, or the wait would be a tell.
    for (const Randomizer& one : round.among) platform::prepare_anyway(one);
    std::vector<Symbol> pieces(2 * round_pieces);
    round.among[round.truth].dealer(seed)->deal(pieces);
    const Likelihoods all = platform::perform(work::Observe{round.among, pieces});
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (!all[i]) return [this, unknown = round.among[i]] { leave_out(unknown); };
      round.chances.push_back(*all[i]);
    }
    return [this, seed, round] {
      round_ = round;
      session_.play(
          {.randomizer = round.among[round.truth], .seed = seed, .mode = zen_mode},
          true, Lesson::blind);
    };
  });
}

void BlindTest::advance() {
  if (session_.lesson() == Lesson::blind && session_.game().field().locked >= round_pieces)
    session_.end_game();
}

void BlindTest::edit_guesses(const std::function<void(std::vector<Guess>&)>& edit) {
  if (chosen_seed()) {
    edit(seeded_guesses_);
  } else {
    profile_.remember([&](Choices& choices) { edit(choices.guesses); });
  }
}

void BlindTest::guess(std::size_t index) {
  if (round_.guess) return;
  round_.guess = index;
  round_.seen = session_.game().queue().dealt().slice(0, round_.chances.front().size());
  round_.deduction = deduce(round_.chances, round_.truth, round_.seen.size());
  edit_guesses([&](std::vector<Guess>& guesses) {
    if (guesses.size() == Choices::most_guesses) guesses.erase(guesses.begin());
    guesses.push_back({static_cast<int>(round_.among.size()), index == round_.truth});
  });
}

void BlindTest::clear_score() {
  edit_guesses([](std::vector<Guess>& guesses) { guesses.clear(); });
}

}  // namespace drought
