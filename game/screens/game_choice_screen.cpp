#include "game/screens/choice_items.hpp"
#include "game/screens/inbox.hpp"
#include "game/screens/open.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Holds the choices for the next game: its mode, rules, level and randomizer.
class GameChoiceScreen final : public Screen {
 public:
  using Screen::Screen;

  MenuPage page() override {
    MenuChoices& choices = menu_.choices;
    MenuPage page{
        .title = tr("Choose a game"),
        .items = {{"play", tr("Play"), "", tr("The main menu's Play remembers these choices"),
                   [this] { menu_.start(); }}}};
    std::ranges::move(game_items(menu_), std::back_inserter(page.items));
    if (choices.sequence.empty()) {
      page.items.push_back(randomizer_item(screens_, choices.randomizer));
    } else {
      page.subtitle =
          tr_n("The pieces come from a recorded game of {count} piece",
               "The pieces come from a recorded game of {count} pieces", choices.sequence.size());
      page.items.push_back({"clear-sequence", tr("Use a randomizer"), "",
                            tr("Games stop using the recorded pieces"),
                            [&choices] { choices.sequence = {}; }});
    }
    if (choices.mode->is_versus())
      page.items.push_back(opponents_item(screens_, choices.right_randomizer()));
    std::ranges::move(garbage_items(screens_), std::back_inserter(page.items));
    if (!choices.well.empty()) {
      page.remark = tr("Games start from this well, as practice");
      page.picture = MenuPicture{150, [&choices](Canvas& canvas, const Rect& area) {
                                   draw_stack(canvas, area, choices.well);
                                 }};
      page.items.push_back({"clear-well", tr("Use an empty well"), "",
                            tr("Games stop starting from the well that you gave"),
                            [&choices] { choices.well = {}; }});
    }
    if (!choices.mode->is_versus())
      page.items.push_back({"race", tr("Race the bot"), "",
                            tr("Play beside the bot, each with a well and a randomizer"),
                            [this] { open_side_by_side(screens_, "race"); }});
    page.items.push_back({"code", tr("Enter a code"), "",
                          tr("Play a friend's challenge, or paste a fumen or a list of pieces"),
                          [this] { ask_for_code(); }});
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  void ask_for_code() {
    const auto accept = [this](const std::string& text) {
      last_code_ = trimmed(text).find('\n') == std::string::npos ? text : "";
      open_text(screens_, text);
    };
    ask_for_text(
        screens_,
        {.title = tr("Enter a code"), .text = last_code_, .accept = accept, .is_code = true});
  }

  MainMenu& menu_ = screens_.main_menu();
  std::string last_code_;
};

}  // namespace

void open_game_choice(Screens& screens) { screens.push<GameChoiceScreen>(); }

}  // namespace drought
