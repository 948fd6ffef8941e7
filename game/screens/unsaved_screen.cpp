#include <fmt/format.h>

#include "game/screens/open.hpp"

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
      return {
          "Saved", "Everything has now been saved", {{"quit", "Quit", "", "", try_again}, back}};
    std::vector<std::string> lost;
    for (const Saver::Failure& failure : failures) {
      if (std::ranges::count(lost, failure.what) == 0) lost.push_back(failure.what);
    }
    back.help = "Stay. Saving is tried again every few seconds.";
    return {"Not saved",
            failures[0].cause,
            {{"quit", "Try again and quit", "", fmt::format("Could not save {}", joined(lost)),
              try_again},
             back,
             {"discard", "Quit without saving", "", "What has not been saved is lost",
              [this] { screens_.quit = Screens::Quit::now; }}}};
  }
};

}  // namespace

void open_unsaved(Screens& screens) {
  if (dynamic_cast<UnsavedScreen*>(&screens.top()) == nullptr) screens.push<UnsavedScreen>();
}

}  // namespace drought
