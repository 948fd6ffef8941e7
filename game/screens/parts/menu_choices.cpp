#include "game/screens/parts/menu_choices.hpp"

#include <algorithm>

namespace drought {

Setup Launch::next_game(const Settings& settings, const Mode* bot_mode) const {
  Setup next = setup;
  next.bot = bot_mode != nullptr;
  next.practice = keep_seed && !next.bot;
  if (next.bot) next.mode = bot_mode;
  next.handling = settings.handling;
  next.previews = std::min(previews.value_or(settings.previews), next.rules->max_previews);
  return next;
}

void Launch::take_after(const Game& game) {
  setup.rules = find_named(rule_sets(), game.setup().rules->name);
  setup.mode = game.setup().mode;
  setup.level = game.setup().level;
  if (const auto& latest = game.queue().upcoming().randomizer) setup.randomizer = *latest;
}

}  // namespace drought
