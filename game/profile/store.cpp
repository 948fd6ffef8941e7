#include "game/profile/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "game/profile/file_names.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view draft_prefix = ".drought-";

/// Keeps other running games out of the folder. The system lifts the lock if this one is killed.
os::Lock lock(const fs::path& folder) {
  make_folder(folder);
  for (int tries = 0;; ++tries) {
    if (os::Lock locked = os::try_lock(folder)) return locked;
    // Translators: The other game is another running copy of Drought.
    if (tries == 400) throw std::runtime_error(tr("another game is holding the folder"));
    report_progress({Activity::waiting_for_lock});
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

fs::path unused_path(const fs::path& stem, std::string_view extension) {
  fs::path path = stem.string() + std::string(extension);
  for (int number = 2; fs::exists(path); ++number) {
    path = fmt::format("{}_{}{}", stem.string(), number, extension);
  }
  return path;
}

std::string_view extension_of(Store::Folder which) {
  return std::array{".replay", ".replay", ".toml", ".json", ".note", ""}[static_cast<int>(which)];
}

bool folder_has_text(const fs::path& folder, const std::string& text) {
  return std::ranges::any_of(fs::directory_iterator(folder), [&](const fs::directory_entry& file) {
    std::error_code unreadable;
    return file.file_size(unreadable) == text.size() && read_file(file, SIZE_MAX) == text;
  });
}

}  // namespace

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error && fs::is_regular_file(folder))
    throw std::runtime_error(
        tr("{name} is a file, not a folder", in_quotes(folder.filename().string())));
  if (error)
    throw std::system_error(with_translated_cause(error),
                            tr("cannot make {folder}", folder.string()));
}

fs::path write_new_file(const fs::path& file, const Writing& writing) {
  const os::Lock locked = lock(file.parent_path());
  fs::path free = unused_path(file.parent_path() / file.stem(), file.extension().string());
  write_file(free, writing);
  return free;
}

/// Calls `read(bytes, name)` if the file is there, and sets it aside if it is damaged. One that is
/// newer or unreadable throws, so that nothing is written over it.
template <class Read>
void Store::load(const Path& file, std::size_t limit, bool locked, Read read) const {
  if (!fs::exists(file)) return;
  const std::string bytes = read_file(file, limit);
  try {
    read(bytes, file.filename().string());
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    if (locked) {
      tell_(set_aside(file, error.what()));
    } else {
      const os::Lock held = lock(folder_);
      load(file, limit, true, read);  // Another game may have mended it.
    }
  }
}

std::string Store::set_aside(const Path& file, const std::string& cause) const {
  const Path aside = unused_path(file, ".damaged");
  std::error_code error;
  fs::rename(file, aside, error);
  if (error) throw std::runtime_error(cause);
  return tr("A damaged file was set aside as {file} ({cause})", aside.filename().string(), cause);
}

std::vector<fs::path> Store::inputs(const Path& folder) {
  std::vector<Path> all{folder / settings_file, folder / choices_file, folder / records_file};
  for (const Folder which : {Folder::replays, Folder::unfinished, Folder::randomizers,
                             Folder::telemetry, Folder::pending})
    all.push_back(Store(folder, {}).folder(which));
  for (const Folder which : {Folder::unfinished, Folder::randomizers})
    std::ranges::copy(Store(folder, {}).files(which), std::back_inserter(all));
  return all;
}

Settings Store::settings() const {
  SettingsFile found;
  load(folder_ / settings_file, small_file_limit, false,
       [&](const std::string& bytes, const std::string& name) {
         found = read_settings(bytes, name);
       });
  constexpr std::size_t most_told = 20;
  for (const std::string& fault :
       std::span(found.faults).first(std::min(found.faults.size(), most_told)))
    tell_(fault);
  if (found.faults.size() > 3) {  // The screen shows only three.
    std::vector<std::string> lines;
    for (const std::string& fault : found.faults) {
      if (const auto parts = split(fault, ':');
          parts.size() > 2 && parts[0] == settings_file && lines.size() < most_told)
        lines.push_back(parts[1]);
    }
    tell_(tr_n("{file} has {count} fault; see lines {lines}. Every other setting is kept.",
               "{file} has {count} faults; see lines {lines}. Every other setting is kept.",
               found.faults.size(), settings_file, joined(lines)));
  }
  return found.settings;
}

Choices Store::load_choices(bool locked) const {
  Choices found;
  load(folder_ / choices_file, large_file_limit, locked,
       [&](const std::string& bytes, const std::string& name) {
         found = read_choices(Field::parse(bytes, name));
       });
  return found;
}

Records Store::load_records(bool locked) const {
  Records found;
  load(folder_ / records_file, large_file_limit, locked,
       [&](const std::string& bytes, const std::string& name) {
         found = read_records(Field::parse(bytes, name));
       });
  return found;
}

review::History Store::history() const {
  try {
    return review::read_history(read_file(folder_ / history_file, large_file_limit), history_file);
  } catch (const BadInput&) {
    return {};
  }
}

void Store::add_to_history(const review::History& games) const {
  const os::Lock locked = lock(folder_);
  review::History all;
  try {
    load(folder_ / history_file, large_file_limit, true,
         [&](const std::string& bytes, const std::string& name) {
           all = review::read_history(bytes, name);
         });
  } catch (const Unreadable&) {
    return;
  }
  review::merge_into(all, games);
  write_file(folder_ / history_file, review::history_text(all));
}

void Store::merge(const Edit& edit, Before& before) const {
  std::string text = edit.text;
  if (edit.path == settings_file) {
    load(folder_ / settings_file, small_file_limit, true,
         [&](const std::string& bytes, const std::string& name) {
           if (trimmed(bytes).empty()) return;
           text = edited_settings(bytes, name, read_settings(edit.before, name).settings,
                                  read_settings(edit.text, name).settings);
         });
  } else if (edit.path == choices_file) {
    Choices all = before.choices = load_choices(true);
    all.merge(read_choices(Field::parse(edit.before, edit.path)),
              read_choices(Field::parse(edit.text, edit.path)));
    text = choices_text(all);
  } else {
    Records all = before.records = load_records(true);
    all.merge(read_records(Field::parse(edit.text, edit.path)));
    text = records_text(all);
  }
  write_file(folder_ / edit.path, text);
}

Store::Before Store::apply(const Change& change, const Path& note) const {
  const os::Lock locked = lock(folder_);
  return apply_locked(change, note);
}

Store::Before Store::apply_locked(const Change& change, const Path& note) const {
  Before before;
  try {
    for (const Edit& edit : change) {
      const Path file = folder_ / edit.path;
      if (edit.kind == Edit::Kind::merge) {
        merge(edit, before);
      } else if (edit.kind == Edit::Kind::remove) {
        if (fs::exists(fs::symlink_status(file))) fs::remove(file);
      } else {
        make_folder(file.parent_path());
        if (edit.kind == Edit::Kind::put) {
          write_file(file, edit.text);
        } else if (!folder_has_text(file.parent_path(), edit.text)) {
          write_new_file(file, writing_of(edit.text));
        }
      }
    }
  } catch (const NewerFormat&) {
    discard_note(note);  // This version can never write to that file.
    throw;
  }
  discard_note(note);
  return before;
}

fs::path Store::write_note(const Change& change) const {
  const std::string name = unique_timestamp();
  const Path draft = folder(Folder::pending) / fmt::format("{}{}.tmp", draft_prefix, name);
  Path note = folder(Folder::pending) / (name + ".note");
  std::error_code error;
  fs::create_directories(note.parent_path(), error);
  const bool written =
      !(std::ofstream(draft, std::ios::binary) << change_text(change) << std::flush).fail();
  if (written) fs::rename(draft, note, error);
  fs::remove(draft, error);
  return note;
}

void Store::discard_note(const Path& note) const {
  if (std::error_code ignored; note.parent_path() == folder(Folder::pending))
    fs::remove(note, ignored);
}

void Store::complete(const Path& note) const {
  const os::Lock locked = lock(folder_);
  load(note, large_file_limit, true, [&](const std::string& bytes, const std::string& name) {
    apply_locked(read_change(bytes, name), note);
  });
}

Change Store::pending() const {
  Change all;
  for (const Path& note : files(Folder::pending)) {
    try {
      std::ranges::move(read_change(read_file(note, large_file_limit), ""),
                        std::back_inserter(all));
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): it is done, or complete() will say
    }
  }
  return all;
}

void Store::clear_drafts() const {
  std::vector<Path> drafts;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder_, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry.depth() > 0) entry.disable_recursion_pending();
    const std::string name = entry->path().filename().string();
    if (name.starts_with(draft_prefix) && name.ends_with(".tmp")) drafts.push_back(*entry);
  }
  if (drafts.empty()) return;
  // A running game has finished with any draft of its own by the time that it gives up the lock.
  const os::Lock locked = lock(folder_);
  for (const Path& draft : drafts) fs::remove(draft, error);
}

std::string Store::inner_path(const Path& file) {
  return (file.parent_path().filename() / file.filename()).generic_string();
}

fs::path Store::folder(Folder which) const {
  return folder_ / std::array{"replays",   "unfinished", "randomizers",
                              "telemetry", "pending",    "exports"}[static_cast<int>(which)];
}

std::vector<fs::path> Store::files(Folder which) const {
  std::vector<Path> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder(which), error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    const std::string extension = lower_case(entry->path().extension().string());
    const bool wanted =
        extension == extension_of(which) || (which == Folder::randomizers && extension == ".lua");
    if (wanted && !entry->is_other(ignored)) found.push_back(entry->path());
  }
  std::ranges::sort(found);
  return found;
}

std::vector<fs::path> Store::replays_like(const Best& best) const {
  const std::vector<std::string> wanted{best.rules_name, best.mode_name,
                                        std::to_string(best.score)};
  std::vector<Path> found = files(Folder::replays);
  std::erase_if(found, [&](const Path& file) {
    const std::vector<std::string> parts = split(file.stem().string(), '_');
    // A sixth part is a tag, or the number that tells equal names apart.
    const bool tagged = parts.size() > 5 && parts[5].find_first_not_of("0123456789") == 0;
    return parts.size() < 5 || tagged || !std::equal(wanted.begin(), wanted.end(), &parts[2]);
  });
  std::ranges::reverse(found);
  return found;
}

}  // namespace drought
