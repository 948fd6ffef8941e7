#include "game/screens/open.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

class UnsavedScreen final : public Screen {
 public:
  using Screen::Screen;

  MenuPage page() override {
    const std::vector<Saver::Failure> failures = screens_.profile.saver().failures();
    const auto try_again = [this] { screens_.quit = Screens::Quit::once_saved; };
    MenuItem back = screens_.back_item();
    if (failures.empty())
      return {tr_in("page title", "Saved"),
              tr("Everything has now been saved"),
              {{"quit", tr("Quit"), "", "", try_again}, back}};
    std::vector<std::string> lost;
    for (const Saver::Failure& failure : failures) {
      if (std::ranges::count(lost, failure.what) == 0) lost.push_back(failure.what);
    }
    back.help = tr("Stay. Saving is tried again every few seconds.");
    return {
        tr_in("page title", "Not saved"),
        failures[0].cause,
        {{"quit", tr("Try again and quit"), "",
          // Translators: The list has phrases of the context "what is saved", such as "the game".
          tr("Could not save {list}", and_list(lost)), try_again},
         back,
         {"discard", tr("Quit without saving"), "", tr("What has not been saved is lost"),
          [this] { screens_.quit = Screens::Quit::now; }}}};
  }
};

}  // namespace

void open_unsaved(Screens& screens) {
  if (dynamic_cast<UnsavedScreen*>(&screens.top()) == nullptr) screens.push<UnsavedScreen>();
}

}  // namespace drought
