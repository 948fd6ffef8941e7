#include <fmt/format.h>

#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"

namespace drought {
namespace {

void add_switch_items(Screens& screens, GameScreen& playing, std::vector<MenuItem>& items) {
  const std::size_t wells = playing.match().wells();
  for (std::size_t side = 0; side < wells; ++side) {
    const Randomizer chosen = playing.chosen(side).value();
    MenuItem item = well_item(screens, chosen, side);
    if (playing.match().seats().size() == 1)
      item = (side == 0 ? randomizer_item : opponents_item)(screens, chosen);
    const Segment& dealing = playing.match().game(side).queue().upcoming();
    if (const char* why = playing.why_no_switch(); why != nullptr || !dealing.randomizer) {
      item.value = dealing.title();
      item.help = why ? why : "Choose this to deal from a randomizer instead";
    }
    items.push_back(item);
  }
  if (const std::optional<Randomizer> holes = playing.chosen(holes_slot)) {
    items.push_back(holes_item(screens, *holes));
    if (const char* why = playing.why_no_switch()) items.back().help = why;
  }
}

MenuPage undo_question_page(Screens& screens, GameScreen& playing) {
  return {"Undo a piece?",
          "This game will become practice, and set no record",
          {screens.back_item(), {"undo", "Undo it", "", "", [&] { playing.undo(true); }}}};
}

MenuPage pause_page(Screens& screens, GameScreen& playing) {
  const Match& match = playing.match();
  const Setup& setup = match.game().setup();
  MenuPage page{
      "Paused",
      fmt::format("{}, seed {}", game_title(*setup.rules, *setup.mode), setup.seed_text()),
      {{"resume", "Resume", "", "", [&] { screens.pop(); }},
       {"restart", "Restart", "", "End this game and start another", [&] { playing.restart(); }}}};
  std::vector<MenuItem>& items = page.items;
  if (match.can_undo() && playing.undo_forfeits()) {
    items.push_back(screens.link(
        "undo", "Undo a piece", [&] { return undo_question_page(screens, playing); },
        "After an undo, this game sets no record"));
  } else if (match.can_undo()) {
    items.push_back({"undo", "Undo a piece", "", "", [&] { playing.undo(); }});
  }
  add_switch_items(screens, playing, items);
  items.push_back({"settings", "Settings", "", "", [&] { open_settings(screens); }});
  items.push_back(
      {"end", "End the game", "", "See your results. The replay is kept.", [&] { playing.end(); }});
  if (const char* label = screens.under(playing).way_back) {
    items.push_back({"return", label, "", "This game ends. Its replay is kept.", [&] {
                       playing.match().end();
                       screens.close(playing);
                     }});
  }

  const bool resumable = match.has_person() && match.game().field().locked > 0;
  const char* offer = match.seats().size() == 1
                          ? "You can resume it later, from the main menu"
                          : "You can resume your game from the main menu, without the bot";
  if (resumable) items.push_back({"save", "Save for later", "", offer, [&] { screens.home(); }});
  if (screens.profile.host().can_quit) {
    items.push_back({"quit", resumable ? "Save and quit" : "Quit", "", resumable ? offer : "",
                     [&] { screens.quit = Screens::Quit::once_saved; }});
  }
  return page;
}

}  // namespace

void open_pause_menu(Screens& screens, GameScreen& game) {
  screens.push<PauseScreen>([&] { return pause_page(screens, game); }, [&] { game.undo(); });
}

}  // namespace drought
