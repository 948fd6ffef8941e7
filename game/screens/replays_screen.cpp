#include <fmt/format.h>

#include "game/platform/storage.hpp"
#include "game/profile/stored_replays.hpp"
#include "game/profile/summaries.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/screens/replay_screen.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

/// Lists the player's finished games, the newest first.
class ReplaysScreen final : public Screen {
 public:
  ReplaysScreen(Screens& screens, const std::vector<Store::Path>& oldest_first)
      : Screen(screens), files_(oldest_first.rbegin(), oldest_first.rend()) {}

  bool advance(double /*seconds*/) override { return summaries_.poll(); }
  bool busy() const override { return summaries_.busy(); }

  MenuPage page() override {
    constexpr std::size_t per_page = 100;
    MenuPage page{"Replays",
                  files_.empty() ? "Every game that you finish will be here" : "Newest first"};
    const std::size_t first = page_number_ * per_page;
    const std::size_t end = std::min(first + per_page, files_.size());
    if (const std::size_t pages = (files_.size() + per_page - 1) / per_page; pages > 1) {
      const auto turn = [this, pages](int step) {
        page_number_ = stepped(page_number_, step, pages);
        summaries_.drop_requests();
      };
      page.items.push_back(
          {"page",
           "Showing",
           fmt::format("{} to {} of {}", grouped(first + 1), grouped(end), grouped(files_.size())),
           "The arrows turn the page",
           {},
           turn});
    }
    for (std::size_t i = first; i < end; ++i) page.items.push_back(item_for(files_[i]));
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  void watch(const Store::Path& file) {
    screens_.task.start("Opening the replay", [this, file]() -> ModalTask::Then {
      return [this, replay = open_stored(file)->replay()] { screens_.push<ReplayScreen>(replay); };
    });
  }

  void download(const Store::Path& file) {
    screens_.task.start("Fetching the replay", [this, file]() -> ModalTask::Then {
      return [this, file, bytes = platform::read(file)] {
        screens_.profile.download(file.filename().string(), bytes);
      };
    });
  }

  MenuItem item_for(const Store::Path& file) {
    const std::string name = file.filename().string();
    MenuItem item{name, date_text(file), "", printable(name), [this, file] { watch(file); }};
    if (const Summary* summary = summaries_.find(file)) {
      item.label = summary_label(*summary);
      item.value = result_text(*summary);
      item.help = summary_text(*summary, file);
    }
    if (!screens_.profile.host().download) return item;
    const MenuPage choice{item.label,
                          item.value,
                          {{"watch", "Watch", "", "", item.activate},
                           {"download", "Download", "", "", [this, file] { download(file); }},
                           screens_.back_item()}};
    item.activate = [this, choice] {
      screens_.push<PageScreen>([choice] { return MenuPage(choice); });
    };
    return item;
  }

  std::vector<Store::Path> files_;
  std::size_t page_number_ = 0;
  Summaries summaries_;
};

}  // namespace

void open_replays(Screens& screens) {
  screens.task.start("Replays", [&screens, store = screens.profile.store()]() -> ModalTask::Then {
    return [&screens, files = store.files(Store::Folder::replays)] {
      screens.push<ReplaysScreen>(files);
    };
  });
}

}  // namespace drought
