#include "game/screens/parts/menu_choices.hpp"

#include <algorithm>

#include "randomizers/catalogue/catalogue.hpp"

namespace drought {

Randomizer MenuChoices::right_randomizer() const {
  if (right) return *right;
  if (mode->is_versus()) return find_randomizer(rules->default_randomizer);
  const Randomizer cards = find_randomizer("bag7");
  return randomizer == cards ? find_randomizer("uniform") : cards;
}

int MenuChoices::previews_under(const RuleSet& under, const Settings& settings) const {
  return std::min(previews.value_or(settings.previews), under.max_previews);
}

Setup MenuChoices::setup(const Settings& settings) const {
  return completed({.randomizer = randomizer,
                    .rules = rules,
                    .mode = mode,
                    .level = level,
                    .previews = previews_under(*rules, settings),
                    .handling = settings.handling,
                    .sequence = sequence,
                    .practice = seed || !well.empty(),
                    .well = well,
                    .holes = {{holes_randomizer()}},
                    .opponent = {{right_randomizer()}},
                    .messiness = messiness});
}

MatchTerms MenuChoices::terms(const Settings& settings, Players players) const {
  const Setup persons = setup(settings);
  Setup bots = persons;
  bots.bot = true;
  bots.practice = false;
  const bool person_plays = players == Players::person || players == Players::person_and_bot;
  MatchTerms terms{{person_plays ? persons : bots}, bot, bot_speed};
  if (!mode->is_versus() && (players == Players::two_bots || players == Players::person_and_bot)) {
    bots.randomizer = right_randomizer();
    bots.sequence = {};
    terms.seats.push_back(bots);
  }
  terms.set_seed(next_seed(randomizer));
  return terms;
}

}  // namespace drought
