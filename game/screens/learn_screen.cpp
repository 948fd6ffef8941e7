#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/open.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

MenuPage learn_page(Screens& screens) {
  MainMenu& menu = screens.main_menu();
  const auto watch_bot = [&screens, &menu] {
    MatchTerms terms = menu.choices.terms(screens.profile.settings(), Players::bot);
    terms.seats.front().mode = zen_mode;
    start_match(screens, terms);
  };
  MenuPage page{
      tr("Learn about luck"),
      tr("A drought is a long wait for one piece"),
      {{"tour", tr("Take the tour"), "", tr("Dice or cards? See the difference in three minutes"),
        [&] { open_tour(screens); }},
       {"blind-test", tr("Blind test"), "", tr("Can you tell the randomizers apart by playing?"),
        [&] { open_blind_test(screens); }},
       {"bot", tr("Let the bot play"), TickClock::speed_text(menu.choices.bot_speed),
        tr("Watch an endless game, and switch its randomizer"), watch_bot, speed_changer(menu)},
       {"side-by-side", tr("Side by side"), "",
        tr("Watch two wells at once, to see what droughts cost"),
        [&] { open_side_by_side(screens, "watch"); }},
       {"design", tr("Design a randomizer"), "",
        tr("Move the sliders, and see its droughts change"),
        [&] { screens.designer_wanted.emplace(); }}}};
  if (const auto& open_lab = screens.profile.host().open_lab) {
    page.items.push_back({"lab", tr("Open the lab"), "",
                          tr("Read an essay with toys, or edit a randomizer or a board game"),
                          open_lab});
  }
  page.items.push_back(screens.back_item());
  return page;
}

}  // namespace

void open_learning(Screens& screens) {
  screens.push<PageScreen>([&] { return learn_page(screens); });
}

}  // namespace drought
