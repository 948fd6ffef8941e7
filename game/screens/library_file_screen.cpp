#include "game/platform/storage.hpp"
#include "game/profile/shelves.hpp"
#include "game/profile/stored_replays.hpp"
#include "game/screens/library.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/screens/replay_screen.hpp"
#include "game/screens/review_screen.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

const Collection::Entry* entry_of(Profile& profile, const Store::Path& file) {
  const auto own = profile.collection().own();
  const auto found = std::ranges::find(own, file, &Collection::Entry::file);
  return found == own.end() ? nullptr : &*found;
}

void set_name(Profile& profile, const Store::Path& file, const std::string& name) {
  profile.remember([&](Choices& choices) {
    choices.names[Store::inner_path(file)] = name;
    if (name.empty()) choices.names.erase(Store::inner_path(file));
  });
}

class LibraryFileScreen final : public Screen {
 public:
  LibraryFileScreen(Screens& screens, LibraryFile file) : Screen(screens), file_(std::move(file)) {}

  MenuPage page() override {
    const MenuItem row = file_.row(profile_);
    MenuPage page{
        .title = row.label, .subtitle = row.value, .items = ways_to_open(), .remark = row.help};
    page.items.push_back({"rename", tr("Rename"), "", "", [this] { rename(); }});
    if (file_.own_name(profile_))
      page.items.push_back({"unname", tr("Restore the original name"), "", "",
                            [this] { set_name(profile_, file_.path, ""); }});
    page.items.push_back({"download", profile_.host().download ? tr("Download") : tr("Save a copy"),
                          "", "", [this] { download(); }});
    page.items.push_back({"delete", tr("Delete"), "",
                          tr("You can bring it back until you close the game"),
                          [this] { remove(); }});
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  std::vector<MenuItem> ways_to_open() {
    if (file_.folder == Store::Folder::replays)
      return {
          {"watch", tr("Watch"), "", tr("Step through it, or take it over"), [this] { watch(); }},
          review_item([this] { review(); })};
    if (file_.folder == Store::Folder::unfinished)
      return {{"resume", tr("Resume"), "", "", [this] {
                 screens_.home();
                 screens_.main_menu().resume(file_.path, MainMenu::Resuming::at_once);
               }}};
    const Collection::Entry* entry = entry_of(profile_, file_.path);
    if (entry == nullptr || !entry->randomizer) return {};
    const Randomizer randomizer = *entry->randomizer;
    std::vector<MenuItem> items{{"play", tr("Play with it"), "", "",
                                 [this, randomizer] { screens_.play_now(randomizer); }}};
    if (!std::exchange(looked_for_design_, true)) design_ = Design::of(randomizer);
    if (design_)
      items.push_back({"design", tr("Open in the designer"), "",
                       tr("Changes are saved as a new design"), [this] { open_designer(); }});
    return items;
  }

  void open_designer() {
    Design design = *design_;
    design.title = shortened(file_.own_name(profile_).value_or(design.title), Design::max_title);
    screens_.designer_wanted = design;
  }

  void watch() {
    screens_.task.start(tr("Opening the replay"), [this, file = file_.path]() -> ModalTask::Then {
      return [this, replay = open_stored(file)->replay()] { screens_.push<ReplayScreen>(replay); };
    });
  }

  void review() {
    screens_.task.start(tr("Opening the replay"), [this, file = file_.path]() -> ModalTask::Then {
      return [this, replay = open_stored(file)->replay()] { review_replay(screens_, replay); };
    });
  }

  void rename() {
    const std::string label = file_.row(profile_).label;
    ask_for_text(screens_, {tr("Name it"), label, [this, label](const std::string& answer) {
                              if (answer == label) return;
                              set_name(profile_, file_.path,
                                       shortened(trimmed(answer), Choices::longest_name));
                            }});
  }

  void download() {
    const std::optional<std::string> own = file_.own_name(profile_);
    const std::string name =
        own ? stem_for(*own) + file_.path.extension().string() : file_.path.filename().string();
    screens_.task.start(
        tr("Fetching the file"), [this, name, file = file_.path]() -> ModalTask::Then {
          return [this, name, bytes = platform::read(file)] { profile_.download(name, bytes); };
        });
  }

  void remove() {
    // Claiming a saved game fails if another window has resumed it in the meantime.
    screens_.task.start(
        tr("Deleting the file"),
        [this, file = file_, slot = screens_.main_menu().saved.just_left(file_.path).slot]() mutable
            -> ModalTask::Then {
          if (file.folder == Store::Folder::unfinished && !slot)
            slot = std::make_shared<SaveSlot>(file.path);
          return [this, slot, bytes = platform::read(file.path)] {
            const std::string path = Store::inner_path(file_.path);
            const std::string label = file_.row(profile_).label;
            screens_.deleted.push_back(
                {file_.path, bytes, label, file_.own_name(profile_).value_or("")});
            profile_.notices().tell(tr("Deleted {name}", label));
            profile_.journal().commit({tr_in("what is saved", "the Library"),
                                       path,
                                       {{Edit::Kind::remove, path}},
                                       [&profile = profile_, slot](const Store::Before&) {
                                         profile.refresh_collection();
                                       }});
            set_name(profile_, file_.path, "");
            screens_.main_menu().saved.take(file_.path);
            screens_.pop();
          };
        });
  }

  Profile& profile_ = screens_.profile;
  LibraryFile file_;
  bool looked_for_design_ = false;
  std::optional<Design> design_;
};

}  // namespace

std::optional<std::string> LibraryFile::own_name(const Profile& profile) const {
  const auto& names = profile.choices().names;
  const auto found = names.find(Store::inner_path(path));
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

MenuItem LibraryFile::row(Profile& profile) const {
  MenuItem item{Store::inner_path(path), date_text(path)};
  if (const Collection::Entry* entry =
          folder == Store::Folder::randomizers ? entry_of(profile, path) : nullptr) {
    if (!entry->randomizer) return {item.id, entry->key, tr_in("file", "Broken"), entry->error};
    return {item.id, tr_asset(entry->randomizer->info().title), "",
            sentence_about(*entry->randomizer)};
  }
  if (summary)
    item = {item.id, summary_label(*summary), result_text(*summary), summary_text(*summary, path)};
  item.label = own_name(profile).value_or(item.label);
  return item;
}

void open_library_file(Screens& screens, LibraryFile file) {
  screens.push<LibraryFileScreen>(std::move(file));
}

std::optional<MenuItem> undelete_item(Screens& screens, Store::Folder folder) {
  std::optional<std::size_t> last;
  for (std::size_t i = 0; i < screens.deleted.size(); ++i) {
    if (screens.deleted[i].path.parent_path() == screens.profile.store().folder(folder)) last = i;
  }
  if (!last) return std::nullopt;
  const auto bring_back = [&screens, folder, at = *last] {
    const Screens::Deleted file = std::move(screens.deleted[at]);
    screens.deleted.erase(screens.deleted.begin() + static_cast<std::ptrdiff_t>(at));
    Profile& profile = screens.profile;
    const std::string path = Store::inner_path(file.path);
    // A randomizer's name may have been given to a newer file, which must not be replaced.
    const Edit::Kind kind =
        folder == Store::Folder::randomizers ? Edit::Kind::add : Edit::Kind::put;
    profile.journal().commit({tr_in("what is saved", "the Library"),
                              path,
                              {{kind, path, file.bytes}},
                              [&profile](const Store::Before&) { profile.refresh_collection(); }});
    set_name(profile, file.path, file.own_name);
    profile.notices().tell(tr("{name} is back", file.label));
  };
  return MenuItem{"undelete", tr("Undo the delete"), shortened(screens.deleted[*last].label, 20),
                  tr("Bring back the file that you deleted last"), bring_back};
}

}  // namespace drought
