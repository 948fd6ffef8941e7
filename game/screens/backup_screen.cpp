#include <fmt/format.h>

#include "game/profile/backup.hpp"
#include "game/profile/file_names.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// A task that is run again must read the same files, so it lists them only once.
using FileList = std::optional<std::vector<Store::Path>>;

MenuPage merged_page(Screens& screens, const BackupMerge& merge, bool stored) {
  const auto browse = [&screens] {
    screens.home();
    open_library(screens);
  };
  if (!stored)
    return {tr("Merging the backup"), tr("Its files are being stored"), {screens.back_item()}};
  return {.title = tr("The backup is merged"),
          .subtitle = tr("Nothing was removed"),
          .items = {{"done", tr("Done"), "", "", [&screens] { screens.pop(); }},
                    {"library", tr("Go to the Library"), "", "", browse}},
          .facts = {{tr("New replays"), grouped(merge.replays)},
                    {tr("New saved games"), grouped(merge.saved_games)},
                    {tr("New randomizers"), grouped(merge.randomizers)},
                    {tr("New records"), grouped(merge.records)},
                    {tr("Settings"), merge.changes_settings ? tr_in("settings", "Updated")
                                                            : tr_in("settings", "Unchanged")}}};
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
  screens.profile.saver().add({tr_in("what is saved", "the backup's files"),
                               [store = screens.profile.store(), merge, take_in]() -> Saver::Then {
                                 store.apply(merge->change);
                                 return take_in;
                               }});
}

}  // namespace

void save_backup(Screens& screens) {
  screens.task.start(
      tr("Making a backup"),
      [&screens, store = screens.profile.store(), files = FileList()]() mutable -> ModalTask::Then {
        if (!files) files = library_files(store);
        return [&screens, bytes = make_backup(store, *files)] {
          screens.profile.download(fmt::format("drought-{}.backup", timestamp().substr(0, 10)),
                                   bytes);
        };
      });
}

void merge_backup(Screens& screens, Backup backup) {
  screens.task.start(tr("Reading the backup"),
                     [&screens, store = screens.profile.store(), files = FileList(),
                      given = std::move(backup)]() mutable -> ModalTask::Then {
                       if (!files) files = library_files(store);
                       return
                           [&screens, merge = std::make_shared<const BackupMerge>(plan_merge(
                                          store, *files, given))] { store_merge(screens, merge); };
                     });
}

}  // namespace drought
