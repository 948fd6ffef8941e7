#include "game/screens/choice_items.hpp"
#include "game/screens/open.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

MenuItem style_item(MainMenu& menu) {
  const bool stacks = menu.choices.bot.style == bot::Style::stack;
  return {"style",
          tr("Bot's style"),
          stacks ? tr("Goes for tetrises") : tr("Plays safe"),
          stacks ? tr("It keeps a column open and waits for the I, so droughts hurt it")
                 : tr("It clears lines as soon as it can, and hardly minds a drought"),
          {},
          [&menu, stacks](int) {
            menu.change([&](MenuChoices& choices) {
              choices.bot.style = stacks ? bot::Style::survive : bot::Style::stack;
            });
          }};
}

MenuPage side_by_side_page(Screens& screens) {
  MainMenu& menu = screens.main_menu();
  MenuChoices& choices = menu.choices;
  MenuItem left = well_item(screens, choices.randomizer, 0);
  if (!choices.sequence.empty()) {
    left.value = tr("Recorded game");
    left.help = tr("Choose this to deal from a randomizer instead");
  }
  MenuPage page{tr("Side by side"),
                tr("Two wells, two randomizers: what does a drought cost?"),
                {{"watch", tr("Watch the bot play both"), TickClock::speed_text(choices.bot_speed),
                  tr("Droughts hurt most under classic rules, with no hold"),
                  [&menu] { menu.start(Players::two_bots); }, speed_changer(menu)},
                 {"race", tr("Race the bot"), "", tr("You take the left well"),
                  [&menu] { menu.start(Players::person_and_bot); }},
                 left,
                 well_item(screens, choices.right_randomizer(), 1)}};
  std::vector<MenuItem>& items = page.items;
  std::ranges::move(game_items(menu), std::back_inserter(items));
  std::ranges::move(garbage_items(screens), std::back_inserter(items));
  if (!choices.mode->has_garbage()) items.push_back(style_item(menu));
  if (!choices.mode->is_versus()) items.push_back(pace_item(menu, choices.bot));
  items.push_back(screens.back_item());
  return page;
}

}  // namespace

void open_side_by_side(Screens& screens, const char* first) {
  screens.push<PageScreen>([&] { return side_by_side_page(screens); }).cursor.id = first;
}

}  // namespace drought
