#include <fmt/format.h>

#include "game/screens/screens.hpp"
#include "game/theme/activity_text.hpp"
#include "randomizers/io/text.hpp"

namespace drought {

MenuPage errand_page(Errand& errand) {
  const Progress progress = errand.progress();
  const auto cancel = [&errand] { errand.cancel(); };
  return {.title = errand.title(),
          .subtitle = progress.share
                          ? fmt::format("{}: {:.0f} %", activity_text(progress.activity),
                                        100 * *progress.share)
                          : fmt::format("{}: {:.0f} s so far", activity_text(progress.activity),
                                        errand.seconds()),
          .items = {{"Cancel", "", "", cancel}},
          .progress = errand.share(),
          .back = cancel};
}

MenuPage unsaved_page(Menus& menus) {
  const std::vector<Saver::Failure> failures = menus.profile.saver().failures();
  const auto try_again = [&menus] { menus.quit = Menus::Quit::once_saved; };
  const auto back = [&menus] { menus.pop(); };
  if (failures.empty()) {
    return {.title = "Saved",
            .subtitle = "Everything has now been saved",
            .items = {{"Quit", "", "", try_again}, {"Back", "", "", back}},
            .back = back};
  }
  std::vector<std::string> lost;
  for (const Saver::Failure& failure : failures) {
    if (std::ranges::count(lost, failure.what) == 0) lost.push_back(failure.what);
  }
  return {.title = "Not saved",
          .subtitle = failures[0].cause,
          .items = {{"Try again and quit", "", "Could not save " + joined(lost), try_again},
                    {"Back", "", "Stay. Saving is tried again every few seconds.", back},
                    {"Quit without saving", "", "What has not been saved is lost",
                     [&menus] { menus.quit = Menus::Quit::now; }}},
          .back = back};
}

}  // namespace drought
