#include "game/profile/backup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "game/match/digest.hpp"
#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// The texts of files, by their inner paths.
using Texts = std::map<std::string, std::string>;

Texts read_library(const std::vector<Store::Path>& files) {
  std::vector<std::string> contents = platform::read_all(files);
  Texts texts;
  for (std::size_t i = 0; i < files.size(); ++i)
    texts[Store::inner_path(files[i])] = std::move(contents[i]);
  return texts;
}

/// Returns the backup's settings, apart from those that the player has changed on this device.
Settings merged_settings(const Settings& own, const std::string& theirs) {
  const Settings usual;
  Settings all =
      read_settings(edited_settings(theirs, settings_file, usual, own), settings_file).settings;
  // Two sets of bindings that were mixed could give one key to two controls.
  if (own.keys != usual.keys) all.keys = own.keys;
  if (own.buttons != usual.buttons) all.buttons = own.buttons;
  return all;
}

/// Decides where each file of a backup goes, so that nothing is lost and nothing comes twice.
class Placer {
 public:
  Placer(const Store& store, Texts own) : store_(store), own_(std::move(own)) {
    for (const auto& [path, text] : own_) {
      if (const auto played = PlayedText::of(text)) by_terms_.emplace(played->head, path);
      taken_.insert(os::name_key(path));
      by_text_.try_emplace(key_of(path, text), path);
    }
  }

  /// Returns the path that has this file's text, and whether the file has yet to be written there.
  std::pair<std::string, bool> place(const Edit& file) {
    if (const auto same = by_text_.find(key_of(file.path, file.text)); same != by_text_.end())
      return {same->second, false};
    if (const auto other = other_stage_of(file)) return *other;
    const std::size_t name_at = file.path.find('/') + 1;
    const std::string wanted =
        file.path.substr(0, name_at) + portable_name(file.path.substr(name_at));
    const std::size_t dot = wanted.rfind('.');
    std::string path = wanted;
    for (int number = 2; !taken_.insert(os::name_key(path)).second; ++number)
      path = fmt::format("{}_{}{}", wanted.substr(0, dot), number, wanted.substr(dot));
    return {path, true};
  }

 private:
  static std::uint64_t key_of(const std::string& path, const std::string& text) {
    return Digest().add_text(path.substr(0, path.find('/'))).add_text(text).value();
  }

  /// Places a saved game that the player has too, at an earlier stage or a later one, or finished.
  std::optional<std::pair<std::string, bool>> other_stage_of(const Edit& file) const {
    const auto theirs = PlayedText::of(file.text);
    if (!theirs || !file.path.starts_with("unfinished/")) return std::nullopt;
    const auto [first, last] = by_terms_.equal_range(theirs->head);
    for (const auto& [head, path] : std::ranges::subrange(first, last)) {
      const PlayedText ours = PlayedText::of(own_.at(path)).value();
      if (theirs->leads_to(ours)) return {{path, false}};
      if (path == file.path && ours.leads_to(*theirs) &&
          !platform::claimed(store_.folder(Store::Folder::unfinished).parent_path() / path))
        return {{path, true}};
    }
    return std::nullopt;
  }

  const Store& store_;
  Texts own_;
  std::multimap<std::string_view, std::string> by_terms_;
  std::set<std::string> taken_;
  std::map<std::uint64_t, std::string> by_text_;
};

}  // namespace

std::vector<Store::Path> library_files(const Store& store) {
  std::vector<Store::Path> all;
  for (const auto which :
       {Store::Folder::replays, Store::Folder::unfinished, Store::Folder::randomizers})
    std::ranges::move(store.files(which), std::back_inserter(all));
  std::erase_if(all,
                [](const Store::Path& file) { return !std::filesystem::is_regular_file(file); });
  return all;
}

std::string make_backup(const Store& store, const std::vector<Store::Path>& files) {
  Texts texts = read_library(files);
  Records records = store.records();
  // When storage is full, a backup is the one way out for a game that could not be stored.
  for (const Edit& edit : store.pending()) {
    if (edit.kind == Edit::Kind::remove) texts.erase(edit.path);
    if (edit.kind == Edit::Kind::put) texts[edit.path] = edit.text;
    if (edit.path == records_file)
      records.merge({read_records(Field::parse(edit.text, edit.path)).bests});
  }
  Change all{{Edit::Kind::merge, settings_file, settings_text(store.settings())},
             {Edit::Kind::merge, choices_file, choices_text(store.choices())},
             {Edit::Kind::merge, records_file, records_text(records)}};
  for (auto& [path, text] : texts) all.push_back({Edit::Kind::put, path, std::move(text)});
  return platform::perform(work::PackBackup{change_text(all)});
}

BackupMerge plan_merge(const Store& store, const std::vector<Store::Path>& files,
                       const Backup& backup) {
  Placer placer(store, read_library(files));
  const Settings own_settings = store.settings();
  const Choices own_choices = store.choices();
  BackupMerge merge;
  Settings settings = own_settings;
  Records records;
  Choices choices;
  Texts placed_at;
  for (Edit& edit : read_change(backup.content, backup.name)) {
    if (edit.kind == Edit::Kind::merge && edit.text.size() > 4 * megabyte)
      throw BadInput(tr("The {file} in this backup is larger than the limit of 4 MB", edit.path));
    if (edit.path == settings_file) {
      settings = merged_settings(own_settings, edit.text);
    } else if (edit.path == choices_file) {
      choices = read_choices(Field::parse(edit.text, edit.path));
    } else if (edit.path == records_file) {
      records = read_records(Field::parse(edit.text, edit.path));
    } else if (edit.kind == Edit::Kind::put) {
      const auto [path, is_new] = placer.place(edit);
      placed_at[edit.path] = path;
      if (!is_new) continue;
      merge.replays += path.starts_with("replays/") ? 1 : 0;
      merge.saved_games += path.starts_with("unfinished/") ? 1 : 0;
      merge.randomizers += path.starts_with("randomizers/") ? 1 : 0;
      merge.change.push_back({Edit::Kind::put, path, std::move(edit.text)});
    }
  }

  for (const auto& [path, name] : std::exchange(choices.names, {})) {
    if (placed_at.contains(path)) choices.names[placed_at[path]] = name;
  }
  choices.merge({}, own_choices);

  const Records own_records = store.records();
  Records all = own_records;
  all.merge(records);
  merge.records = std::ranges::count_if(all.bests, [&](const Best& best) {
    const Best* old = own_records.find(best);
    return !old || old->score != best.score || old->ticks != best.ticks;
  });
  merge.change.push_back({Edit::Kind::merge, records_file, records_text(records)});
  merge.change.push_back(
      {Edit::Kind::merge, choices_file, choices_text(choices), choices_text(own_choices)});
  merge.changes_settings = settings != own_settings;
  if (merge.changes_settings)
    merge.change.push_back(
        {Edit::Kind::merge, settings_file, settings_text(settings), settings_text(own_settings)});
  return merge;
}

}  // namespace drought
