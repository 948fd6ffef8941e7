#include <fmt/format.h>

#include "game/profile/backup.hpp"
#include "game/profile/file_names.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

/// A task that is run again must read the same files, so it lists them only once.
using FileList = std::optional<std::vector<Store::Path>>;

MenuPage merged_page(Screens& screens, const BackupMerge& merge, bool stored) {
  const auto browse = [&screens] {
    screens.home();
    open_library(screens);
  };
  if (!stored) return {"Merging the backup", "Its files are being stored", {screens.back_item()}};
  return {.title = "The backup is merged",
          .subtitle = "Nothing was removed",
          .items = {{"done", "Done", "", "", [&screens] { screens.pop(); }},
                    {"library", "Go to the Library", "", "", browse}},
          .facts = {{"New replays", grouped(merge.replays)},
                    {"New saved games", grouped(merge.saved_games)},
                    {"New randomizers", grouped(merge.randomizers)},
                    {"New records", grouped(merge.records)},
                    {"Settings", merge.changes_settings ? "Updated" : "Unchanged"}}};
}

void store_merge(Screens& screens, const std::shared_ptr<const BackupMerge>& merge) {
  const auto stored = std::make_shared<bool>(false);
  screens.push<PageScreen>(
      [&screens, merge, stored] { return merged_page(screens, *merge, *stored); });
  const auto take_in = [&screens, merge, stored] {
    *stored = true;
    screens.profile.take_in(merge->change);
    screens.main_menu().recall();
    for (const Store::Path& file : screens.main_menu().saved.offered())
      screens.main_menu().saved.summaries.forget(file);
  };
  screens.profile.saver().add(
      {"the backup's files", [store = screens.profile.store(), merge, take_in]() -> Saver::Then {
         store.apply(merge->change);
         return take_in;
       }});
}

}  // namespace

void save_backup(Screens& screens) {
  screens.task.start(
      "Making a backup",
      [&screens, store = screens.profile.store(), files = FileList()]() mutable -> ModalTask::Then {
        if (!files) files = library_files(store);
        return [&screens, bytes = make_backup(store, *files)] {
          screens.profile.download(fmt::format("drought-{}.backup", timestamp().substr(0, 10)),
                                   bytes);
        };
      });
}

void merge_backup(Screens& screens, Backup backup) {
  screens.task.start("Reading the backup",
                     [&screens, store = screens.profile.store(), files = FileList(),
                      given = std::move(backup)]() mutable -> ModalTask::Then {
                       if (!files) files = library_files(store);
                       return
                           [&screens, merge = std::make_shared<const BackupMerge>(plan_merge(
                                          store, *files, given))] { store_merge(screens, merge); };
                     });
}

}  // namespace drought
