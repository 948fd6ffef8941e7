#include "game/profile/store.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "game/replay/replay_file.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

constexpr const char* settings_file = "settings.toml";
constexpr const char* choices_file = "choices.toml";
constexpr const char* records_file = "records.toml";

/// Keeps other running games out of the folder. The system lifts the lock if this one is killed.
Descriptor lock(const fs::path& folder) {
  make_folder(folder);
  Descriptor locked(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  for (int tries = 0; ::flock(locked.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
       ++tries) {
    if (tries == 400) throw std::runtime_error("another game is holding the folder");
    report_progress({Activity::waiting_for_lock});
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return locked;
}

fs::path unused_path(const fs::path& stem, std::string_view extension) {
  fs::path path = stem.string() + std::string(extension);
  for (int number = 2; fs::exists(path); ++number) {
    path = fmt::format("{}_{}{}", stem.string(), number, extension);
  }
  return path;
}

std::string_view extension_of(Store::Folder which) {
  return std::array{".replay", ".replay", ".toml", ".json"}[static_cast<int>(which)];
}

const char* tag_of(const Setup& setup) {
  if (setup.bot) return "_bot";
  if (setup.practice) return "_practice";
  return setup.rival ? "_challenge" : "";
}

}  // namespace

std::string timestamp() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return fmt::format("{:%Y-%m-%d_%H-%M-%S}", local);
}

std::string replay_stem(const Replay& replay) {
  const Setup& setup = replay.setup;
  return fmt::format("{}_{}_{}_{}{}", timestamp(), setup.rules->name, setup.mode->name,
                     replay.outcome.score, tag_of(setup));
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error && fs::is_regular_file(folder))
    throw std::runtime_error(in_quotes(folder.filename().string()) + " is a file, not a folder");
  if (error) throw std::system_error(error, "cannot make " + folder.string());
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
      const Descriptor held = lock(folder_);
      load(file, limit, true, read);  // Another game may have mended it.
    }
  }
}

std::string Store::set_aside(const Path& file, const std::string& cause) const {
  const Path aside = unused_path(file, ".damaged");
  std::error_code error;
  fs::rename(file, aside, error);
  if (error) throw std::runtime_error(cause);
  return fmt::format("A damaged file was set aside as {} ({})", aside.filename().string(), cause);
}

std::vector<fs::path> Store::inputs(const Path& folder) {
  std::vector<Path> all{folder / settings_file, folder / choices_file, folder / records_file};
  for (const Folder which :
       {Folder::replays, Folder::unfinished, Folder::randomizers, Folder::telemetry})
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
      if (const auto parts = split(fault, ':'); parts.size() > 2 && lines.size() < most_told)
        lines.push_back(parts[1]);
    }
    tell_(fmt::format("{} has {} faults; see lines {}. Every other setting is kept.", settings_file,
                      found.faults.size(), joined(lines)));
  }
  return found.settings;
}

Choices Store::load_choices(bool locked) const {
  Choices found;
  load(folder_ / choices_file, small_file_limit, locked,
       [&](const std::string& bytes, const std::string& name) {
         found = read_choices(Field::parse(bytes, name));
       });
  return found;
}

void Store::save_choices(const Choices& before, const Choices& after) const {
  const Descriptor locked = lock(folder_);
  Choices all = load_choices(true);
  all.merge(before, after);
  write_file(folder_ / choices_file, choices_text(all));
}

Records Store::load_records(bool locked) const {
  Records found;
  load(folder_ / records_file, large_file_limit, locked,
       [&](const std::string& bytes, const std::string& name) {
         found = read_records(Field::parse(bytes, name));
       });
  return found;
}

void Store::save_settings(const Settings& before, const Settings& after) const {
  const Descriptor locked = lock(folder_);
  std::string text = settings_text(after);
  load(folder_ / settings_file, small_file_limit, true,
       [&](const std::string& bytes, const std::string& name) {
         if (!trimmed(bytes).empty()) text = edited_settings(bytes, name, before, after);
       });
  write_file(folder_ / settings_file, text);
}

Standing Store::add_to_records(const Snapshot& game) const {
  const Descriptor locked = lock(folder_);
  Records all = load_records(true);
  Standing standing = all.add(game, timestamp().substr(0, 10));
  write_file(folder_ / records_file, records_text(all));
  return standing;
}

fs::path Store::folder(Folder which) const {
  return folder_ /
         std::array{"replays", "unfinished", "randomizers", "telemetry"}[static_cast<int>(which)];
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

fs::path Store::add(Folder which, const std::string& stem, const Writing& writing) const {
  const Descriptor locked = lock(folder(which));
  Path file = unused_path(folder(which) / stem, extension_of(which));
  write_file(file, writing);
  return file;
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

fs::path Store::add_randomizer(std::string name, const std::string& definition) const {
  for (const Path& file : files(Folder::randomizers)) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) == definition.size() &&
        read_file(file, SIZE_MAX) == definition)
      return file;
  }
  for (char& c : name) {
    if (std::string_view(" /\\:*?\"<>|.").find(c) != std::string_view::npos) c = '-';
  }
  return add(Folder::randomizers, name, writing_of(definition));
}

void Store::put_script(const ScriptFile& script) const {
  const Descriptor locked = lock(folder(Folder::randomizers));
  write_file(folder(Folder::randomizers) / script.name, script.code);
}

fs::path Store::add_replay(const Replay& replay) const {
  return add(Folder::replays, replay_stem(replay), writing_of(replay_text(replay)));
}

}  // namespace drought
