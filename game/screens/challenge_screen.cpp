#include <fmt/format.h>

#include "game/screens/game_screen.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

const char* how_it_was_set(const Result& result) {
  const bool unfinished = result.ending == Ending::none;
  switch (result.player) {
    case Result::Player::bot:
      return unfinished ? "The result to beat, set by the bot, from an unfinished game"
                        : "The result to beat, set by the bot";
    case Result::Player::practising:
      return unfinished ? "The result to beat, set in practice, from an unfinished game"
                        : "The result to beat, set in practice";
    default:
      return unfinished ? "The result to beat, from an unfinished game" : "The result to beat";
  }
}

std::string dealer_text(const Setup& setup) {
  if (!setup.sequence.empty()) return counted(setup.sequence.size(), "given piece");
  std::string name = shortened(setup.randomizer.info().title, 40);
  if (!is_builtin(setup.randomizer)) name = fmt::format("{} (home-made)", name);
  const std::size_t switches = setup.plan.switches.size();
  if (switches == 0) return name;
  return switches == 1 ? fmt::format("{}, then 1 switch", name)
                       : fmt::format("{}, then {} switches", name, grouped(switches));
}

MenuPage challenge_page(Screens& screens, const MatchTerms& terms) {
  const Setup& setup = terms.seats.front();
  MenuPage page{
      .title = "A challenge",
      .subtitle = setup.well.empty() ? "You get the very same pieces"
                                     : "You get the very same well and pieces",
      .items = {{"play", "Play", "", "", [&screens, &terms] { start_match(screens, terms); }},
                {"main-menu", "Main menu", "", "", [&screens] { screens.home(); }}},
      .facts = {{"Game", game_title(*setup.rules, *setup.mode)},
                {"Level", grouped(setup.level)},
                {"Randomizer", dealer_text(setup)},
                {"Previews", grouped(setup.previews)}},
      .headline = result_text(*setup.rules, *setup.mode, *setup.rival),
      .remark = how_it_was_set(*setup.rival),
      .opaque = true};
  // A phone may reload a challenge's link while the player is in the middle of that challenge.
  if (const std::optional<MenuItem> resume = screens.main_menu().resume_item())
    page.items.insert(page.items.begin() + 1, *resume);
  if (!setup.well.empty()) {
    page.picture = MenuPicture{
        150, [&setup](Canvas& canvas, const Rect& area) { draw_stack(canvas, area, setup.well); }};
  }
  return page;
}

}  // namespace

MatchTerms challenge_terms(Screens& screens, Setup challenge) {
  if (const std::optional<int> previews = screens.main_menu().choices.previews)
    challenge.previews = std::min(*previews, challenge.rules->max_previews);
  return {{std::move(challenge)}};
}

void open_challenge(Screens& screens, Setup challenge) {
  const auto build = [&screens, terms = challenge_terms(screens, std::move(challenge))] {
    return challenge_page(screens, terms);
  };
  screens.push<PageScreen>(build).hides_overlay = true;
}

}  // namespace drought
