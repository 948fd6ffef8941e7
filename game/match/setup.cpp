#include "game/match/setup.hpp"

#include "randomizers/catalogue/catalogue.hpp"

namespace drought {

Randomizer usual_holes(const Mode& mode) {
  return find_randomizer(mode.digs() ? "holes-jstris" : "holes-even");
}

Setup completed(Setup setup) {
  if (!setup.mode->has_garbage()) {
    setup.holes.reset();
  } else if (!setup.holes) {
    setup.holes = {usual_holes(*setup.mode)};
  }
  if (!setup.mode->is_versus()) {
    setup.opponent.reset();
    setup.opponent_holes.reset();
    setup.messiness = 0;
    return setup;
  }
  if (!setup.opponent) setup.opponent = {find_randomizer(setup.rules->default_randomizer)};
  if (!setup.opponent_holes) setup.opponent_holes = {setup.holes->randomizer};
  return setup;
}

/// The bot has a seed of its own, or it would show the player their pieces as soon as it was ahead.
Setup opponents_setup(const Setup& setup) {
  return {.randomizer = setup.opponent->randomizer,
          .seed = derive_seed(setup.seed, seed_part::bots_well),
          .rules = setup.rules,
          .mode = setup.mode,
          .level = setup.level,
          .previews = setup.previews,
          .bot = true,
          .plan = setup.opponent->plan,
          .well = setup.well,
          .holes = setup.opponent_holes,
          .messiness = setup.messiness};
}

}  // namespace drought
