#include "game/profile/shelves.hpp"
#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/open.hpp"
#include "game/screens/picker_screen.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Shows the well that a file holds, and starts games from it.
class WellScreen final : public Screen {
 public:
  WellScreen(Screens& screens, Recorded file) : Screen(screens), file_(std::move(file)) {
    hides_overlay = true;
    way_back = marked("Back to the well");
  }

  MenuPage page() override {
    MainMenu& menu = screens_.main_menu();
    MenuPage page{.title = tr("Start from this well"),
                  .subtitle = file_.title(),
                  .items = {{"play", tr("Play"), "", tr("It is practice, and sets no record"),
                             [this] { play(); }},
                            pieces_item()},
                  .picture = MenuPicture{230,
                                         [this](Canvas& canvas, const Rect& area) {
                                           draw_stack(canvas, area, file_.well);
                                         }},
                  .opaque = true};
    std::ranges::move(game_items(menu), std::back_inserter(page.items));
    if (has_pieces()) {
      page.items.push_back({"verdict", tr("See the verdict"), "",
                            tr("Which randomizer dealt its pieces, and their droughts"),
                            [this] { open_recording(screens_, file_); }});
    }
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  bool has_pieces() const { return !file_.recording.games.empty(); }

  MenuItem pieces_item() {
    const MenuItem own{"own", tr("The fumen's pieces"), "", tr("The game ends when they run out"),
                       [this] { chosen_.reset(); }};
    const auto pick = [this, own] {
      pick_randomizer(
          screens_, dealer(), [this](const Randomizer& randomizer) { chosen_ = randomizer; },
          has_pieces() ? std::optional(own) : std::nullopt);
    };
    if (const std::optional<Randomizer> randomizer = dealer())
      return {"pieces", tr("Pieces"), tr_asset(randomizer->info().title),
              sentence_about(*randomizer), pick};
    return {"pieces", tr("Pieces"),
            // Translators: This counts pieces. A fumen is a code that players use to share a well.
            tr("{number} from the fumen", file_.first_pieces().size()),
            tr("The game ends when they run out. You can pick a randomizer instead."), pick};
  }

  /// Returns the randomizer that is to deal, or nothing for the file's own pieces.
  std::optional<Randomizer> dealer() const {
    return chosen_ || has_pieces() ? chosen_ : screens_.main_menu().choices.randomizer;
  }

  void play() {
    MenuChoices choices = screens_.main_menu().choices;
    choices.well = file_.well;
    choices.sequence = dealer() ? std::vector<Symbol>() : file_.first_pieces();
    choices.randomizer = dealer().value_or(choices.randomizer);
    start_match(screens_, choices.terms(screens_.profile.settings()));
  }

  Recorded file_;
  std::optional<Randomizer> chosen_;
};

}  // namespace

void open_well(Screens& screens, Recorded file) { screens.push<WellScreen>(std::move(file)); }

}  // namespace drought
