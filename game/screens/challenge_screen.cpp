#include "game/screens/game_screen.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

std::string how_it_was_set(const Result& result) {
  const bool unfinished = result.ending == Ending::none;
  switch (result.player) {
    case Result::Player::bot:
      return unfinished ? tr("The result to beat, set by the bot, from an unfinished game")
                        : tr("The result to beat, set by the bot");
    case Result::Player::practising:
      return unfinished ? tr("The result to beat, set in practice, from an unfinished game")
                        : tr("The result to beat, set in practice");
    default:
      return unfinished ? tr("The result to beat, from an unfinished game")
                        : tr("The result to beat");
  }
}

std::string dealer_text(const Dealing& dealing) {
  std::string name = shortened(tr_asset(dealing.randomizer.info().title), 40);
  if (!is_builtin(dealing.randomizer)) name = tr("{randomizer} (home-made)", name);
  const std::size_t switches = dealing.plan.switches.size();
  if (switches == 0) return name;
  return tr_n("{randomizer}, then {count} switch", "{randomizer}, then {count} switches", switches,
              name);
}

std::string what_is_the_same(const Setup& setup) {
  if (setup.randomizer.watches_well() ||
      std::ranges::any_of(setup.plan.randomizers, &Randomizer::watches_well))
    return tr("You get the same dealer, who will watch your well too");
  if (setup.mode->has_garbage()) return tr("You get the very same pieces and holes");
  return setup.well.empty() ? tr("You get the very same pieces")
                            : tr("You get the very same well and pieces");
}

MenuPage challenge_page(Screens& screens, const MatchTerms& terms) {
  const Setup& setup = terms.seats.front();
  MenuPage page{
      .title = tr("A challenge"),
      .subtitle = what_is_the_same(setup),
      .items = {{"play", tr("Play"), "", "", [&screens, &terms] { start_match(screens, terms); }},
                {"main-menu", tr("Main menu"), "", "", [&screens] { screens.home(); }}},
      .facts = {{tr_in("rules and mode", "Game"), game_title(*setup.rules, *setup.mode)},
                {tr("Level"), grouped(setup.level)},
                {tr("Randomizer"),
                 setup.sequence.empty()
                     ? dealer_text({setup.randomizer, setup.plan})
                     : tr_n("{count} given piece", "{count} given pieces", setup.sequence.size())},
                {tr("Previews"), grouped(setup.previews)}},
      .headline = result_text(*setup.rules, *setup.mode, *setup.rival),
      .remark = how_it_was_set(*setup.rival),
      .opaque = true};
  if (setup.holes) page.facts.emplace_back(tr("Holes"), dealer_text(*setup.holes));
  if (setup.opponent) {
    page.facts.insert(page.facts.end(),
                      {{tr("Messiness"), with_percent_sign(grouped(setup.messiness))},
                       {tr("Bot's randomizer"), dealer_text(*setup.opponent)}});
  }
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
