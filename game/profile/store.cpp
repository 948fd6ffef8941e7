#include "game/profile/store.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "game/replay/replay_file.hpp"
#include "randomizers/support/file_writer.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

constexpr const char* settings_file = "settings.toml";
constexpr const char* records_file = "records.toml";

/// Keeps other running games out of the folder. The system lets go of it if this one is killed.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder)
      : descriptor_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    for (int tries = 0; ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         ++tries) {
      if (tries == 2000) {
        ::close(descriptor_);
        throw std::runtime_error("another game is holding the folder");
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

 private:
  int descriptor_;
};

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw std::runtime_error(fmt::format("cannot make {}: {}", folder.string(), error.message()));
}

fs::path unused_path(const fs::path& stem, std::string_view extension) {
  fs::path path = stem.string() + std::string(extension);
  for (int number = 2; fs::exists(path); ++number) {
    path = fmt::format("{}_{}{}", stem.string(), number, extension);
  }
  return path;
}

std::string_view extension_of(Store::Shelf shelf) {
  return std::array{".replay", ".replay", ".toml", ".json"}[static_cast<int>(shelf)];
}

}  // namespace

std::string timestamp() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return fmt::format("{:%Y-%m-%d_%H-%M-%S}", local);
}

bool Store::attempt(std::string_view what, const std::function<void()>& work) const {
  try {
    const FolderLock lock(folder_);
    work();
    return true;
  } catch (const std::exception& error) {
    tell_(fmt::format("Could not {}: {}", what, printable(error.what())));
    return false;
  }
}

/// A file that is missing or damaged gives the defaults. One that is newer or unreadable throws,
/// so that nothing is written over it.
template <class Read>
auto Store::load(const Path& file, Read read) const -> decltype(read(Field())) {
  if (!fs::exists(file)) return {};
  const std::string text = read_file(file, large_file_limit);
  try {
    return read(Field::parse(text, file.filename().string()));
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    rename_damaged(file, error.what());
    return {};
  }
}

void Store::rename_damaged(const Path& file, const std::string& cause) const {
  const Path aside = unused_path(file, ".damaged");
  std::error_code error;
  fs::rename(file, aside, error);
  if (error) throw std::runtime_error(cause);
  tell_(fmt::format("A damaged file was set aside as {} ({})", aside.filename().string(), cause));
}

void Store::set_aside(const Path& file, const std::string& cause) const {
  attempt("use a damaged file", [&] { rename_damaged(file, cause); });
}

std::vector<fs::path> Store::inputs(const Path& folder) {
  std::vector<Path> all{folder / settings_file, folder / records_file};
  for (const Shelf shelf : {Shelf::unfinished, Shelf::randomizers})
    std::ranges::copy(Store(folder, {}).files(shelf), std::back_inserter(all));
  return all;
}

Settings Store::settings() const {
  Settings settings;
  attempt("read the settings", [&] { settings = load(folder_ / settings_file, read_settings); });
  return settings;
}

Records Store::records() const {
  Records records;
  attempt("read the records", [&] { records = load(folder_ / records_file, read_records); });
  return records;
}

bool Store::save_settings(const Settings& before, const Settings& after) const {
  return change("save the settings", folder_, [&] {
    const Path file = folder_ / settings_file;
    const Settings saved = load(file, read_settings);
    write_file(file, merged_settings_text(fs::exists(file) ? saved : before, before, after));
  });
}

bool Store::add_to_records(const Game& game) const {
  bool best = false;
  const bool saved = change("save the records", folder_, [&] {
    Records records = load(folder_ / records_file, read_records);
    best = records.add(game, timestamp().substr(0, 10));
    write_file(folder_ / records_file, records_text(records));
  });
  return saved && best;
}

bool Store::change(std::string_view what, const Path& folder,
                   const std::function<void()>& work) const {
  // The folder must exist before it can be locked.
  return attempt(what, [&] { make_folder(folder); }) && attempt(what, work);
}

fs::path Store::folder(Shelf shelf) const {
  return folder_ /
         std::array{"replays", "unfinished", "randomizers", "telemetry"}[static_cast<int>(shelf)];
}

std::vector<fs::path> Store::files(Shelf shelf) const {
  std::vector<Path> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder(shelf), error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    const bool wanted = lower_case(entry->path().extension().string()) == extension_of(shelf);
    if (wanted && !entry->is_other(ignored)) found.push_back(entry->path());
  }
  std::ranges::sort(found);
  return found;
}

std::optional<fs::path> Store::add(Shelf shelf, const std::string& stem,
                                   const Writing& writing) const {
  Path file;
  const bool saved = change("save to " + folder(shelf).filename().string(), folder(shelf), [&] {
    file = unused_path(folder(shelf) / stem, extension_of(shelf));
    write_file(file, writing);
  });
  return saved ? std::optional(file) : std::nullopt;
}

bool Store::add_game(const Game& game) const {
  const Setup& setup = game.setup();
  const std::string stem =
      fmt::format("{}_{}_{}_{}{}", timestamp(), setup.rules->name, setup.mode->name,
                  game.field().score, setup.bot ? "_bot" : "");
  return add(game.over() ? Shelf::replays : Shelf::unfinished, stem,
             writing_of(replay_text(game.recording())))
      .has_value();
}

}  // namespace drought
