#include "game/profile/summaries.hpp"
#include "game/screens/library.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

struct LibraryListing {
  /// The newest replay comes first.
  std::vector<Store::Path> replays;
  Records records;
  /// If the records cannot be read, this says why. The rest of the Library still works.
  std::string records_fault;
};

LibraryListing list_library(const Store& store) {
  LibraryListing listing{store.files(Store::Folder::replays)};
  std::ranges::reverse(listing.replays);
  try {
    listing.records = store.records();
  } catch (const Unreadable& error) {
    listing.records_fault = printable(error.what());
  }
  std::erase_if(listing.records.bests,
                [](const Best& best) { return !best.rules() || !best.mode(); });
  std::ranges::sort(listing.records.bests, {}, [](const Best& best) {
    return std::tuple(best.rules(), best.mode(), best.kind());
  });
  return listing;
}

std::string storage_text(const Host& host) {
  switch (host.storage()) {
    case Host::Storage::ends_with_the_visit:
      return tr("This browser will forget all of this when it closes");
    case Host::Storage::may_be_cleared:
      return tr("This browser may clear all of this, so save a backup");
    default: return "";
  }
}

/// Holds all that the player has made: replays, saved games, randomizers and records.
class LibraryScreen final : public Screen {
 public:
  LibraryScreen(Screens& screens, LibraryListing listing)
      : Screen(screens), listing_(std::move(listing)) {
    profile_.refresh_collection();
  }

  bool advance(double /*seconds*/) override {
    // A record's page refers to the listing, which so changes only while this screen is on top.
    if (&screens_.top() != this) return false;
    if (std::exchange(listed_at_, profile_.journal().stored()) != profile_.journal().stored())
      lister_.start([store = profile_.store()] { return list_library(store); });
    std::optional<LibraryListing> listed;
    try {
      listed = lister_.finished();
    } catch (const std::exception& error) {
      profile_.warn(cause_of(error));
    }
    if (listed) listing_ = std::move(*listed);
    return summaries_.poll() || listed;
  }

  bool busy() const override {
    return &screens_.top() == this &&
           (summaries_.busy() || lister_.busy() || listed_at_ != profile_.journal().stored());
  }

  void uncover() override {
    if (screens_.deleted.size() <= std::exchange(deleted_, screens_.deleted.size())) return;
    std::erase(listing_.replays, screens_.deleted.back().path);
    cursor = {.id = "undelete"};
  }

  MenuPage page() override {
    deleted_ = screens_.deleted.size();
    const auto choose = [this](int tab) {
      tab_ = static_cast<Tab>(tab);
      cursor = {};
      turn_to(0);
    };
    MenuPage page{
        .title = tr("Library"),
        .subtitle = storage_text(profile_.host()),
        .tabs = MenuPage::Tabs{
            // Translators: Five tabs share one row, so keep each as short as you can.
            {tr_in("tab", "Replays"), tr_in("tab", "Saved games"), tr_in("tab", "Randomizers"),
             tr_in("tab", "Records"), tr_in("tab", "Backup")},
            tab_,
            choose}};
    switch (tab_) {
      case replays:
        add_files(page, Store::Folder::replays, listing_.replays,
                  tr("Every game that you finish will be here"));
        break;
      case saved_games:
        add_files(page, Store::Folder::unfinished, screens_.main_menu().saved.offered(),
                  tr("A game that you leave unfinished will be here"));
        break;
      case randomizers: add_randomizers(page); break;
      case records: add_records(page); break;
      case backup: add_backup_items(page);
    }
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  enum Tab { replays, saved_games, randomizers, records, backup };
  static constexpr std::size_t per_page = 100;

  void turn_to(std::size_t page) {
    page_number_ = page;
    summaries_.drop_requests();
  }

  void add_files(MenuPage& page, Store::Folder folder, const std::vector<Store::Path>& files,
                 const std::string& if_none) {
    if (const auto item = undelete_item(screens_, folder)) page.items.push_back(*item);
    if (files.empty()) page.items.push_back({"none", tr("None yet"), "", if_none});
    const std::size_t pages = (files.size() + per_page - 1) / per_page;
    if (page_number_ >= pages) page_number_ = 0;
    const std::size_t first = page_number_ * per_page;
    const std::size_t end = std::min(first + per_page, files.size());
    if (pages > 1) {
      page.items.push_back(
          {"page",
           tr("Showing"),
           tr("{first} to {last} of {total}", first + 1, end, files.size()),
           tr("Left and Right turn the page"),
           {},
           [this, pages](int step) { turn_to(stepped(page_number_, step, pages)); }});
    }
    for (std::size_t i = first; i < end; ++i) {
      LibraryFile file{folder, files[i]};
      if (const Summary* summary = summary_of(file, static_cast<int>(page.items.size())))
        file.summary = *summary;
      page.items.push_back(file.row(profile_));
      page.items.back().activate = [this, file] { open_library_file(screens_, file); };
    }
  }

  /// Only the files of the rows that can be on the screen are read.
  const Summary* summary_of(const LibraryFile& file, int row) {
    constexpr int rows_on_screen = 15;
    if (file.folder == Store::Folder::unfinished)
      return screens_.main_menu().saved.summaries.find(file.path);
    const bool in_sight = std::abs(row - cursor.first.value_or(cursor.index)) <= rows_on_screen;
    return in_sight && file.folder == Store::Folder::replays ? summaries_.find(file.path) : nullptr;
  }

  void add_randomizers(MenuPage& page) {
    std::vector<Store::Path> files;
    for (const Collection::Entry& entry : profile_.collection().own()) files.push_back(entry.file);
    add_files(page, Store::Folder::randomizers, files,
              tr("The randomizers that you save from the designer will be here"));
    page.items.push_back({"design", tr("Design a new one"), "",
                          tr("Move the sliders, and see its droughts change"),
                          [this] { screens_.designer_wanted.emplace(); }});
  }

  void add_records(MenuPage& page) {
    page.items = listing_.records_fault.empty()
                     ? record_items(screens_, listing_.records)
                     : std::vector<MenuItem>{{"fault", tr("Your records cannot be read"), "",
                                              listing_.records_fault}};
  }

  void add_backup_items(MenuPage& page) {
    page.items.push_back({"backup", tr("Save a backup"), "",
                          tr("One file with your settings, records, games and randomizers"),
                          [this] { save_backup(screens_); }});
    const std::string merging = tr("Add a backup's contents to yours. Nothing is removed.");
    const auto explain = [this] {
      profile_.notices().tell(tr("Drag the backup file onto this window"));
    };
    page.items.push_back({"merge", tr("Merge a backup"), "", merging,
                          profile_.host().pick_file ? profile_.host().pick_file : explain});
  }

  Profile& profile_ = screens_.profile;
  LibraryListing listing_;
  std::uint64_t listed_at_ = profile_.journal().stored();
  Background<LibraryListing> lister_;
  Tab tab_ = replays;
  std::size_t page_number_ = 0;
  /// So many files had been deleted when this screen was last on top.
  std::size_t deleted_ = 0;
  Summaries summaries_;
};

}  // namespace

void open_library(Screens& screens) {
  screens.task.start(
      tr("Opening the Library"), [&screens, store = screens.profile.store()]() -> ModalTask::Then {
        return [&screens, listing = list_library(store)] { screens.push<LibraryScreen>(listing); };
      });
}

}  // namespace drought
