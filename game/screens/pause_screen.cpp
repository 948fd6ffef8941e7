#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

void add_switch_items(Screens& screens, GameScreen& playing, std::vector<MenuItem>& items) {
  const std::size_t wells = playing.match().wells();
  const Message why = playing.why_no_switch();
  for (std::size_t side = 0; side < wells; ++side) {
    const Randomizer chosen = playing.chosen(side).value();
    MenuItem item = well_item(screens, chosen, side);
    if (playing.match().seats().size() == 1)
      item = (side == 0 ? randomizer_item : opponents_item)(screens, chosen);
    const Segment& dealing = playing.match().game(side).queue().upcoming();
    if (!why.empty() || !dealing.randomizer) {
      item.value = dealing.title();
      item.help = why.empty() ? tr("Choose this to deal from a randomizer instead") : tr(why);
    }
    items.push_back(item);
  }
  if (const std::optional<Randomizer> holes = playing.chosen(holes_slot)) {
    items.push_back(holes_item(screens, *holes));
    if (!why.empty()) items.back().help = tr(why);
  }
}

MenuPage undo_question_page(Screens& screens, GameScreen& playing) {
  return {tr("Undo a piece?"),
          tr("This game will become practice, and set no record"),
          {screens.back_item(), {"undo", tr("Undo it"), "", "", [&] { playing.undo(true); }}}};
}

MenuPage pause_page(Screens& screens, GameScreen& playing) {
  const Match& match = playing.match();
  const Setup& setup = match.game().setup();
  MenuPage page{tr("Paused"),
                tr("{game}, seed {seed}", game_title(*setup.rules, *setup.mode), setup.seed_text()),
                {{"resume", tr("Resume"), "", "", [&] { screens.pop(); }},
                 {"restart", tr("Restart"), "", tr("End this game and start another"),
                  [&] { playing.restart(); }}}};
  std::vector<MenuItem>& items = page.items;
  if (match.can_undo() && playing.undo_forfeits()) {
    items.push_back(screens.link(
        "undo", tr("Undo a piece"), [&] { return undo_question_page(screens, playing); },
        tr("After an undo, this game sets no record")));
  } else if (match.can_undo()) {
    items.push_back({"undo", tr("Undo a piece"), "", "", [&] { playing.undo(); }});
  }
  add_switch_items(screens, playing, items);
  items.push_back({"settings", tr("Settings"), "", "", [&] { open_settings(screens); }});
  items.push_back({"end", tr("End the game"), "", tr("See your results. The replay is kept."),
                   [&] { playing.end(); }});
  if (const Message label = screens.under(playing).way_back; !label.empty()) {
    items.push_back({"return", tr(label), "", tr("This game ends. Its replay is kept."), [&] {
                       playing.match().end();
                       screens.close(playing);
                     }});
  }

  const bool resumable = match.has_person() && match.game().field().locked > 0;
  const std::string offer =
      match.seats().size() == 1
          ? tr("You can resume it later, from the main menu")
          : tr("You can resume your game from the main menu, without the bot");
  if (resumable)
    items.push_back({"save", tr("Save for later"), "", offer, [&] { screens.home(); }});
  if (screens.profile.host().can_quit) {
    items.push_back({"quit", resumable ? tr("Save and quit") : tr("Quit"), "",
                     resumable ? offer : "", [&] { screens.quit = Screens::Quit::once_saved; }});
  }
  return page;
}

}  // namespace

void open_pause_menu(Screens& screens, GameScreen& game) {
  screens.push<PauseScreen>([&] { return pause_page(screens, game); }, [&] { game.undo(); });
}

}  // namespace drought
